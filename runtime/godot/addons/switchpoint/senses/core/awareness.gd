extends RefCounted
## Sums up a perceiver's memory as the sandbox's facts do.

const SpPerceiver := preload("perceiver.gd")
const SpPercept := preload("../percept.gd")


## The best knowledge of each hostile: those in sight, then the most recent, then the nearest.
static func hostiles(perceiver: SpPerceiver) -> Array[SpPercept]:
	var found: Array[SpPercept] = []
	for id in perceiver.memory.known:
		var best := perceiver.memory.last_known(id)
		if perceiver.attitude_towards(best._thing) == SpPercept.Attitude.HOSTILE:
			found.append(best)
	found.sort_custom(_comes_before.bind(perceiver.thing.position))
	return found


static func is_seen(percept: SpPercept) -> bool:
	return percept != null and percept.is_active and percept.sense == SpPercept.Sense.SIGHT


## Of a hostile, or of anyone. What was shared counts from when it was told.
static func newest(perceiver: SpPerceiver, sense: SpPercept.Sense, of_anyone := false) -> SpPercept:
	var found: SpPercept = null
	for percept in perceiver.memory.get_percepts():
		if percept.sense == sense and (of_anyone or percept.attitude == SpPercept.Attitude.HOSTILE):
			if found == null or time_of(percept) > time_of(found):
				found = percept
	return found


static func time_of(percept: SpPercept) -> float:
	return -INF if percept == null else maxf(percept.time, percept.told_time)


static func _comes_before(a: SpPercept, b: SpPercept, point: Vector3) -> bool:
	if is_seen(a) != is_seen(b):
		return is_seen(a)
	if a.time != b.time:
		return a.time > b.time
	return a.position_3d.distance_to(point) < b.position_3d.distance_to(point)
