extends SceneTree
## Times the crowds that index.mjs describes in scenario.json, and prints the figures as JSON.

enum { INPUTS_ALONE, BY_HAND, BY_BRAIN }

const Guard := preload("guard.gd")
const ROUNDS := 101
const CHECKED_AGENTS := 200
const CHECKED_TICKS := 300
## By contender. The turns last about as long, so that other work on the machine falls on all alike.
const TICKS_A_TURN: Array[int] = [20, 10, 1]

var scenario: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://scenario.json"))
var brain := SwitchpointBrain.from_json(scenario.brain)
var health := PackedFloat64Array(scenario.health)
var ticks_seen := PackedFloat64Array(scenario.ticksSeen)
var distance := PackedFloat64Array(scenario.distance)


func _initialize() -> void:
	var size: int = scenario.agents
	var crowds := [create(size), create(size), create(size)]
	var before := OS.get_static_memory_usage()
	give_brains(crowds[BY_BRAIN])
	tick(crowds[BY_BRAIN], BY_BRAIN, 0)
	var bytes := float(OS.get_static_memory_usage() - before) / size
	var rounds := []
	for turn in ROUNDS:
		rounds.append([])
		for contender: int in [INPUTS_ALONE, BY_HAND, BY_BRAIN]:
			var count := TICKS_A_TURN[contender]
			var start := Time.get_ticks_usec()
			for step in count:
				tick(crowds[contender], contender, turn * count + step)
			rounds[-1].append(float(Time.get_ticks_usec() - start) / (size * count))
	var version: String = Engine.get_version_info().string
	print(JSON.stringify({"rounds": rounds, "bytes": bytes, "agree": agree(), "version": version}))
	quit()


func create(size: int) -> Array[Guard]:
	var crowd: Array[Guard] = []
	for index in size:
		crowd.append(Guard.new())
		crowd[-1].action_ticks = scenario.actionTicks
	return crowd


func give_brains(crowd: Array[Guard]) -> void:
	for guard in crowd:
		guard.agent = brain.create_agent(guard, {"tree": scenario.tree})


func tick(crowd: Array[Guard], contender: int, time: int) -> void:
	var rows := health.size()
	var row := time % rows
	for guard in crowd:
		guard.health = health[row]
		guard.ticks_seen = ticks_seen[row]
		guard.sees_player = ticks_seen[row] > 0.0
		guard.distance = distance[row]
		row = (row + 61) % rows
		if contender == BY_HAND:
			guard.think_by_hand()
		elif contender == BY_BRAIN:
			guard.think_by_brain()


func agree() -> bool:
	var by_hand := create(CHECKED_AGENTS)
	var by_brain := create(CHECKED_AGENTS)
	give_brains(by_brain)
	for time in CHECKED_TICKS:
		tick(by_hand, BY_HAND, time)
		tick(by_brain, BY_BRAIN, time)
		for index in CHECKED_AGENTS:
			if by_hand[index].choice != by_brain[index].choice:
				return false
	return true
