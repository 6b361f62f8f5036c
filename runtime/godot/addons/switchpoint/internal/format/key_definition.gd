extends RefCounted
## What a key, a parameter or a record's field may hold.

const SpKeyDefinition := preload("key_definition.gd")
const SpReader := preload("reader.gd")
const SpValues := preload("values.gd")

## Where it is declared. Only a key of the blackboard can be shared, and a value can be neither an
## event nor a target.
enum { IN_BLACKBOARD, AS_PARAMETER, AS_VALUE }

const NOUNS := {
	"number": "a number",
	"boolean": "true or false",
	"string": "text",
	"vector": "a vector of 2 or 3 numbers",
	"ref": "a game object",
	"list": "a list of records",
	"event": "an event",
}
const EMPTY := {"number": 0.0, "boolean": false, "string": "", "list": [], "event": false}
## Follows a field's name in a record that the runtime made, where a Vector2 would lose bits.
const EXACT := ":exact"

var type: String
## As the runtime holds it, and read-only.
var initial: Variant
## Its range on a curve.
var low := 0.0
var high := 1.0
## The texts that it may hold, or null for any.
var texts: Variant = null
var fields: Dictionary[String, SpKeyDefinition] = {}
## For a target, the name of its list.
var of: Variant = null
var is_shared := false


func _init(value_type := "number") -> void:
	type = value_type
	initial = EMPTY.get(type)


static func read_all(
	owner: SpReader, section: String, place: int = AS_VALUE
) -> Dictionary[String, SpKeyDefinition]:
	var definitions: Dictionary[String, SpKeyDefinition] = {}
	var readers := owner.section(section)
	for name: String in readers:
		readers[name].require("type")
		var definition := SpKeyDefinition.new(readers[name].choice("type", NOUNS.keys()))
		definition.fields = read_all(readers[name], "fields")
		definition._read(readers[name], place)
		definitions[name] = definition
	return definitions


## Reads keys that formulas can name, and gives each target the fields of its list.
static func read_keys(
	owner: SpReader, place: int, blackboard: Dictionary = {}
) -> Dictionary[String, SpKeyDefinition]:
	var section := "blackboard" if place == IN_BLACKBOARD else "params"
	var definitions := read_all(owner, section, place)
	for name: String in definitions:
		var target := definitions[name]
		if target.of == null:
			continue
		var list: SpKeyDefinition = definitions.get(target.of, blackboard.get(target.of))
		if list and list.type == "list":
			target.fields = list.fields
		else:
			owner.report('"%s" must be a list key.' % target.of, [section, name, "of"])
			target.of = null
	return definitions


func noun() -> String:
	return NOUNS[type] if of == null else "a record of a list"


func lives_in_cell() -> bool:
	return type == "number" or type == "boolean" or type == "event"


func holds_game_objects() -> bool:
	return type == "ref" or type == "list"


## Why it cannot hold a value, as the rest of a sentence that starts with its name, or "".
func mismatch(value: Variant) -> String:
	if not _accepts(value):
		if type == "list" and typeof(value) == TYPE_ARRAY:
			return "must be a list of records, but has an item that is not a Dictionary"
		return "must be %s, but is %s" % [noun(), SpValues.describe(value)]
	if type == "string" and texts != null and value != "" and String(value) not in texts:
		return "must be one of %s, but is %s" % [", ".join(texts), SpValues.describe(value)]
	if type == "list":
		for name: String in fields:
			for record: Dictionary in value:
				var wrong := fields[name].mismatch(record[name]) if name in record else ""
				if wrong:
					return 'has a record whose "%s" %s' % [name, wrong]
	return ""


## Whether `since` counts it as a change. NaN does not differ from NaN, nor 0 from -0.
func differ(a: Variant, b: Variant) -> bool:
	if is_same(a, b):
		return false
	return a != b if type == "vector" else not SpValues.same(a, b)


## Says so of a text that it can never hold, or gives "".
func unlisted(candidates: Array) -> String:
	for text: String in candidates if type == "string" and texts != null else []:
		if text and text not in texts:
			return '"%s" is not one of %s.' % [text, ", ".join(texts)]
	return ""


## A value that fits, as the runtime holds it.
func from_game(value: Variant) -> Variant:
	match type:
		"number":
			return float(value)
		"string":
			return String(value)
		"vector":
			return SpValues.to_vector(value)
	return value


func to_game(value: Variant) -> Variant:
	return SpValues.from_vector(value) if type == "vector" else value


