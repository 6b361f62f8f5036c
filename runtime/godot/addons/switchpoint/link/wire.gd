extends RefCounted
## Values as they travel, and the protocol's limits. A game's objects stay in the game.

const SpDecimal := preload("../internal/json/decimal.gd")
const SpJsonWriter := preload("../internal/json/json_writer.gd")
const SpKey := preload("../internal/keys/key.gd")
const SpKeyDefinition := preload("../internal/format/key_definition.gd")
const SpState := preload("../internal/state/state.gd")
const SpValues := preload("../internal/format/values.gd")

const PROTOCOL := 1
const GAME_MESSAGE_BYTES := 1 << 20
const EDITOR_MESSAGE_BYTES := 1 << 24
const MOST_AGENTS := 500
const MOST_EVENTS := 20_000
const MOST_RECORDS := 1000
const TEXT := 200
const REASON := 10 * TEXT
const NON_FINITE := {"NaN": NAN, "Infinity": INF, "-Infinity": -INF}

static var _miswritten := RegEx.create_from_string(r"[\x01-\x1f]|\\v")


## Godot's writer is far quicker than the addon's, but gives no JSON for some control characters.
static func to_text(json: Variant) -> String:
	var text := JSON.stringify(json, "", false, true)
	return SpJsonWriter.new().write(json) if _miswritten.search(text) else text


## The editor counts a character past U+FFFF as two.
static func shortened(text: String, most := TEXT) -> String:
	if 2 * text.length() <= most:
		return text
	var count := 0
	for place: int in text.length():
		count += 2 if text.unicode_at(place) > 0xFFFF else 1
		if count > most:
			return text.left(place)
	return text


static func number(value: float) -> Variant:
	return value as Variant if is_finite(value) else SpDecimal.to_text(value)


static func keys(by_name: Dictionary, state: SpState) -> Dictionary:
	var values := {}
	for name: String in by_name:
		var found: SpKey = by_name[name]
		values[name] = key(found.definition, found.read(state))
	return values


static func key(definition: SpKeyDefinition, value: Variant) -> Variant:
	if typeof(value) == TYPE_NIL:
		return null
	match definition.type:
		"number":
			return number(value)
		"string":
			return shortened(value)
		"vector":
			var parts: Array = []
			for part: float in SpValues.to_vector(value):
				parts.append(part as Variant if is_finite(part) else null)
			return parts
		"ref":
			# A target is looked up by its id, so that keeps its type.
			return _ref(value, definition.of == null)
		"list":
			var records: Array = []
			for record: Variant in value.slice(0, MOST_RECORDS):
				records.append(_record(definition, record))
			return records
	return value


## A term has no declared type.
static func term(value: Variant) -> Variant:
	match typeof(value):
		TYPE_NIL, TYPE_BOOL:
			return value
		TYPE_FLOAT, TYPE_INT:
			return number(value)
		TYPE_STRING, TYPE_STRING_NAME:
			return shortened(value)
		TYPE_PACKED_FLOAT64_ARRAY when Array(value).all(is_finite):
			return Array(value)
		TYPE_ARRAY when value.is_empty():
			return []
	return _ref(value, true)


## A claim's record. One without an id is a game's own object, and cannot be named.
static func record_id(identity: Variant) -> Variant:
	if SpValues.is_text(identity):
		return shortened(identity)
	return identity if _is_id(identity) else null


static func _is_id(id: Variant) -> bool:
	return SpValues.is_text(id) or (SpValues.is_number(id) and is_finite(id))


static func _ref(value: Variant, as_text: bool) -> Dictionary:
	var id: Variant = SpValues.id_of(value)
	if not _is_id(id):
		return {}
	if as_text:
		id = shortened(SpDecimal.to_text(id) if id is float else str(id))
	return {"id": id}


static func _record(list: SpKeyDefinition, record: Variant) -> Dictionary:
	var sent := _ref(record, false)
	for name: String in list.fields:
		var field := list.fields[name]
		var is_set: bool = record is Dictionary and SpValues.living(record.get(name)) != null
		sent[name] = key(field, field.field_of(record, name)) if is_set else null
	return sent
