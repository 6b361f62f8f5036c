extends RefCounted
## What one perceiver knows. Things are named by their ids.

enum SpEvent { NOTICED, LOST, FORGOTTEN }

const SpThing := preload("thing.gd")
const SpPercept := preload("../percept.gd")
const SAME_TIME := 1e-6

## How long after it was sensed a percept that is not active is forgotten.
var seconds := 20.0
## How far ahead a position is predicted at most.
var predict_seconds := 1.0
## The percepts of each known thing, in the order in which they began.
var known: Dictionary[int, Array] = {}
## An event and then its percept, and so on. They wait here, so that no listener runs in an update.
var events := []

var _round := 0
# These spare most updates from going through the percepts.
var _found := 0
var _active := PackedInt32Array([0, 0, 0, 0])
var _oldest := INF


func find(id: int, sense: SpPercept.Sense) -> SpPercept:
	if known.has(id):
		for percept: SpPercept in known[id]:
			if percept.sense == sense:
				return percept
	return null


func is_active(id: int, sense: SpPercept.Sense) -> bool:
	var percept := find(id, sense)
	return percept != null and percept.is_active


func get_percepts() -> Array[SpPercept]:
	var all: Array[SpPercept] = []
	for percepts: Array in known.values():
		all.append_array(percepts)
	return all


## The sight of a thing while that lasts, and otherwise the newest percept.
func last_known(id: int) -> SpPercept:
	var newest: SpPercept = null
	for percept: SpPercept in known.get(id, []):
		if percept.is_active and percept.sense == SpPercept.Sense.SIGHT:
			return percept
		if newest == null or percept.time > newest.time:
			newest = percept
	return newest


## Where a thing would be if it went on as between its last two sightings.
func predict(sighting: SpPercept, time: float) -> Vector3:
	var ahead := clampf(time - sighting.time, 0.0, predict_seconds)
	var way := sighting.position_3d - sighting._earlier_position
	return sighting.position_3d + way * (ahead / (sighting.time - sighting._earlier_time))


func record(
	thing: SpThing,
	sense: SpPercept.Sense,
	attitude: SpPercept.Attitude,
	time: float,
	position: Vector3,
	is_sensed_now := false,
	teller_id := 0,
	told_time := -INF,
) -> void:
	var percept := find(thing.id, sense)
	var is_news := percept == null
	if is_news:
		percept = SpPercept.new()
		percept.sense = sense
		percept.time = time
		known.get_or_add(thing.id, []).append(percept)
	elif is_sensed_now and percept._round == _round:
		return  # Another part of the same character was found first.
	if percept.time < time:
		percept._earlier_time = percept.time
		percept._earlier_position = percept.position_3d
	percept._thing = thing
	percept.time = time
	percept.position_3d = position
	percept._teller_id = teller_id
	percept.told_time = told_time
	if is_sensed_now:
		percept._round = _round
		_found += 1
		if not percept.is_active:
			percept.is_active = true
			_active[sense] += 1
			is_news = true
	else:
		_oldest = minf(_oldest, time)
	if is_news or percept.attitude != attitude:
		percept.attitude = attitude
		_announce(SpEvent.NOTICED, percept)


## Ends a round of looking or feeling. What it did not record is lost.
func lose_the_rest(sense: SpPercept.Sense) -> void:
	if _active[sense] != _found:
		for percept in get_percepts():
			if percept.is_active and percept.sense == sense and percept._round != _round:
				_lose(percept)
	_found = 0
	_round += 1


func has_faded(time: float, now: float) -> bool:
	return now - time > seconds + SAME_TIME


func fade(now: float) -> void:
	if not has_faded(_oldest, now):
		return
	_oldest = INF
	for percept in get_percepts():
		if percept.is_active:
			continue
		if has_faded(percept.time, now):
			_drop(percept)
		else:
			_oldest = minf(_oldest, percept.time)


## What is active is lost first, so that a listener hears the end of every sight and contact.
func forget(id: int) -> void:
	for percept: SpPercept in known.get(id, []).duplicate():
		if percept.is_active:
			_lose(percept)
		_drop(percept)


## Keeps all that it knows from growing older while the clock moves on.
func postpone(delta: float) -> void:
	_oldest += delta
	for percept in get_percepts():
		percept.time += delta
		percept.told_time += delta
		percept._earlier_time += delta


func _lose(percept: SpPercept) -> void:
	percept.is_active = false
	_active[percept.sense] -= 1
	_oldest = minf(_oldest, percept.time)
	_announce(SpEvent.LOST, percept)


func _drop(percept: SpPercept) -> void:
	var id := percept._thing.id
	known[id].erase(percept)
	if known[id].is_empty():
		known.erase(id)
	_announce(SpEvent.FORGOTTEN, percept)


## With a copy, since the percept may change again before a listener hears of it.
func _announce(event: SpEvent, percept: SpPercept) -> void:
	var copy := SpPercept.new()
	copy.sense = percept.sense
	copy.attitude = percept.attitude
	copy.is_active = percept.is_active
	copy.time = percept.time
	copy.told_time = percept.told_time
	copy.position_3d = percept.position_3d
	copy._thing = percept._thing
	copy._teller_id = percept._teller_id
	events.append(event)
	events.append(copy)
