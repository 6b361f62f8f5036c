@tool
extends RefCounted
## What the nodes that were given one brain share: its newest version that loads.
##
## It hangs on the resource, so an NPC that a scene spawns later gets that version too.

## There is a new [member brain].
signal changed
## Twice a second, in a debug build.
signal polled

const SpBrainFile := preload("brain_file.gd")
const SpNodeLinks := preload("../link/node_links.gd")
const SpWrittenKeys := preload("written_keys.gd")
const POLL_MSEC := 500

## Null until a version has loaded.
var brain: SwitchpointBrain
## Why the newest version does not load, or "".
var error := ""
## By name, the keys that a node or an option writes.
var written_keys := {}
var links := SpNodeLinks.new()

var _resource: WeakRef
var _text := ""
var _next_poll := 0
## By the id of an NPC, the callables that hear its problems.
var _listeners: Dictionary[int, Array] = {}


static func of(resource: SwitchpointBrain) -> SpBrainFile:
	if not resource._file:
		resource._file = SpBrainFile.new(resource)
	return resource._file


func _init(resource: SwitchpointBrain) -> void:
	_resource = weakref(resource)
	_text = resource.text
	take(_text)
	var scene_tree := Engine.get_main_loop() as SceneTree
	if OS.is_debug_build() and scene_tree:
		scene_tree.process_frame.connect(_poll)


## Makes this the newest version. If it does not load, the one before stays. Gives whether it did.
func take(text: String) -> bool:
	var resource: SwitchpointBrain = _resource.get_ref()
	var own := {"variant": resource.variant, "on_problem": _route.bind(get_instance_id())}
	var next := SwitchpointBrain.from_json(text, own.merged(resource._hooks)) if text else null
	if not next:
		var reason := SwitchpointBrain.last_error if text else "The brain is empty."
		error = "%s: %s" % [resource.resource_path, reason] if resource.resource_path else reason
		return false
	error = ""
	brain = next
	written_keys = SpWrittenKeys.new(brain._section("trees"), brain._section("decisions")).find()
	changed.emit()
	return true


func listen(npc_id: int, listener: Callable) -> void:
	_listeners.get_or_add(npc_id, []).append(listener)


func stop_listening(npc_id: int, listener: Callable) -> void:
	_listeners[npc_id].erase(listener)
	if _listeners[npc_id].is_empty():
		_listeners.erase(npc_id)


## Compares the text, since a file's time is known only to the second.
func _poll() -> void:
	if Time.get_ticks_msec() < _next_poll:
		return
	_next_poll = Time.get_ticks_msec() + POLL_MSEC
	polled.emit()
	var resource: SwitchpointBrain = _resource.get_ref()
	if not resource or not FileAccess.file_exists(resource.resource_path):
		return
	var text := FileAccess.get_file_as_string(resource.resource_path)
	if text == _text:
		return
	_text = text
	if not take(text):
		push_error(error + (" The version before it stays in use." if brain else ""))


## Static, since an instance may outlive this.
static func _route(problem: Dictionary, file_id: int) -> void:
	var file := instance_from_id(file_id) as SpBrainFile
	var message := "%s: %s" % [problem.path, problem.message]
	var npc: Object = problem.npc
	var listeners: Array = file._listeners.get(npc.get_instance_id(), []) if file and npc else []
	if listeners.is_empty():
		push_error(message)
	for listener: Callable in listeners.duplicate():
		listener.call(message)
