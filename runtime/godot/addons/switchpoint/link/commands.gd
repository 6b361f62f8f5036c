extends RefCounted
## What the designer does to one of a game's agents: setting keys, sending events and holding it.

const SpEventKey := preload("../internal/keys/event_key.gd")
const SpValues := preload("../internal/format/values.gd")
const SpWire := preload("wire.gd")

signal declined(reason: String)
signal pins_changed
signal hold_changed

## Each waits for the agent's next tick.
var waiting: Array[Dictionary] = []
## As a set, the keys that the game sets.
var game_keys := {}
## By key, the value that the `editor` gave and the last that the `game` did.
var pins := {}
var is_held := false:
	set(value):
		if is_held != value:
			is_held = value
			hold_changed.emit()


## Keeps the game's value for a pinned key until that is released. A wrong one is left to be refused.
func keeps_aside(agent: SwitchpointInstance, name: String, value: Variant) -> bool:
	var key := agent._tree.scope.find(name)
	if name not in pins or not key or key.refusal(name, value):
		return false
	pins[name].game = _copy_of(value)
	return true


func catch_up(agent: SwitchpointInstance) -> void:
	while waiting:
		var command: Dictionary = waiting.pop_front()
		match command.type:
			"set":
				_set_key(agent, command.key, command.get("value"))
			"release":
				_release(agent, command.key)
			"send":
				_send(agent, command.event)
			"hold":
				is_held = command.isHeld
	# The tree, a teammate or a restore may have written over them.
	for name: String in pins.keys():
		if not _write(agent, name, pins[name].editor):
			_unpin(name)


func end_all(agent: SwitchpointInstance) -> void:
	for name: String in pins.keys():
		_release(agent, name)
	is_held = false


func _set_key(agent: SwitchpointInstance, name: String, value: Variant) -> void:
	var key := agent._tree.scope.find(name)
	if key and key.definition.holds_game_objects() and key.definition.of == null:
		declined.emit('"%s" holds the game\'s own objects, so only the game can set it.' % name)
		return
	if key and key.definition.type == "number" and value is String:
		value = SpWire.NON_FINITE.get(value, value)
	var pin: Dictionary = pins.get(name, {"game": key.held(agent._state) if key else null})
	if _write(agent, name, value) and name in game_keys:
		pin.editor = value
		pins[name] = pin
		pins_changed.emit()


func _release(agent: SwitchpointInstance, name: String) -> void:
	if name in pins:
		var value: Variant = pins[name].game
		_unpin(name)
		_write(agent, name, value)


func _send(agent: SwitchpointInstance, name: String) -> void:
	var key := agent._tree.scope.find(name)
	if key is SpEventKey:
		agent.send(name)
	else:
		declined.emit('"%s" is not an event.' % name if key else SpValues.unknown("key", name))


func _unpin(name: String) -> void:
	pins.erase(name)
	pins_changed.emit()


## The editor hears of a refusal, and the game's log does not.
func _write(agent: SwitchpointInstance, name: String, value: Variant) -> bool:
	var key := agent._tree.scope.find(name)
	var refusal := key.refusal(name, value) if key else SpValues.unknown("key", name)
	if refusal:
		declined.emit(refusal)
	else:
		key.write(agent._state, key.definition.from_game(value))
	return refusal.is_empty()


## A game may go on changing the array that it gave.
func _copy_of(value: Variant) -> Variant:
	return value.duplicate() if typeof(value) >= TYPE_ARRAY else value