## The same for JSON that fits, which is copied. Its records get vectors, as the game's have.
func from_json(json: Variant, is_read_only := false) -> Variant:
	if type != "list":
		return from_game(SpValues.copy(json, is_read_only))
	var records: Array = []
	for given: Dictionary in json:
		var record := {}
		for name: Variant in given:
			var field: SpKeyDefinition = fields.get(name)
			if not field or (field.type == "ref" and not is_read_only):
				record[name] = SpValues.copy(given[name], true) if is_read_only else given[name]
				continue
			var value: Variant = field.from_json(given[name], is_read_only)
			record[name] = field.to_game(value)
			if field.type == "vector" and SpValues.to_vector(record[name]) != value:
				record[name + EXACT] = value
		if is_read_only:
			record.make_read_only()
		records.append(record)
	if is_read_only:
		records.make_read_only()
	return records


## What a snapshot's revision covers of it.
func shape() -> Array:
	if of != null:
		return [type, of]
	var parts: Array = []
	for name: String in fields:
		parts.append([name, fields[name].shape()])
	return [type, texts, parts]


## How a brain's shared key differs from this one of a group, if the two cannot be one key.
func clash_with(added: SpKeyDefinition, name: String) -> String:
	if noun() != added.noun():
		return (
			'The shared key "%s" is %s in this group, but %s in this brain.'
			% [name, noun(), added.noun()]
		)
	for field: String in added.fields if type == "list" else {}:
		var clash := (
			fields[field].clash_with(added.fields[field], name + "." + field)
			if field in fields
			else ""
		)
		if clash:
			return clash
	return ""


## One that takes what either takes.
func joined_with(added: SpKeyDefinition) -> SpKeyDefinition:
	if added == self:
		return self
	var joined := SpKeyDefinition.new(type)
	joined.initial = initial
	joined.of = of
	joined.fields = fields.merged(added.fields, true)
	if texts != null and added.texts != null:
		joined.texts = texts.duplicate()
		for text: String in added.texts:
			if text not in texts:
				joined.texts.append(text)
	return joined


## Reads this field of a record. The game may have altered it since it was checked.
func field_of(record: Variant, name: String) -> Variant:
	var value: Variant = record.get(name) if typeof(record) == TYPE_DICTIONARY else null
	if value == null:
		return initial
	match type:
		"number":
			return float(value) if SpValues.is_number(value) else NAN
		"vector":
			var exact: Variant = record.get(name + EXACT)
			return (
				exact if is_same(SpValues.from_vector(exact), value) else SpValues.to_vector(value)
			)
	return value if _accepts(value) else initial


func _accepts(value: Variant) -> bool:
	match type:
		"number":
			return SpValues.is_number(value)
		"string":
			return SpValues.is_text(value)
		"vector":
			return typeof(value) == TYPE_NIL or SpValues.to_vector(value) != null
		"ref":
			return true
		"list":
			if typeof(value) != TYPE_ARRAY:
				return false
			for record: Variant in value:
				if typeof(record) != TYPE_DICTIONARY:
					return false
			return true
	return typeof(value) == TYPE_BOOL


func _read(reader: SpReader, place: int) -> void:
	reader.allow(["note"])
	reader.flag("integer")
	var given_high := reader.number("max", 1.0)
	low = reader.number("min", given_high - 1.0 if given_high <= 0.0 else 0.0)
	high = reader.number("max", low + 1.0 if low >= 1.0 else 1.0)
	if low >= high:
		reader.report("The lowest value must be below the highest.", ["max"])
	if reader.raw("values") is Array and reader.raw("values").all(SpValues.is_text):
		texts = reader.raw("values")
	elif reader.has("values"):
		reader.report('"values" must be a list of texts.', ["values"])
	if reader.has("default"):
		var wrong := mismatch(reader.raw("default"))
		if wrong or type == "event":
			reader.report(
				"The starting value %s." % (wrong if wrong else "is not for an event"), ["default"]
			)
		else:
			initial = from_json(reader.raw("default"), true)
	is_shared = place == IN_BLACKBOARD and reader.flag("shared")
	if place == AS_VALUE and type == "event":
		reader.report("Only a key can be an event.", ["type"])
	elif place != AS_VALUE and reader.has("of"):
		if type == "ref":
			of = reader.text("of")
		else:
			reader.report("Only a ref can hold a record of a list.", ["of"])
