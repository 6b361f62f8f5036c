extends RefCounted
## A perceivable or perceiver node's place in the senses of its world.

const SpThing := preload("../core/thing.gd")
const SpPerceiver := preload("../core/perceiver.gd")
const SpNodes := preload("nodes.gd")
const SpSettings := preload("settings.gd")
const SIGNALS: Array[StringName] = [&"noticed", &"lost", &"forgotten"]

var node: Node
var thing := SpThing.new()
## Null for a node that is only perceivable.
var perceiver: SpPerceiver
## Its settings have changed since they were read.
var is_stale := true

var _is_announcing := false
var _saw_hostile := false
var _problems := PackedStringArray()


func _init(own: Node, perceives: bool) -> void:
	node = own
	perceiver = SpPerceiver.new(thing) if perceives else null


func read() -> void:
	if is_stale:
		is_stale = false
		_configure()
	if node is Node2D:
		var place := (node as Node2D).global_transform
		thing.position = Vector3(place.origin.x, place.origin.y, 0.0)
		thing.facing = Vector3(place.x.x, place.x.y, 0.0)
	else:
		var place := (node as Node3D).global_transform
		thing.position = place.origin
		thing.facing = -place.basis.z
	if perceiver:
		perceiver.is_paused = not (node.can_process() and node.is_physics_processing())


## Emits the signals that wait. A listener may free any node, or make this one forget.
func announce() -> void:
	if _is_announcing:
		return
	_is_announcing = true
	var events := perceiver.memory.events
	var index := 0
	while index < events.size() and is_instance_valid(node):
		node.emit_signal(SIGNALS[events[index]], events[index + 1])
		index += 2
	events.clear()
	_is_announcing = false
	if is_instance_valid(node) and node.call(&"sees_hostile") != _saw_hostile:
		_saw_hostile = not _saw_hostile
		node.emit_signal(&"sees_hostile_changed", _saw_hostile)


func _configure() -> void:
	var problems := SpSettings.problems_of(node, perceiver != null)
	for problem in problems:
		if not problem in _problems:
			SpNodes.report(node, problem)
	_problems = problems
	SpSettings.read_thing(node, thing)
	if perceiver:
		SpSettings.read_perceiver(node, perceiver)
