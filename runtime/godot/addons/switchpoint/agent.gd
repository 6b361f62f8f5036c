@tool
@icon("icon.svg")
class_name SwitchpointAgent
extends Node
## Runs a brain for the NPC that it is under.
##
## For the action "takeCover" it calls the NPC's [code]tick_take_cover(context)[/code], and for the
## game condition "canReach" its [code]check_can_reach(context)[/code].

signal action_started(action: String)
## RUNNING means that the action was halted.
signal action_stopped(action: String, status: Switchpoint.Status)
## A decision has another option, or "" for none.
signal choice_changed(decision: String, option: String)
## Something went wrong. Each message is also pushed as an error, the first time.
signal problem(message: String)
## A new export has taken over, which happens only in a debug build.
signal brain_reloaded
## The designer holds it still over the live link, or lets it go.
signal hold_changed(is_held: bool)

enum TickMode { PHYSICS, IDLE, MANUAL }

const SpBrainFile := preload("agent/brain_file.gd")
const SpEditorHints := preload("agent/editor_hints.gd")
const SpFrozenBody := preload("link/frozen_body.gd")
const SpHandover := preload("agent/handover.gd")
const SpKeyReader := preload("agent/key_reader.gd")
const SpLinkedInstance := preload("link/linked_instance.gd")
const SpMembership := preload("agent/membership.gd")
const SpObstacles := preload("agent/obstacles.gd")
const _MOST_REMEMBERED := 100

## A .brain.json file.
@export var brain: SwitchpointBrain:
	set(value):
		brain = value
		_settings_changed()
## Empty for the brain's main tree.
@export var tree := "":
	set(value):
		tree = value
		_settings_changed()
## Empty for the brain's own numbers. A change while it runs keeps its place in the tree.
@export var variant := "":
	set(value):
		variant = value
		_settings_changed()
## Agents with the same name here share their shared keys, events and claims. Empty to be alone.
@export var group := "npcs":
	set(value):
		group = value
		_settings_changed()
## The node whose methods and properties it uses. Empty for its parent.
@export var npc: Node:
	set(value):
		npc = value
		_is_npc_chosen = value != null
		_settings_changed()
## Switching it off halts what is running.
@export var active := true:
	set(value):
		active = value
		if not active:
			halt()
		_choose_processing()
## With MANUAL, call [method tick] yourself.
@export var tick_mode := TickMode.PHYSICS:
	set(value):
		tick_mode = value
		_choose_processing()
## Copies each variable of the NPC's script into the key of that name, or of that name in
## snake_case. Events, shared keys and keys that the brain writes are left alone.
@export var read_properties := true
## Agents with the same seed have the same luck. With 0, each gets another.
@warning_ignore("shadowed_global_identifier")
@export var seed := 0:
	set(value):
		seed = value
		_settings_changed()
## While the live link holds it still, the NPC and its children do not process. They can still be hit.
@export var freeze_when_held := true

## What runs the brain, or null if it cannot run. It is replaced with the tree, group, NPC or seed.
var instance: SwitchpointInstance:
	get:
		if _is_stale and not _is_busy() and not Engine.is_editor_hint():
			_update()
		return _instance

var _instance: SwitchpointInstance
var _file: SpBrainFile
var _reader: SpKeyReader
var _membership := SpMembership.new()
var _frozen_body: SpFrozenBody
var _is_stale := true
var _seed_used := 0
var _is_npc_chosen := false
## The keys that the game has set through this node.
var _given := {}
var _has_entered := false
var _reported := {}
var _stop_listening := Callable()
var _hints := SpEditorHints.new() if Engine.is_editor_hint() else null


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PHYSICS_PROCESS when tick_mode == TickMode.PHYSICS:
			tick(get_physics_process_delta_time())
		NOTIFICATION_PROCESS when Engine.is_editor_hint():
			_hints.watch_warnings(self)
		NOTIFICATION_PROCESS when tick_mode == TickMode.IDLE:
			tick(get_process_delta_time())
		NOTIFICATION_ENTER_TREE:
			_is_stale = true
			_choose_processing()
			if Engine.is_editor_hint():
				_follow_brain()
			else:
				_membership.update(group, self)
		NOTIFICATION_READY when not Engine.is_editor_hint():
			# Now, so that it hears what is sent to its group before its first tick.
			if brain:
				_update()
		NOTIFICATION_EXIT_TREE:
			_membership.leave(self)
			# An action that reparents its own NPC is not cut short by that.
			if _is_busy():
				_halt_if_gone.call_deferred()
			else:
				halt()
		NOTIFICATION_PREDELETE:
			if _stop_listening.is_valid():
				_stop_listening.call()


