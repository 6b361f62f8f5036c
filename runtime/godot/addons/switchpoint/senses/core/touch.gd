extends RefCounted

const SpThing := preload("thing.gd")
const INSIDE := 1.0 - SpThing.EDGE


## Volumes that only rest against each other do not touch.
static func touches(a: SpThing, b: SpThing, is_flat: bool) -> bool:
	var apart := (a.position - b.position).abs()
	if a.size == Vector3.ZERO and b.size == Vector3.ZERO:
		return apart.length() < (a.reach + b.reach) * INSIDE
	var gaps := apart - (a.size + b.size) * (INSIDE / 2.0)
	if gaps.x < 0.0 and gaps.y < 0.0 and (is_flat or gaps.z < 0.0):
		return true
	if a.size != Vector3.ZERO and b.size != Vector3.ZERO:
		return false
	var radius := a.reach if a.size == Vector3.ZERO else b.reach
	return gaps.max(Vector3.ZERO).length() < radius * INSIDE
