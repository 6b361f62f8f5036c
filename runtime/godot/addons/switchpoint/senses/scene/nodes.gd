@tool
extends RefCounted
## What the senses read from nodes, alike in 2D and 3D.

const SpRays := preload("rays.gd")
## Before the scripts of the game, which then read what was sensed in the same step.
const PRIORITY := -100


static func lift(vector: Variant) -> Vector3:
	return vector if vector is Vector3 else Vector3(vector.x, vector.y, 0.0)


static func position_of(node: Node) -> Vector3:
	return lift(node.get(&"global_position"))


## How many of the world's units make one of the sandbox's.
static func scale_of(node: Node) -> float:
	var scale: float = node.get(&"pixels_per_unit") if node is Node2D else 1.0
	return scale if scale > 0.0 else 1.0


## The character that a node of the senses belongs to.
static func actor_of(node: Node) -> Node:
	var chosen: Variant = node.get(&"actor")
	if is_instance_valid(chosen):
		return chosen
	var parent := node.get_parent()
	if body_of(parent).is_valid():
		return parent
	var above := parent
	while above:
		if is_character(above) or above is RigidBody2D or above is RigidBody3D:
			return above
		above = above.get_parent()
	var is_placed := parent is Node2D or parent is Node3D
	return parent if is_placed and parent != node.get_tree().current_scene else node


static func is_character(node: Node) -> bool:
	return node is CharacterBody2D or node is CharacterBody3D


static func body_of(node: Node) -> RID:
	var is_body := node is CollisionObject2D or node is CollisionObject3D
	return node.call(&"get_rid") if is_body else RID()


## Whether a collider is part of a node's character. A parent that is no body may as well be the
## whole level, so of its bodies only those count that the node is inside.
static func owns(node: Node, actor: Node, collider: Node, rays: SpRays) -> bool:
	if actor != collider and not actor.is_ancestor_of(collider):
		return false
	if body_of(actor).is_valid() or node.get(&"actor") == actor:
		return true
	return rays.is_inside(collider, position_of(node))


## The box round a body's own collision shapes, from the body's origin. Without any, it is empty.
static func bounds_of(body: Node) -> AABB:
	var bounds := AABB()
	for child in body.get_children():
		var box := _box_of(child)
		if box.has_surface() and not child.get(&"disabled"):
			bounds = bounds.merge(box) if bounds.has_surface() else box
	return bounds


## A line for each of these settings that is negative or no number.
static func negatives(node: Node, settings: Array[StringName]) -> PackedStringArray:
	var problems := PackedStringArray()
	for setting in settings:
		var value: Variant = node.get(setting)
		var numbers := Vector3(value, 0.0, 0.0) if value is float else lift(value)
		if not (numbers.x >= 0.0 and numbers.y >= 0.0 and numbers.z >= 0.0):
			problems.append("%s must be 0 or more, but is %s." % [setting, value])
	var pixels: float = node.get(&"pixels_per_unit") if node is Node2D else 1.0
	if not pixels > 0.0:
		problems.append("pixels_per_unit must be above 0, but is %s." % pixels)
	return problems


## A setting, with 0 in place of what is impossible.
static func amount(node: Node, setting: StringName) -> float:
	var value: float = node.get(setting)
	return value if value > 0.0 else 0.0


static func report(node: Node, problem: String) -> void:
	var place := str(node.get_path()) if node.is_inside_tree() else str(node.name)
	push_error("%s: %s" % [place, problem])


static func _box_of(child: Node) -> AABB:
	if child is CollisionShape2D and child.get(&"shape"):
		var flat := child as CollisionShape2D
		var rect := flat.transform * flat.shape.get_rect()
		return AABB(lift(rect.position), lift(rect.size))
	if child is CollisionPolygon2D and child.get(&"polygon"):
		var outline := child as CollisionPolygon2D
		var corners := outline.transform * outline.polygon
		var box := AABB(lift(corners[0]), Vector3.ZERO)
		for corner in corners:
			box = box.expand(lift(corner))
		return box
	if child is CollisionShape3D and child.get(&"shape"):
		var deep := child as CollisionShape3D
		return deep.transform * deep.shape.get_debug_mesh().get_aabb()
	return AABB()