## Ticks the tree. It answers FAILURE and does nothing if it is not active or cannot run.
func tick(delta: float) -> Switchpoint.Status:
	# A local, and nothing after the tick, since a callback may free this node.
	var running := _read() if active else null
	if not running:
		return Switchpoint.Status.FAILURE
	var body := running.npc as Node
	if not body or (is_inside_tree() and not body.is_inside_tree()):
		running.halt()
		return Switchpoint.Status.FAILURE
	return running.tick(delta)


func get_key(key: StringName) -> Variant:
	return _instance.get_key(key) if _read() else null


## Gives whether the key took the value.
func set_key(key: StringName, value: Variant) -> bool:
	if not instance or not _instance.set_key(key, value):
		return false
	_given[key] = true
	return true


## Makes an event true in the next tick. Gives whether there is such an event.
func send(event: StringName) -> bool:
	return instance != null and _instance.send(event)


## Makes a decision without a tree. Gives the chosen option, or "".
func decide(decision: String) -> String:
	return _instance.decide(decision) if _read() else ""


## Halts what is running. The next tick starts the tree afresh.
func halt() -> void:
	if _instance:
		_instance.halt()


func get_running_actions() -> PackedStringArray:
	return _instance.get_running_actions() if _instance else PackedStringArray()


## The group that it shares with the agents of its [member group] name, or null.
func get_group() -> SwitchpointGroup:
	return _instance.group if instance else null


## See [method SwitchpointInstance.save].
func save() -> Dictionary:
	return _instance.save() if _read() else {}


## See [method SwitchpointInstance.restore]. Keys that come from properties are read again.
func restore(snapshot: Dictionary) -> Array[Dictionary]:
	if not instance:
		return [{"kind": "snapshot", "name": "The agent cannot run."}]
	_reader.forget()
	return _instance.restore(snapshot)


func _get_configuration_warnings() -> PackedStringArray:
	return _hints.show_warnings(self) if _hints else SpEditorHints.find_warnings(self)


func _validate_property(property: Dictionary) -> void:
	if Engine.is_editor_hint() and _file and _file.brain:
		SpEditorHints.suggest_names(property, _file.brain)


## The instance, with the NPC's properties read. Until it is ready, their getters may not work.
func _read() -> SwitchpointInstance:
	var running := instance
	if running and read_properties and not _is_busy():
		var body := running.npc as Node
		if body and body.is_node_ready():
			_reader.copy(body, running, _given)
	return running


## Brings the instance in line with the settings. If that cannot be done, one that runs goes on.
func _update() -> void:
	_is_stale = false
	_follow_brain()
	_membership.update(group, self)
	var body := _find_npc()
	var obstacles := SpObstacles.of(_file, variant, tree, body)
	if not brain or (_instance and _instance.npc != body):
		halt()
	if not brain:
		_instance = null
	for obstacle in obstacles:
		_report(obstacle)
	if obstacles:
		if _file and not _file.polled.is_connected(_try_again):
			_file.polled.connect(_try_again)
		return
	var next := _file.brain.with_variant(variant) if variant else _file.brain
	var link := _file.links.link_for(next) if next else null
	if link:
		next = link._brain
	if not next:
		_report(SwitchpointBrain.last_error)
	elif not _can_go_on(next, body) or (link != null) != (_instance is SpLinkedInstance):
		_create_instance(link as Object if link else next, body)
	elif link:
		_follow_link(link, body)
	elif next != _instance.brain:
		_swap(next, body)
	_has_entered = _has_entered or is_inside_tree()


## Godot reloads a script in a running game, so a missing method may have come.
func _try_again() -> void:
	if SpObstacles.of(_file, variant, tree, _find_npc()).is_empty():
		_file.polled.disconnect(_try_again)
		_is_stale = true


func _can_go_on(next: SwitchpointBrain, body: Node) -> bool:
	if not _instance or _instance.npc != body or _instance.group != _membership.group:
		return false
	var main: Variant = next._program().main_tree
	return seed == _seed_used and _instance.tree == (tree if tree or main == null else main)


