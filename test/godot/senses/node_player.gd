extends "player.gd"
## Plays a case through the real nodes, with real bodies for walls and characters.

const Build := preload("build.gd")

var b: Build
var tree: SceneTree
var nodes := {}


func _init(each, dimensions, scene_tree):
	setup = each
	tree = scene_tree
	b = Build.new(dimensions, tree.root)
	Engine.physics_ticks_per_second = each.get("tickRate", 4)
	for wall in each.get("walls", []):
		var layers = int(wall.get("blocksSight", true)) + 2 * int(wall.get("blocksSound", true))
		b.wall(wall).collision_layer = layers


func play():
	# The new rate holds from the next drawn frame.
	await tree.process_frame
	await tree.process_frame
	await tree.physics_frame
	var found
	if setup.has("probe"):
		found = read_the_ground()
	else:
		add_things()
		found = await super()
	b.world.free()
	return found


func add_things():
	for who in setup.things:
		var fields = setup.things[who]
		var size = b.in_units(fields.get("size", [0, 0])).abs()
		var settings = {"radius": fields.get("radius", 0), "size": size, "team": ""}
		nodes[who] = b.character([0, 0], "perceiver" if fields.has("senses") else "perceivable", settings)
		nodes[who].get_parent().name = who
		nodes[who].get_parent().collision_layer = 3
		change(who, fields)
		if fields.has("senses"):
			events[who] = []
			configure(who, fields.senses)
			for event in ["noticed", "lost", "forgotten"]:
				nodes[who].connect(event, note.bind(event, who))


func read_the_ground():
	var settings = setup.probe
	var probe = b.character([0, 0], "ground_probe", {
		"size": Vector2(settings.width, settings.height),
		"look_ahead": settings.lookAhead,
		"steepest": settings.steepest,
		"checks_drop": settings.has("maxDrop"),
		"max_drop": settings.get("maxDrop", 0),
	}, "RigidBody")
	if probe._get_configuration_warnings():
		return "refused"
	var footings = []
	for reading in setup.readings:
		probe.get_parent().position = b.point(reading.centre)
		b.turn(probe, [reading.heading, 0])
		footings.append(word(probe.Footing, probe.read()))
	return footings


func body(who):
	return nodes[who].get_parent() if who else null


func change(who, fields):
	var node = nodes[who]
	if fields.has("position"):
		body(who).position = b.point(fields.position)
	if fields.has("facing"):
		b.turn(node, fields.facing)
	node.is_absent = fields.get("isAbsent", node.is_absent)
	node.team = fields.get("team", node.team)
	if "attitudes" in node:
		node.attitudes = attitudes_of(node.team)


func configure(who, settings):
	var node = nodes[who]
	var sight = settings.get("sight", {})
	node.sight_range = sight.get("range", 0)
	node.lose_range = sight.get("loseRange", 0)
	node.field_of_view = sight.get("fov", 360)
	node.eye = b.in_units(sight.get("eye", [0, 0]))
	node.look_interval = sight.get("interval", 0)
	node.hearing_range = settings.get("hearing", {}).get("range", 0)
	node.sound_mask = 2
	node.feels_touch = settings.get("touch", true)
	var memory = settings.get("memory", {})
	for names in [["seconds", "memory_seconds"], ["predictSeconds", "predict_seconds"]]:
		node.set(names[1], memory.get(names[0], node.get_script().get_property_default_value(names[1])))


func remove(who):
	b.level.remove_child(body(who))
	b.world.tree_exited.connect(body(who).free)


func make_noise(who, at, loudness):
	if at:
		nodes[who].make_noise_at(b.point(at), loudness)
	else:
		nodes[who].make_noise(loudness)


func hit(attacker, victim):
	nodes[victim].feel_hit(body(attacker))


func share(sharing):
	if sharing.has("range"):
		nodes[sharing.teller].share(sharing.range, body(sharing.get("about")))
	else:
		nodes[sharing.teller].share_with(sharing.to.map(body), body(sharing.get("about")))


func forget(who, whom):
	nodes[who].forget(body(whom))


func tick():
	await tree.physics_frame


func name_of(id):
	return instance_from_id(id).name


func sees(who, whom):
	return nodes[who].sees(body(whom))


func check(who, whom):
	return nodes[who].check(body(whom))


func best(who, whom):
	return nodes[who].get_last_known(body(whom))


func place_of(percept):
	return b.numbers_of(percept.position_2d if b.is_flat else percept.position_3d)


## The node falls back on the last known position, as the sandbox's fact does.
func predict(who, whom):
	for percept in nodes[who].get_percepts():
		if percept.node == body(whom) and percept.sense == Percept.Sense.SIGHT:
			return b.numbers_of(nodes[who].get_predicted_position(body(whom)))
	return null
