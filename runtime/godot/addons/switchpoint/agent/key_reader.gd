extends RefCounted
## Copies an NPC's properties into the keys of the same names.
##
## A property is copied when it has changed, so one that the game leaves alone undoes no set_key.

## The key refused the value.
signal refused(key: StringName, property: StringName)

const SpWrittenKeys := preload("written_keys.gd")

var _keys: Array[StringName]
var _properties: Array[StringName]
var _can_be_unset: Array[bool]
## What each property held at the last look, or this reader's script before the first.
var _last := []
## The places of the properties whose last value was refused.
var _wrong := {}


## What it works out is kept on the brain, which may have come over the live link.
func _init(brain: SwitchpointBrain, script: Script) -> void:
	var readings: Dictionary = brain.get_meta(&"_readings", {})
	brain.set_meta(&"_readings", readings)
	if script not in readings:
		_match(brain, script)
		readings[script] = [_keys, _properties, _can_be_unset]
	_keys = readings[script][0]
	_properties = readings[script][1]
	_can_be_unset = readings[script][2]
	_last.resize(_keys.size())
	forget()


## The next look copies every property.
func forget() -> void:
	_last.fill(get_script())


## The first look leaves the keys that were [param given] as they are.
func copy(npc: Object, instance: SwitchpointInstance, given: Dictionary) -> void:
	for index in _keys.size():
		var value: Variant = npc.get(_properties[index])
		var last: Variant = _last[index]
		# An array may have changed in place.
		if is_same(value, last) and (typeof(value) < TYPE_ARRAY or value.is_empty()):
			continue
		_last[index] = value
		if _keys[index] in given and is_same(last, get_script()):
			continue
		if typeof(value) == TYPE_OBJECT and not is_instance_valid(value):
			value = null
		if typeof(value) == TYPE_NIL and not _can_be_unset[index]:
			continue
		# Or the same mistake would push an error in every tick.
		if _wrong and index in _wrong:
			var key := instance._find(_keys[index])
			if not key or key.refusal(_keys[index], value):
				continue
			_wrong.erase(index)
		if not instance.set_key(_keys[index], value):
			_wrong[index] = true
			refused.emit(_keys[index], _properties[index])


## Only the script's own variables count: a key named "visible" is not about the sprite.
func _match(brain: SwitchpointBrain, script: Script) -> void:
	var variables := {}
	for property: Dictionary in script.get_script_property_list() if script else []:
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			variables[property.name] = true
	var keys := brain.get_keys()
	var written := SpWrittenKeys.new(brain._section("trees"), brain._section("decisions")).find()
	var uses_of_snake := {}
	for key: String in keys:
		uses_of_snake[key.to_snake_case()] = uses_of_snake.get(key.to_snake_case(), 0) + 1
	for key: String in keys:
		var type: String = keys[key].type
		if type == "event" or keys[key].get("shared", false) or key in written:
			continue
		var snake := key.to_snake_case()
		for name: String in [key, snake, "key_" + snake]:
			# By another name only if no other key could be meant.
			if name in variables and (name == key or (uses_of_snake[snake] == 1 and name not in keys)):
				_keys.append(key)
				_properties.append(name)
				_can_be_unset.append(type == "vector" or type == "ref")
				break