func _create_instance(brain_or_link: Object, body: Node) -> void:
	var options := {"tree": tree, "group": _membership.group, "seed": seed as Variant if seed else null}
	var created: SwitchpointInstance = brain_or_link.create_agent(body, options)
	if not created:
		_report(SwitchpointBrain.last_error)
		return
	if _instance is SpLinkedInstance:
		# Or a pinned value would be carried over for good.
		_instance._commands.end_all(_instance)
	if _instance:
		SpHandover.carry(_instance, created, seed == _seed_used, {} if _has_entered else _given)
		SpHandover.take_starting_values(created, _instance.brain, _is_untouched)
	created.action_started.connect(action_started.emit)
	created.action_stopped.connect(action_stopped.emit)
	created.choice_changed.connect(choice_changed.emit)
	if created is SpLinkedInstance:
		# What was carried over is not thereby a key that the game sets.
		created._commands.game_keys = _given.duplicate()
		created.hold_changed.connect(_on_hold_changed)
		created.outdated.connect(_on_edited)
	_instance = created
	_seed_used = seed
	_attach(body)


func _swap(next: SwitchpointBrain, body: Node) -> void:
	var former := _instance.brain
	if not _instance.swap(next):
		_report("It keeps the brain that it had.")
		return
	_attach(body)
	SpHandover.take_starting_values(_instance, former, _is_untouched)


func _follow_link(link: SwitchpointLink, body: Node) -> void:
	var former := _instance.brain
	var refusal := (_instance as SpLinkedInstance)._follow(link)
	if refusal:
		_report(refusal)
	if _instance.brain != former:
		_attach(body)


## What a tick would do first, for a frozen body.
func _follow_editor() -> void:
	var running := _read() as SpLinkedInstance
	if running:
		running._catch_up()


func _on_edited() -> void:
	SpBrainFile.SpNodeLinks.keep(brain)
	_settings_changed()


func _on_hold_changed(is_held: bool) -> void:
	_frozen_body = SpFrozenBody.new(self, _instance.npc) if is_held and freeze_when_held else null
	hold_changed.emit(is_held)


func _attach(body: Node) -> void:
	_reported.clear()
	_reader = SpKeyReader.new(_instance.brain, body.get_script())
	_reader.refused.connect(_on_refused)
	if _stop_listening.is_valid():
		_stop_listening.call()
	_file.listen(body.get_instance_id(), _report)
	_stop_listening = _file.stop_listening.bind(body.get_instance_id(), _report)


func _is_untouched(key: StringName) -> bool:
	return key not in _given and String(key) not in _file.written_keys


func _is_busy() -> bool:
	return _instance != null and _instance._phase != SwitchpointInstance._RESTING


func _find_npc() -> Node:
	if _is_npc_chosen:
		return npc if is_instance_valid(npc) else null
	return get_parent()


func _follow_brain() -> void:
	var file := SpBrainFile.of(brain) if brain else null
	if file == _file:
		return
	if _file:
		_file.changed.disconnect(_on_file_changed)
		if _file.polled.is_connected(_try_again):
			_file.polled.disconnect(_try_again)
	_file = file
	if _file:
		_file.changed.connect(_on_file_changed)


func _on_file_changed() -> void:
	_settings_changed()
	var linked := instance as SpLinkedInstance
	if _instance and (linked._link._first if linked else _instance.brain).text == _file.brain.text:
		brain_reloaded.emit()


func _settings_changed() -> void:
	_is_stale = true
	if Engine.is_editor_hint() and is_inside_tree():
		_follow_brain()
		notify_property_list_changed()
		update_configuration_warnings()


func _choose_processing() -> void:
	var is_editor := Engine.is_editor_hint()
	set_physics_process(not is_editor and active and tick_mode == TickMode.PHYSICS)
	set_process(is_editor or (active and tick_mode == TickMode.IDLE))


func _halt_if_gone() -> void:
	if not is_inside_tree():
		halt()


func _on_refused(key: StringName, property: StringName) -> void:
	_report('The key "%s" cannot take the value of the NPC\'s property "%s".' % [key, property])


func _report(message: String) -> void:
	if message not in _reported:
		if _reported.size() >= _MOST_REMEMBERED:
			_reported.clear()
		_reported[message] = true
		push_error("%s: %s" % [str(get_path()) if is_inside_tree() else str(name), message])
	problem.emit(message)
