extends "player.gd"
## Plays a case on the plain core. Its rays are answered from those that TypeScript cast.

const Thing := preload("res://addons/switchpoint/senses/core/thing.gd")
const Perceiver := preload("res://addons/switchpoint/senses/core/perceiver.gd")
const Senses := preload("res://addons/switchpoint/senses/core/senses.gd")

var is_flat: bool
var senses: Senses
var things := {}
var perceivers := {}
var rays := {}


func _init(each):
	setup = each
	is_flat = each.get("dimensions", 2) == 2
	senses = Senses.new(is_flat)
	for ray in each.rays:
		rays[[vector(ray.from), vector(ray.to), int(ray.mask)]] = ray.isOpen
	for who in each.things:
		var fields = each.things[who]
		var thing = Thing.new()
		things[who] = thing
		thing.id = things.size()
		thing.set_volume(fields.get("radius", 0), vector(fields.get("size", [0, 0])))
		change(who, fields)
		if fields.has("senses"):
			perceivers[who] = Perceiver.new(thing)
			perceivers[who].is_open = is_open
			perceivers[who].sound_mask = 2
			events[who] = []
			configure(who, fields.senses)
		senses.add(thing, perceivers.get(who))


func vector(numbers):
	return Vector3(numbers[0], numbers[1], 0 if is_flat or numbers.size() < 3 else numbers[2])


func numbers_of(point):
	return [point.x, point.y] if is_flat else [point.x, point.y, point.z]


func is_open(from, to, mask, _own, _other):
	if not rays.has([from, to, mask]):
		push_error("%s: TypeScript cast no ray from %s to %s." % [setup.name, from, to])
	return rays.get([from, to, mask], true)


func change(who, fields):
	var thing = things[who]
	thing.position = vector(fields.position) if fields.has("position") else thing.position
	thing.facing = vector(fields.facing) if fields.has("facing") else thing.facing
	thing.is_absent = fields.get("isAbsent", thing.is_absent)
	thing.team = fields.get("team", thing.team)
	thing.attitudes = attitudes_of(thing.team)


func configure(who, settings):
	var perceiver = perceivers[who]
	var sight = settings.get("sight", {})
	perceiver.sight_range = sight.get("range", 0)
	perceiver.lose_range = sight.get("loseRange", perceiver.sight_range)
	perceiver.fov = sight.get("fov", 360)
	perceiver.eye = vector(sight.get("eye", [0, 0]))
	perceiver.interval = sight.get("interval", 0)
	perceiver.hearing_range = settings.get("hearing", {}).get("range", 0)
	perceiver.feels = settings.get("touch", true)
	perceiver.memory.seconds = settings.get("memory", {}).get("seconds", 20)
	perceiver.memory.predict_seconds = settings.get("memory", {}).get("predictSeconds", 1)


func remove(who):
	senses.remove(things[who])


func make_noise(who, at, loudness):
	senses.make_noise(things[who], vector(at) if at else things[who].position, loudness)


func hit(attacker, victim):
	senses.hit(things[attacker], perceivers.get(victim))


func share(sharing):
	var about = things[sharing.about].id if sharing.has("about") else 0
	if sharing.has("range"):
		senses.share(perceivers[sharing.teller], about, sharing.range)
		return
	var audience: Array[Perceiver] = []
	audience.assign(sharing.to.map(func(who): return perceivers.get(who)))
	senses.share_with(perceivers[sharing.teller], about, audience)


func forget(who, whom):
	perceivers[who].memory.forget(things[whom].id)
	collect()


func tick():
	senses.update(1.0 / setup.get("tickRate", 4))
	collect()


func collect():
	for who in events:
		var waiting = perceivers[who].memory.events
		for index in range(0, waiting.size(), 2):
			note(waiting[index + 1], word(Perceiver.SpMemory.SpEvent, waiting[index]), who)
		waiting.clear()


func name_of(id):
	return things.keys()[id - 1]


func sees(who, whom):
	return perceivers[who].memory.is_active(things[whom].id, Percept.Sense.SIGHT)


func check(who, whom):
	return perceivers[who].check(things[whom])


func best(who, whom):
	return perceivers[who].memory.last_known(things[whom].id)


func place_of(percept):
	return numbers_of(percept.position_3d)


func predict(who, whom):
	var memory = perceivers[who].memory
	var sighting = memory.find(things[whom].id, Percept.Sense.SIGHT)
	return numbers_of(memory.predict(sighting, senses.time)) if sighting else null
