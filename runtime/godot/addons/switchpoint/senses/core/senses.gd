extends RefCounted
## Everything that senses or can be sensed in one world. It knows nothing of nodes or physics.
## Noises, hits and sharings arrive at the next update.

const SpThing := preload("thing.gd")
const SpGrid := preload("grid.gd")
const SpPerceiver := preload("perceiver.gd")
const SpPercept := preload("../percept.gd")
const SAMPLED := 31
## Its multiples spread evenly between 0 and 1, however many there are.
const GOLDEN_SHARE := (sqrt(5.0) - 1.0) / 2.0
const NOBODY: Array[SpThing] = []


## A noise, or a hit on a victim.
class SpHappening:
	var source: SpThing
	var position: Vector3
	var loudness: float
	var victim: SpPerceiver


class SpSharing:
	var teller: SpPerceiver
	var about: int
	## Negative where the audience is listed.
	var distance: float
	var audience: Array[SpPerceiver]
	var news: Array[SpPercept]


var time := 0.0

var _is_flat: bool
## Each thing's perceiver, or null.
var _things: Dictionary[SpThing, SpPerceiver] = {}
var _perceivers: Dictionary[SpPerceiver, bool] = {}
var _added := 0
var _noises: Array[SpHappening] = []
var _hits: Array[SpHappening] = []
var _sharings: Array[SpSharing] = []


func _init(is_flat: bool) -> void:
	_is_flat = is_flat


func add(thing: SpThing, perceiver: SpPerceiver = null) -> void:
	_things[thing] = perceiver
	if perceiver:
		perceiver.phase = fmod(_added * GOLDEN_SHARE, 1.0)
		_added += 1
		_perceivers[perceiver] = true


## The others lose it, and remember it as they would anything lost.
func remove(thing: SpThing) -> void:
	if _things.get(thing):
		_perceivers.erase(_things[thing])
	_things.erase(thing)


func make_noise(source: SpThing, position: Vector3, loudness: float) -> void:
	var noise := SpHappening.new()
	noise.source = source
	noise.position = position
	noise.loudness = loudness
	_noises.append(noise)


## The victim learns where the attacker is.
func hit(attacker: SpThing, victim: SpPerceiver) -> void:
	var blow := SpHappening.new()
	blow.source = attacker
	blow.position = attacker.position
	blow.victim = victim
	_hits.append(blow)


## Tells the allies within a distance about the thing with an id, or with 0 all that it knows.
func share(teller: SpPerceiver, about: int, distance: float) -> void:
	var sharing := SpSharing.new()
	sharing.teller = teller
	sharing.about = about
	sharing.distance = distance
	_sharings.append(sharing)


func share_with(teller: SpPerceiver, about: int, audience: Array[SpPerceiver]) -> void:
	share(teller, about, -1.0)
	_sharings[-1].audience = audience


func update(delta: float) -> void:
	time += delta
	var present: Array[SpThing] = []
	for thing in _things:
		if not thing.is_absent:
			present.append(thing)
	var sizes := _cell_sizes()
	var far := SpGrid.new(present, sizes.x, _is_flat, false)
	var close := SpGrid.new(present, sizes.y, _is_flat, true)
	var keenest := 0.0
	for perceiver in _perceivers:
		keenest = maxf(keenest, perceiver.hearing_range)
		if perceiver.is_paused:
			perceiver.memory.postpone(delta)
			perceiver.hit_time += delta
		else:
			_look_and_feel(perceiver, far, close)
	for noise in _noises:
		for thing in far.near(noise.position, keenest * noise.loudness):
			if _is_awake(_things[thing]):
				_things[thing].hear(noise.source, noise.position, noise.loudness, time)
	for blow in _hits:
		if _is_awake(blow.victim):
			blow.victim.feel_hit(blow.source, blow.position, time)
	_tell(far)
	_noises.clear()
	_hits.clear()
	_sharings.clear()
	for perceiver in _perceivers:
		perceiver.memory.fade(time)


func _look_and_feel(perceiver: SpPerceiver, far: SpGrid, close: SpGrid) -> void:
	var thing := perceiver.thing
	if thing.is_absent or perceiver.sight_range == 0.0:
		perceiver.look(NOBODY, time)
	elif perceiver.take_turn_to_look(time):
		perceiver.look(far.near(thing.position + perceiver.eye, perceiver.lose_range), time)
	var feels := perceiver.feels and not thing.is_absent
	perceiver.feel(close.near(thing.position, thing.reach) if feels else NOBODY, time, _is_flat)


## All news is gathered first, so that nothing is passed on twice in one update.
func _tell(far: SpGrid) -> void:
	for sharing in _sharings:
		if _perceivers.has(sharing.teller):
			sharing.news = sharing.teller.gather_news(sharing.about, time)
	for sharing in _sharings:
		var audience := sharing.audience if sharing.distance < 0.0 else _allies(sharing, far)
		for listener in audience:
			if _is_awake(listener) and listener.thing.id != sharing.teller.thing.id:
				for news in sharing.news:
					listener.listen(news, time)


func _allies(sharing: SpSharing, far: SpGrid) -> Array[SpPerceiver]:
	var allies: Array[SpPerceiver] = []
	var from := sharing.teller.thing.position
	for thing in far.near(from, sharing.distance):
		var is_near := from.distance_to(thing.position) <= sharing.distance * (1.0 + SpThing.EDGE)
		if is_near and sharing.teller.attitude_towards(thing) == SpPercept.Attitude.FRIENDLY:
			allies.append(_things[thing])
	return allies


func _is_awake(perceiver: SpPerceiver) -> bool:
	if perceiver == null or not _perceivers.has(perceiver):
		return false
	return not (perceiver.is_paused or perceiver.thing.is_absent)


## For sight and hearing, and for touch. Only speed depends on them, so a few stand for all.
func _cell_sizes() -> Vector2:
	var ranges: Array[float] = []
	var widths: Array[float] = []
	for perceiver in _perceivers:
		var farthest := maxf(perceiver.lose_range, perceiver.hearing_range)
		if farthest > 0.0 and ranges.size() < SAMPLED:
			ranges.append(farthest)
		if perceiver.thing.reach > 0.0 and widths.size() < SAMPLED:
			widths.append(8.0 * perceiver.thing.reach)
		if ranges.size() == SAMPLED and widths.size() == SAMPLED:
			break
	var far := _median(ranges, 1.0)
	return Vector2(far, _median(widths, far))


static func _median(numbers: Array[float], otherwise: float) -> float:
	numbers.sort()
	return otherwise if numbers.is_empty() else numbers[numbers.size() >> 1]
