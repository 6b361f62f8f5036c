extends Node2D
## An NPC that notes what its brain has it do.

var health := 1.0
var enemy_visible := false
var key_name := "Ann"
var alert := false
var alarm := false
var foes: Array[Dictionary] = []
var friend: Node

var log := []
var on_tick := Callable()
var agent := SwitchpointAgent.new()


func _init(settings := {}):
	agent.brain = load("res://brains/test.brain.json")
	agent.tick_mode = SwitchpointAgent.TickMode.MANUAL
	for setting in settings:
		agent.set(setting, settings[setting])
	add_child(agent)


func tick_step_out(_context):
	log.append("step out")
	return Switchpoint.Status.SUCCESS


func start_work(_context):
	log.append("start")


func tick_work(context):
	if on_tick:
		on_tick.call(context)
	return Switchpoint.Status.RUNNING


func halt_work(_context):
	log.append("halt" if is_inside_tree() else "halt outside")


func tick_flee(_context):
	log.append("flee")
	return Switchpoint.Status.RUNNING
