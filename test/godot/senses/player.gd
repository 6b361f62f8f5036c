extends RefCounted
## Plays a sense case. What extends it says how: on the plain core, or through the nodes.

const Percept := preload("res://addons/switchpoint/senses/percept.gd")

var setup: Dictionary
## By name, those who sense and have not been removed, each with the events of this step.
var events := {}


func play():
	var found = []
	for step in setup.steps:
		for who in events:
			events[who] = []
		await _apply(step)
		var sees = {}
		for who in events:
			sees[who] = setup.things.keys().filter(func(whom): return call("sees", who, whom))
		found.append({
			"events": _joined(events),
			"sees": _joined(sees),
			"checks": _by_pair(step, "checks", func(a, b): return word(Percept.Sighting, call("check", a, b))),
			"lastKnown": _by_pair(step, "lastKnown", func(a, b): return _known_as(call("best", a, b))),
			"predicted": _by_pair(step, "predicted", Callable(self, "predict")),
		})
	return found


static func word(names, value):
	return names.find_key(value).to_lower().to_camel_case()


func attitudes_of(team):
	var attitudes: Dictionary[StringName, Percept.Attitude] = {}
	for rule in setup.get("attitudes", []):
		if rule.team == team:
			attitudes[rule.towards] = Percept.Attitude[rule.attitude.to_upper()]
	return attitudes


func note(percept, event, who):
	var parts = [event, word(Percept.Sense, percept.sense), call("name_of", percept._thing.id)]
	events[who].append(" ".join(parts + [word(Percept.Attitude, percept.attitude)]))


func _apply(step):
	for who in step.get("set", {}):
		call("change", who, step["set"][who])
	for who in step.get("configure", {}):
		call("configure", who, step.configure[who])
	for who in step.get("remove", []):
		call("remove", who)
		events.erase(who)
	for noise in step.get("noises", []):
		call("make_noise", noise.source, noise.get("position"), noise.get("loudness", 1))
	for pair in step.get("hits", []):
		call("hit", pair[0], pair[1])
	for sharing in step.get("shares", []):
		call("share", sharing)
	for pair in step.get("forget", []):
		call("forget", pair[0], pair[1])
		# Here what is active is lost before it is forgotten, which the nodes' own test covers.
		events[pair[0]] = events[pair[0]].filter(func(text): return not text.begins_with("lost"))
	for tick in int(step.get("ticks", 1)):
		await call("tick")


func _known_as(percept):
	if percept == null:
		return null
	var known = {"time": percept.time, "position": call("place_of", percept)}
	if percept.sense == Percept.Sense.SHARING:
		known.merge({"by": call("name_of", percept._teller_id), "told": percept.told_time})
	return known


func _by_pair(step, expectation, read):
	var found = {}
	for pair in step.get(expectation, {}):
		found[pair] = read.callv(pair.split(" "))
	return found


func _joined(lists):
	var texts = {}
	for who in lists:
		if lists[who]:
			texts[who] = ", ".join(lists[who])
	return texts
