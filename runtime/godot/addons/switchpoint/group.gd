class_name SwitchpointGroup
extends RefCounted
## The shared keys, events and claims of some agents, which may be of several brains.
##
## It learns its keys from the agents that join. Until the first does, it takes any name, and a
## value is checked when an agent that shares the key is created. A wrong use pushes an error and
## changes nothing.

const SpDeclarations := preload("internal/compile/declarations.gd")
const SpGroupState := preload("internal/groups/group_state.gd")
const SpHost := preload("internal/state/host.gd")
const SpKeyDefinition := preload("internal/format/key_definition.gd")
const SpSharedValue := preload("internal/groups/shared_value.gd")
const SpSnapshotWriter := preload("internal/snapshots/snapshot_writer.gd")
const SpValueCodec := preload("internal/snapshots/value_codec.gd")
const SpValues := preload("internal/format/values.gd")

const _FORMAT := "switchpoint-group"

var _state := SpGroupState.new()
var _definitions: Dictionary[String, SpKeyDefinition] = {}
## By key, the hooks of a brain that declares it.
var _hosts: Dictionary[String, SpHost] = {}
var _has_members := false
## What was set, and what was restored, for keys that no brain has declared yet.
var _early := {}
var _unclaimed := {}


## A target gives its record if its list is shared, and else its id.
func get_key(key: String) -> Variant:
	if key in _early:
		return _early[key]
	if key in _unclaimed:
		var bare := SpKeyDefinition.new(_unclaimed[key].type)
		var saved: Variant = _unclaimed[key].get("value")
		if bare.holds_game_objects():
			return saved
		return bare.to_game(SpValueCodec.load_key(bare, _unclaimed[key], Callable()).value)
	var definition := _definition_of(key)
	if not definition:
		return null
	var value: Variant = SpValues.living(_state.values[key].value)
	if (
		definition.of == null
		or definition.of not in _definitions
		or _definitions[definition.of].type != "list"
	):
		return definition.to_game(value)
	for record: Variant in _state.values[definition.of].value:
		if SpValues.same(SpValues.identity_of(record), value):
			return record
	return null


## Gives whether the key took the value.
func set_key(key: String, value: Variant) -> bool:
	if not _has_members:
		_unclaimed.erase(key)
		_early[key] = value
		return true
	var definition := _definition_of(key)
	var wrong := definition.mismatch(value) if definition else ""
	if wrong:
		push_error('The value for "%s" %s.' % [key, wrong])
	elif definition:
		_state.values[key].write(definition, definition.from_game(value))
	return definition != null and wrong.is_empty()


## Sends an event to every member that has one of that name. Gives false if none has.
func send(event: String) -> bool:
	if event in _state.sent:
		_state.sent[event] += 1
	elif _has_members:
		push_error(SpValues.unknown("event", event))
	return event in _state.sent


## Saves the shared keys. Each member's own snapshot holds its claims and events.
func save() -> Dictionary:
	var keys: Dictionary = SpValues.copy(_unclaimed)
	for name: String in _early:
		var value: Variant = _early[name]
		if not SpValues.is_plain(value):
			push_error('"%s" cannot be saved until an agent that shares it has joined.' % name)
			return {}
		var type := (
			"boolean" if value is bool else "number" if SpValues.is_number(value) else "string"
		)
		keys[name] = SpValueCodec.save_key(SpKeyDefinition.new(type), value, Callable())
	for name: String in _state.values:
		var value: Variant = _state.values[name].value
		keys[name] = SpValueCodec.save_key(_definitions[name], value, _hosts[name].encode_ref)
	return {"format": _FORMAT, "version": SpSnapshotWriter.VERSION, "keys": keys}


## Gives its losses, as [method SwitchpointInstance.restore] does.
func restore(snapshot: Dictionary) -> Array[Dictionary]:
	var damage := _damage_in(snapshot)
	if damage:
		var error := "The snapshot cannot be restored: %s." % damage
		push_error(error)
		return [{"kind": "snapshot", "name": error}]
	var losses: Array[Dictionary] = []
	_unclaimed = SpValues.copy(snapshot["keys"])
	for name: String in _state.values:
		var definition := _definitions[name]
		var loaded := _take_unclaimed(name)
		if "loss" in loaded:
			losses.append({"kind": loaded.loss, "name": name})
		var value: Variant = loaded.get("value", SpValues.copy(definition.initial))
		_state.values[name].write(definition, value, true)
	_early.clear()
	_state.restores += 1
	return losses


## Why a brain's shared keys cannot be the group's, or "". A swap from a `former` brain may change
## the type of a key that it shared, which then starts afresh.
func _clash_with(declared: SpDeclarations, former: SpDeclarations) -> String:
	for name: String in declared.shared_keys:
		var definition := declared.shared_keys[name]
		var may_change := former != null and name in former.shared_keys
		var clash := _definitions[name].clash_with(definition, name) if name in _definitions else ""
		if clash and not may_change:
			return clash
		var wrong := definition.mismatch(_early[name]) if name in _early else ""
		if wrong:
			return 'The group\'s value for "%s" %s.' % [name, wrong]
	return ""


## Follows `_clash_with`.
func _admit(declared: SpDeclarations) -> SpGroupState:
	_has_members = true
	for name: String in declared.shared_keys:
		var definition := declared.shared_keys[name]
		if name in _definitions and not _definitions[name].clash_with(definition, name):
			_definitions[name] = _definitions[name].joined_with(definition)
		else:
			_state.values.erase(name)
			_definitions[name] = definition
			_hosts[name] = declared.host
		var given := _take_unclaimed(name)
		if name in _early:
			given["value"] = definition.from_game(_early[name])
			_early.erase(name)
		if "value" in given and definition.type != "event" and name not in _state.values:
			_state.shared_value(name, null).write(definition, given.value, true)
	return _state


## Does some work, and takes back what it wrote to the shared keys.
func _keeping_values(work: Callable) -> void:
	var before := {}
	for shared: SpSharedValue in _state.values.values():
		before[shared] = [shared.value, shared.changes]
	work.call()
	for shared: SpSharedValue in before:
		shared.value = before[shared][0]
		shared.changes = before[shared][1]


func _take_unclaimed(name: String) -> Dictionary:
	if name not in _unclaimed:
		return {}
	var loaded := SpValueCodec.load_key(
		_definitions[name], _unclaimed[name], _hosts[name].decode_ref
	)
	_unclaimed.erase(name)
	return loaded


func _damage_in(snapshot: Dictionary) -> String:
	if not SpValues.same(snapshot.get("format"), _FORMAT):
		return "it is not a snapshot of a group"
	if not SpValues.same(snapshot.get("version"), SpSnapshotWriter.VERSION):
		return "its version is %s" % SpValues.describe(snapshot.get("version"))
	var keys: Variant = snapshot.get("keys")
	if keys is not Dictionary or not keys.keys().all(SpValues.is_text):
		return 'it has no "keys"'
	for name: String in keys:
		if not SpValueCodec.is_sound(keys[name]):
			var value: Variant = keys[name].get("value") if keys[name] is Dictionary else keys[name]
			return '"%s" cannot be %s' % [name, SpValues.describe(value)]
	return ""


func _definition_of(key: String) -> SpKeyDefinition:
	if key not in _definitions:
		push_error(SpValues.unknown("shared key", key))
	elif _definitions[key].type == "event":
		push_error('"%s" is an event, so it is sent and not set.' % key)
	else:
		return _definitions[key]
	return null
