extends RefCounted
## Godot's ray casts in one world, 2D or 3D, behind one face. Only for the physics step.

var _space: RID
var _query_2d: PhysicsRayQueryParameters2D
var _query_3d: PhysicsRayQueryParameters3D


func _init(space: RID, is_flat: bool) -> void:
	_space = space
	# As in the sandbox, nobody sees out of a wall.
	if is_flat:
		_query_2d = PhysicsRayQueryParameters2D.new()
		_query_2d.hit_from_inside = true
	else:
		_query_3d = PhysicsRayQueryParameters3D.new()
		_query_3d.hit_from_inside = true


## The first hit on a collider that [param passes] does not let through. Empty for none.
func cast(
	from: Vector3, to: Vector3, mask: int, skipped: Array[RID], passes: Callable
) -> Dictionary:
	var hit := _cast_once(from, to, mask, skipped)
	while not hit.is_empty() and hit.collider is Node and passes.call(hit.collider):
		skipped.append(hit.rid)
		hit = _cast_once(from, to, mask, skipped)
	return hit


func is_inside(collider: Node, point: Vector3) -> bool:
	var found: Array[Dictionary]
	if _query_2d:
		var query := PhysicsPointQueryParameters2D.new()
		query.position = Vector2(point.x, point.y)
		found = PhysicsServer2D.space_get_direct_state(_space).intersect_point(query)
	else:
		var query := PhysicsPointQueryParameters3D.new()
		query.position = point
		found = PhysicsServer3D.space_get_direct_state(_space).intersect_point(query)
	return found.any(func(each: Dictionary) -> bool: return each.collider == collider)


func _cast_once(from: Vector3, to: Vector3, mask: int, skipped: Array[RID]) -> Dictionary:
	if _query_2d:
		_query_2d.from = Vector2(from.x, from.y)
		_query_2d.to = Vector2(to.x, to.y)
		_query_2d.collision_mask = mask
		_query_2d.exclude = skipped
		return PhysicsServer2D.space_get_direct_state(_space).intersect_ray(_query_2d)
	_query_3d.from = from
	_query_3d.to = to
	_query_3d.collision_mask = mask
	_query_3d.exclude = skipped
	return PhysicsServer3D.space_get_direct_state(_space).intersect_ray(_query_3d)
