extends SceneTree
## Uses the nodes as a game does, in 2D and in 3D. Each `try_` method gives what it saw.

const Build := preload("build.gd")
const WALL := {"shape": "box", "from": [2, -1], "to": [3, 1]}

var b: Build
var heard_of := []


func _initialize():
	var results := {}
	await physics_frame
	for dimensions in [2, 3]:
		results[dimensions] = {}
		for method in get_method_list():
			if method.name.begins_with("try_"):
				b = Build.new(dimensions, root)
				b.level.name = "Level"
				heard_of = []
				results[dimensions][method.name.trim_prefix("try_")] = await call(method.name)
				b.world.free()
	print(JSON.stringify(results))
	quit()


## `physics_frame` comes before the nodes run, so each wait is one whole step.
func steps(count = 1):
	for step in count:
		await physics_frame


func guard(settings = {}, at = [0, 0], type = "CharacterBody"):
	var perceiver = b.character(at, "perceiver", settings, type)
	for event in ["noticed", "lost", "forgotten"]:
		perceiver.connect(event, note.bind(event))
	return perceiver


func player(at = [5, 0], settings = {}, type = "CharacterBody"):
	var perceivable = b.character(at, "perceivable", settings, type)
	perceivable.get_parent().name = "Player"
	return perceivable


func note(percept, event):
	var sense = SwitchpointPercept.Sense.keys()[percept.sense].to_lower()
	heard_of.append("%s %s %s" % [event, sense, percept.node.name if percept.node else "nobody"])


func try_defaults():
	var eyes = guard()
	var body = player([6, 8]).get_parent()
	await steps()
	var seen = [eyes.sees_hostile(), eyes.sees(body), eyes.count_hostiles_seen()]
	seen += [eyes.get_threat_distance(), b.numbers_of(eyes.get_last_known_position()).slice(0, 2)]
	body.position = b.point([6, 8.1])
	await steps()
	return seen + [eyes.sees_hostile(), eyes.saw_hostile(), eyes.knows_hostile(), heard_of]


func try_nothing_known():
	var eyes = guard()
	var before = [eyes.sees_hostile(), eyes.heard(), eyes.was_hit(INF), eyes.was_told()]
	await steps()
	var places = [eyes.get_last_known_position(), eyes.get_predicted_position()]
	return before + places + [eyes.get_heard_position(), eyes.get_threat_distance(99)]


func try_facing():
	var eyes = guard()
	eyes.transform = Transform2D() if b.is_flat else Transform3D()
	var body = player().get_parent()
	body.position = Vector2(100, 0) if b.is_flat else Vector3(0, 0, -3)
	var changes = []
	eyes.sees_hostile_changed.connect(changes.append)
	await steps(2)
	if b.is_flat:
		eyes.get_parent().scale.x = -1
	else:
		eyes.get_parent().rotate_y(PI)
	await steps(2)
	return changes


func try_threat():
	var eyes = guard()
	player([7, 0])
	var near = b.character([3, 2], "perceivable").get_parent()
	b.character([2, -1], "perceiver")
	await steps()
	var first = [eyes.get_threat().node == near, eyes.count_hostiles_seen()]
	near.position = b.point([-1, 0])
	await steps()
	return first + [eyes.get_threat().node.name, eyes.get_hostiles().size()]


func try_bodies():
	var eyes = guard()
	var body = player().get_parent()
	b.wall({"shape": "circle", "center": [0, 0, 0], "radius": 1}, eyes.get_parent())
	b.wall({"shape": "circle", "center": [-0.5, 0, 0], "radius": 0.3}, body)
	var crate = b.character([2.5, 0], "perceivable", {"team": ""}, "StaticBody")
	await steps()
	var past_a_character = eyes.sees(body)
	crate.is_obstacle = true
	await steps()
	return [past_a_character, eyes.sees(body), eyes.sees(crate)]


