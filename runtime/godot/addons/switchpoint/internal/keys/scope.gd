extends RefCounted
## The keys that one use of a tree or a decision can name. A parameter hides a key of the
## blackboard.

const SpEventKey := preload("event_key.gd")
const SpFormula := preload("../formulas/formula.gd")
const SpKey := preload("key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLayout := preload("../state/layout.gd")
const SpOwnKey := preload("own_key.gd")
const SpReader := preload("../format/reader.gd")
const SpScope := preload("scope.gd")
const SpSharedKey := preload("shared_key.gd")
const SpTargetKey := preload("target_key.gd")
const SpValues := preload("../format/values.gd")

var blackboard: Dictionary[String, SpKey]
var params: Dictionary[String, SpKey]


func _init(common: Dictionary[String, SpKey], own: Dictionary[String, SpKey] = {}) -> void:
	blackboard = common
	params = own


## Gives a key of any type its place.
static func declare(
	layout: SpLayout,
	name: String,
	definition: SpKeyDefinition,
	owner := "",
	constant: SpFormula = null,
) -> SpKey:
	if definition.type == "event":
		return SpEventKey.new(layout, name, definition, owner)
	var key := SpOwnKey.new(layout, name, definition, owner, constant)
	if definition.is_shared:
		return SpSharedKey.new(layout, key)
	return key


## A scope on the same blackboard, with these parameters. Each target is tied to its list.
func with_params(
	layout: SpLayout,
	definitions: Dictionary[String, SpKeyDefinition],
	keys: Dictionary[String, SpKey],
) -> SpScope:
	var scope := SpScope.new(blackboard, keys)
	for name: String in definitions:
		var definition := definitions[name]
		if definition.of != null:
			keys[name] = SpTargetKey.new(layout, definition, keys[name], scope.find(definition.of))
		# A parameter that is bound to a key has that key's slot.
		if keys[name].slot:
			layout.keys.get_or_add(keys[name].slot, keys[name])
	return scope


## Null if there is none.
func find(name: String) -> SpKey:
	return params[name] if name in params else blackboard.get(name)


## Reads a field that names a key of one type. Null if it is missing or wrong.
func read_key(fields: SpReader, field: String, type: String) -> SpKey:
	if not fields.has(field):
		return null
	var name := fields.text(field)
	var key := find(name)
	if key and key.definition.type == type:
		return key
	var wrong_type := '"%s" must be a key of the type %s.' % [name, type]
	fields.report(wrong_type if key else SpValues.unknown("key", name), [field])
	return null
