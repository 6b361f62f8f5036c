@tool
extends RefCounted
## Draws the 2D nodes in the editor, and in a game with Debug > Visible Collision Shapes.

const SpNodes := preload("nodes.gd")
const CALM := Color(1.0, 0.85, 0.3)
const ALERT := Color(1.0, 0.35, 0.3)
const SOUND := Color(0.4, 0.75, 1.0, 0.5)
const ARC_POINTS := 65


static func is_wanted(node: Node2D) -> bool:
	return Engine.is_editor_hint() or node.get_tree().debug_collisions_hint


static func senses(node: Node2D, is_alert: bool) -> void:
	_use_global_pixels(node)
	var scale := SpNodes.scale_of(node)
	var hearing := SpNodes.amount(node, &"hearing_range") * scale
	if hearing > 0.0:
		node.draw_arc(node.global_position, hearing, 0.0, TAU, ARC_POINTS, SOUND)
	var sight := SpNodes.amount(node, &"sight_range") * scale
	if sight == 0.0:
		return
	var colour := ALERT if is_alert else CALM
	var eye: Vector2 = node.global_position + node.get(&"eye") * scale
	var angle := deg_to_rad(minf(SpNodes.amount(node, &"field_of_view"), 360.0))
	var start := node.global_transform.x.angle() - angle / 2.0
	var rim := PackedVector2Array()
	for index in ARC_POINTS:
		rim.append(eye + Vector2.from_angle(start + angle * index / (ARC_POINTS - 1)) * sight)
	for index in ARC_POINTS - 1:
		node.draw_primitive([eye, rim[index], rim[index + 1]], [Color(colour, 0.12)], [])
	var point := PackedVector2Array([eye])
	node.draw_polyline(rim if angle >= TAU else point + rim + point, colour)
	var lose := SpNodes.amount(node, &"lose_range") * scale
	if lose > sight:
		node.draw_arc(eye, lose, start, start + angle, ARC_POINTS, Color(colour, 0.4))


static func probe(
	node: Node2D, centre: Vector3, way: Vector3, ends: PackedVector2Array, is_blocked: bool
) -> void:
	_use_global_pixels(node)
	var to_world := Transform2D(Vector2(way.x, 0.0), Vector2.UP, Vector2(centre.x, centre.y))
	node.draw_multiline(to_world * ends, ALERT if is_blocked else CALM)


## The ranges do not grow with a node's scale.
static func _use_global_pixels(node: Node2D) -> void:
	node.draw_set_transform_matrix(node.global_transform.affine_inverse())