func try_masks():
	var eyes = guard({"sound_mask": 2})
	var feet = player()
	b.wall(WALL)
	feet.make_noise()
	await steps()
	var first = [eyes.sees_hostile(), eyes.heard(), b.numbers_of(eyes.get_heard_position())[0]]
	first.append(SwitchpointPercept.Sighting.keys()[eyes.check(feet)])
	eyes.sight_mask = 2
	await steps()
	return first + [eyes.sees_hostile()]


func try_parent_that_is_no_body():
	var camera = b.sense_node("perceiver")
	b.level.add_child(camera)
	var wall = b.wall(WALL)
	var root_node = player([5, 0], {}, "Node").get_parent()
	b.wall({"shape": "circle", "center": [0, 0, 0], "radius": 0.4}, root_node)
	await steps()
	var behind_the_levels_wall = camera.sees_hostile()
	wall.free()
	await steps()
	return [behind_the_levels_wall, camera.sees_hostile()]


func try_several_nodes_of_one_character():
	var eyes = guard()
	var head = b.make("Node")
	var second = b.sense_node("perceiver")
	head.add_child(second)
	eyes.get_parent().add_child(head)
	var body = player().get_parent()
	var hat = b.sense_node("perceivable")
	hat.position = b.point([0, 3])
	body.add_child(hat)
	await steps(2)
	b.wall(WALL)
	await steps(2)
	return [heard_of, second.get_percepts().size(), b.numbers_of(eyes.get_last_known_position())[1]]


func try_worlds():
	var eyes = guard()
	var other = Build.new(2 if b.is_flat else 3, b.world)
	var feet = other.character([5, 0], "perceivable")
	other.wall(WALL)
	feet.make_noise()
	await steps()
	var apart = eyes.knows_hostile()
	feet.get_parent().reparent(b.level)
	await steps()
	var together = eyes.sees_hostile()
	eyes.get_parent().reparent(other.level)
	await steps()
	return [apart, together, eyes.knows_hostile()]


func try_freed_in_sight():
	var eyes = guard({"look_interval": 0.1})
	var body = player().get_parent()
	await steps(8)
	body.free()
	await steps()
	return [heard_of, eyes.knows_hostile()]


func try_freed_after_a_noise():
	var eyes = guard({"memory_seconds": 0.1})
	var grenade = player([-3, 0])
	grenade.make_noise()
	grenade.get_parent().free()
	await steps()
	var place = b.numbers_of(eyes.get_last_known_position())[0]
	await steps(8)
	return [place, heard_of]


func try_out_of_the_tree_and_back():
	var eyes = guard()
	var body = player().get_parent()
	await steps()
	b.level.remove_child(body)
	await steps()
	var remembers = eyes.knows_hostile()
	b.level.add_child(body)
	eyes.get_parent().reparent(b.world)
	await steps()
	return [remembers, heard_of]


func try_listeners_that_free_and_forget():
	var eyes = guard()
	var doomed = b.character([0, 3], "perceiver").get_parent()
	var body = player().get_parent()
	eyes.noticed.connect(func(_percept): doomed.free(), CONNECT_ONE_SHOT)
	eyes.noticed.connect(func(_percept): eyes.forget(body), CONNECT_ONE_SHOT)
	await steps()
	return heard_of


func try_paused_tree():
	var eyes = guard({"memory_seconds": 0.1})
	player([-3, 0]).make_noise()
	await steps()
	paused = true
	await steps(20)
	paused = false
	await steps()
	var after_the_pause = eyes.knows_hostile()
	await steps(8)
	return [after_the_pause, eyes.knows_hostile()]


func try_paused_npc():
	var eyes = guard({"memory_seconds": 0.1})
	var feet = player([-3, 0])
	feet.make_noise()
	await steps()
	eyes.get_parent().process_mode = Node.PROCESS_MODE_DISABLED
	feet.get_parent().position = b.point([3, 0])
	await steps(20)
	var held = [eyes.knows_hostile(), eyes.sees_hostile()]
	eyes.get_parent().process_mode = Node.PROCESS_MODE_INHERIT
	await steps()
	return held + [heard_of]


