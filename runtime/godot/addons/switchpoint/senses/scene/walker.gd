@tool
extends RefCounted
## What a ground probe node does, alike in 2D and 3D.

const SpProbe := preload("../core/probe.gd")
const SpNodes := preload("nodes.gd")
const SpStage := preload("stage.gd")
const AMOUNTS: Array[StringName] = [&"size", &"look_ahead", &"steepest", &"max_drop"]
## The sandbox's body.
const USUAL_SIZE := Vector2(0.8, 1.6)

var probe := SpProbe.new()
var problems := PackedStringArray()
## Its settings or its body have changed since they were read.
var is_stale := true

var _node: Node
var _actor: Node
var _stage: SpStage
var _up: Vector3
## The middle of the body's shapes in the body's own space, or null if the node is the middle.
var _middle: Variant
var _reported := PackedStringArray()


func _init(node: Node) -> void:
	_node = node
	if not Engine.is_editor_hint():
		node.process_physics_priority = SpNodes.PRIORITY
	_up = Vector3.DOWN if node is Node2D else Vector3.UP  # In 2D, y goes down.


func measure() -> void:
	is_stale = false
	_actor = SpNodes.actor_of(_node)
	var scale := SpNodes.scale_of(_node)
	var size: Vector2 = _node.get(&"size")
	var bounds := SpNodes.bounds_of(_actor)
	_middle = null
	if size.x > 0.0 and size.y > 0.0:
		size *= scale
	elif bounds.has_surface():
		var stretch: Variant = _actor.get(&"global_scale" if _actor is Node2D else &"scale")
		var extent := bounds.size * SpNodes.lift(stretch).abs()
		size = Vector2(extent.x if _node is Node2D else extent.z, extent.y)
		_middle = bounds.get_center()
	else:
		size = USUAL_SIZE * scale
	probe.width = size.x
	probe.height = size.y
	probe.look_ahead = SpNodes.amount(_node, &"look_ahead") * scale
	probe.steepest = SpNodes.amount(_node, &"steepest")
	probe.max_drop = SpNodes.amount(_node, &"max_drop") * scale if _node.get(&"checks_drop") else -1.0
	probe.hover = 2.0 * _actor.get(&"safe_margin") if SpNodes.is_character(_actor) else 0.0
	problems = SpNodes.negatives(_node, AMOUNTS)
	if not probe.is_possible():
		var longest := probe.longest_look_ahead() / scale
		var cure := "Lower steepest."
		if longest > 0.0:
			cure = "Shorten look_ahead to under %.2f." % longest
		problems.append("The ray is too shallow for a slope of %s. %s" % [probe.steepest, cure])
	probe.make_possible()


## [param way] is level, and one long.
func read(way: Vector3) -> SpProbe.SpFooting:
	if not (Engine.is_in_physics_frame() and _node.is_inside_tree()):
		SpNodes.report(_node, "read casts rays, so call it from _physics_process, in the scene tree.")
		return _node.get(&"footing")
	if is_stale or not is_instance_valid(_actor):
		measure()
		for problem in problems:
			if not problem in _reported:
				SpNodes.report(_node, problem)
		_reported = problems
	_stage = SpStage.of(_node)
	var is_character := SpNodes.is_character(_actor)
	if is_character and _is_in_the_air(way):
		return SpProbe.SpFooting.CLEAR
	var footing := probe.read(_cast.bind(centre(), way))
	# Being stopped counts as a wall too, since the ray passes under a low beam.
	if footing == SpProbe.SpFooting.CLEAR and is_character and _is_stopped(way):
		return SpProbe.SpFooting.WALL
	return footing


func centre() -> Vector3:
	if _middle == null:
		return SpNodes.position_of(_node)
	if _actor is Node2D:
		return SpNodes.lift((_actor as Node2D).to_global(Vector2(_middle.x, _middle.y)))
	return (_actor as Node3D).to_global(_middle)


## A body that has not slid yet is on no floor, wherever it stands, so a ray decides for it.
func _is_in_the_air(way: Vector3) -> bool:
	if _actor.call(&"is_on_floor"):
		return false
	if _actor.get(&"velocity").y != 0.0:
		return true
	var depth := (probe.height + probe.steepest * probe.width) * 0.51
	for x: float in [0.0, -probe.width / 2.0, probe.width / 2.0]:
		if _cast(Vector2(x, 0.0), Vector2(x, -depth), centre(), way) != Vector2.ZERO:
			return false
	return true


func _is_stopped(way: Vector3) -> bool:
	if not _actor.call(&"is_on_wall"):
		return false
	for index: int in _actor.call(&"get_slide_collision_count"):
		var collision: RefCounted = _actor.call(&"get_slide_collision", index)
		# In 3D one collision has several contacts, which are asked for by number.
		for contact: int in 1 if _node is Node2D else collision.call(&"get_collision_count"):
			var which := [] if _node is Node2D else [contact]
			var normal := SpNodes.lift(collision.callv(&"get_normal", which))
			var collider := collision.callv(&"get_collider", which) as Node
			if -normal.dot(way) > absf(normal.y) and not (collider and _passes(collider)):
				return true
	return false


func _cast(from: Vector2, to: Vector2, origin: Vector3, way: Vector3) -> Vector2:
	var hit := _stage.rays.cast(
		origin + way * from.x + _up * from.y,
		origin + way * to.x + _up * to.y,
		_node.get(&"ground_mask"),
		[SpNodes.body_of(_actor)],
		_passes,
	)
	if hit.is_empty():
		return Vector2.ZERO
	var normal := SpNodes.lift(hit.normal)
	if normal == Vector3.ZERO:  # The ray began inside a wall.
		return (from - to).normalized()
	# In 3D a slope is as steep from the side as from below.
	var level := Vector2(normal.x, normal.z).length()
	return Vector2(-level if normal.dot(way) < 0.0 else level, normal.dot(_up))


func _passes(collider: Node) -> bool:
	if SpNodes.is_character(collider) or SpNodes.owns(_node, _actor, collider, _stage.rays):
		return true
	return _stage.lets_through(collider, 0, 0)
