extends RefCounted
## The senses of one thing. Lengths are in the units of its position.

const SpThing := preload("thing.gd")
const SpMemory := preload("memory.gd")
const SpTouch := preload("touch.gd")
const SpPercept := preload("../percept.gd")
const SAME_TIME := 1e-9

var thing: SpThing
var memory := SpMemory.new()
## 0 is blind.
var sight_range := 0.0
## For what is already seen. No less than [member sight_range].
var lose_range := 0.0
## The cone's full angle in degrees.
var fov := 360.0:
	set(value):
		fov = value
		_least_cosine = cos(deg_to_rad(value / 2.0)) - SpThing.EDGE
## From the position to the eye, along the world's axes.
var eye := Vector3.ZERO
## Seconds between two looks.
var interval := 0.0
## From 0 to 1: its own moment within the interval.
var phase := 0.0
## 0 is deaf.
var hearing_range := 0.0
var feels := true
## It senses nothing new, and forgets nothing.
var is_paused := false
## When it last felt a hit.
var hit_time := -INF
## Passed to the ray cast, which says what they mean.
var sight_mask := 1
var sound_mask := 1
## (from: Vector3, to: Vector3, mask: int, own: Thing, other: Thing) -> whether the way is free
var is_open: Callable

var _least_cosine := -1.0
var _looked_round := -1


func _init(own: SpThing) -> void:
	thing = own


## Without a rule, teammates are friendly, other teams are hostile, and having no team is neutral.
func attitude_towards(other: SpThing) -> SpPercept.Attitude:
	if thing.team == &"" or other.team == &"":
		return SpPercept.Attitude.NEUTRAL
	var usual := SpPercept.Attitude.FRIENDLY if thing.team == other.team else SpPercept.Attitude.HOSTILE
	return thing.attitudes.get(other.team, usual)


## True once in each interval.
func take_turn_to_look(time: float) -> bool:
	if interval == 0.0:
		return true
	var this_round := floori((time + SAME_TIME) / interval - phase)
	var is_due := this_round != _looked_round
	_looked_round = this_round
	return is_due


## What a look at a thing would find now: distance, cone and line of sight, cheapest first.
func check(other: SpThing) -> SpPercept.Sighting:
	var from := thing.position + eye
	var way := other.position - from
	var distance := way.length()
	if sight_range == 0.0 or not distance <= lose_range * (1.0 + SpThing.EDGE):
		return SpPercept.Sighting.TOO_FAR
	if distance == 0.0:
		return SpPercept.Sighting.SEEN
	if distance > sight_range * (1.0 + SpThing.EDGE):
		if not memory.is_active(other.id, SpPercept.Sense.SIGHT):
			return SpPercept.Sighting.TOO_FAR
	if fov < 360.0:
		if not thing.facing.dot(way) / (thing.facing.length() * distance) >= _least_cosine:
			return SpPercept.Sighting.OUTSIDE_CONE
	if is_open.call(from, other.position, sight_mask, thing, other):
		return SpPercept.Sighting.SEEN
	return SpPercept.Sighting.BLOCKED


func look(near: Array[SpThing], time: float) -> void:
	for other in near:
		if other.id != thing.id and check(other) == SpPercept.Sighting.SEEN:
			var attitude := attitude_towards(other)
			memory.record(other, SpPercept.Sense.SIGHT, attitude, time, other.position, true)
	memory.lose_the_rest(SpPercept.Sense.SIGHT)


func feel(near: Array[SpThing], time: float, is_flat: bool) -> void:
	for other in near:
		if other.id != thing.id and SpTouch.touches(thing, other, is_flat):
			var attitude := attitude_towards(other)
			memory.record(other, SpPercept.Sense.TOUCH, attitude, time, other.position, true)
	memory.lose_the_rest(SpPercept.Sense.TOUCH)


func feel_hit(attacker: SpThing, position: Vector3, time: float) -> void:
	if feels:
		hit_time = time
		memory.record(attacker, SpPercept.Sense.TOUCH, attitude_towards(attacker), time, position)


func hear(source: SpThing, position: Vector3, loudness: float, time: float) -> void:
	var reach := hearing_range * loudness
	var is_near := thing.position.distance_to(position) <= reach * (1.0 + SpThing.EDGE)
	if source.id == thing.id or not (reach > 0.0 and is_near):
		return
	if is_open.call(position, thing.position, sound_mask, thing, source):
		memory.record(source, SpPercept.Sense.HEARING, attitude_towards(source), time, position)


## What is seen now goes as it is now, and what is remembered keeps its time and place.
## [param about] is an id, or 0 for all that it knows.
func gather_news(about: int, time: float) -> Array[SpPercept]:
	var all: Array[SpPercept] = []
	for id: int in memory.known.keys() if about == 0 else [about]:
		var best := memory.last_known(id)
		if best == null:
			continue
		var is_seen := best.is_active and best.sense == SpPercept.Sense.SIGHT
		var news := SpPercept.new()
		news.sense = SpPercept.Sense.SHARING
		news._thing = best._thing
		news._teller_id = thing.id
		news.time = time if is_seen else best.time
		news.position_3d = best._thing.position if is_seen else best.position_3d
		all.append(news)
	return all


## Keeps what is newer than its own knowledge.
func listen(news: SpPercept, time: float) -> void:
	var other := news._thing
	var own := memory.last_known(other.id)
	if other.id == thing.id or memory.has_faded(news.time, time) or (own and own.time >= news.time):
		return
	var attitude := attitude_towards(other)
	var place := news.position_3d
	memory.record(other, news.sense, attitude, news.time, place, false, news._teller_id, time)