func try_hits_and_telling():
	var eyes = guard()
	var friend = b.character([-9, 0], "perceiver", {"sight_range": 0})
	var body = player([-0.5, 0]).get_parent()
	friend.noticed.connect(func(percept): heard_of.append(percept.teller))
	eyes.feel_hit(body)
	eyes.share(9)
	await steps()
	var first = [eyes.was_hit(), eyes.touches_hostile(), friend.was_told()]
	first.append(eyes.get_parent() in heard_of)
	await steps()
	var trap = b.wall(WALL)
	first += [eyes.was_hit(), eyes.was_hit(1)]
	eyes.feel_hit(trap)
	await steps()
	return first + [b.numbers_of(eyes.get_last_known_position(trap))[0]]


func try_order():
	var script = GDScript.new()
	script.source_code = """extends Node
var eyes: Node
var saw := []
func _physics_process(_delta: float) -> void: saw.append(eyes.sees_hostile())
"""
	script.reload()
	var npc = script.new()
	b.level.add_child(npc)
	npc.eyes = guard()
	player()
	await steps()
	return npc.saw


func try_bad_settings():
	var eyes = guard({"hearing_range": -1, "field_of_view": 400})
	eyes.get_parent().name = "Guard"
	eyes.name = "Eyes"
	var feet = player([-3, 0])
	await steps(2)
	eyes.sight_range = 9
	await process_frame
	eyes.check(feet)
	await steps(2)
	return eyes.sees_hostile()


func try_warnings():
	var eyes = guard({"lose_range": 5})
	var second = b.sense_node("perceivable")
	second.name = "Second"
	eyes.get_parent().add_child(second)
	eyes.position = b.point([0, -0.4])
	var probe = b.character([0, 0], "ground_probe", {"look_ahead": 2})
	probe.set_physics_process(false)
	var sound = player()
	return [eyes, probe, sound].map(func(node): return node._get_configuration_warnings())


func try_walker():
	b.wall({"shape": "box", "from": [-4, -1], "to": [6, 0]})
	b.wall({"shape": "box", "from": [4, 1.8], "to": [6, 3]})
	b.character([2, 0.4], "perceivable").get_parent().collision_layer = 2
	return await walk({"ground_mask": 3})


## Physics holds a body a little off the ground, just where the ray would end.
func try_walker_down_the_steepest_slope():
	b.wall({"shape": "box", "from": [-4, -4], "to": [1, 0]})
	b.wall({"shape": "ramp", "from": [1, 0], "to": [5, -2]})
	b.wall({"shape": "box", "from": [1, -4], "to": [8, -2]})
	return await walk({})


func try_walker_that_takes_no_slope_or_drop():
	b.wall({"shape": "box", "from": [-4, -1], "to": [4, 0]})
	return await walk({"steepest": 0, "checks_drop": true, "max_drop": 0})


## Its origin is at its feet, it starts in the air, and it gives its first two turns.
func walk(settings):
	var body = b.make("CharacterBody")
	b.add_shape(body, b.box(Vector2(32, 64) if b.is_flat else Vector3(1, 2, 1)))
	body.get_child(0).position = b.point([0, 1])
	body.position = b.point([0, 2])
	var probe = b.sense_node("ground_probe", settings)
	body.add_child(probe)
	b.level.add_child(body)
	var turns = []
	var way = 1
	for step in 400:
		await steps()
		if probe.is_blocked():
			turns.append([probe.Footing.keys()[probe.footing], b.numbers_of(body.position)[0]])
			way = -way
			if b.is_flat:
				probe.heading = way
			else:
				b.turn(probe, [way, 0])
		body.velocity = b.point([3 * way, 0 if body.is_on_floor() else -6])
		body.move_and_slide()
	return turns.slice(0, 2)
