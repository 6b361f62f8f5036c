extends RefCounted
## Converts the parts of a key's value that JSON cannot hold, one way or the other.

const SpDecimal := preload("../json/decimal.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpValueCodec := preload("value_codec.gd")
const SpValues := preload("../format/values.gd")

const NON_FINITE := {"NaN": NAN, "Infinity": INF, "-Infinity": -INF}

## Whether a ref could not be converted.
var has_lost_ref := false

## Gives null for a ref that is lost.
var _convert_ref: Callable
var _is_saving := false


func _init(convert_ref: Callable) -> void:
	_convert_ref = convert_ref


static func keep_plain(ref: Variant) -> Variant:
	if not SpValues.is_plain(ref):
		return null
	return String(ref) if ref is StringName else ref


## A target is saved as its record's id, whatever the hooks.
static func is_saved_target(saved: Variant) -> bool:
	return saved is Dictionary and saved.size() == 1 and SpValues.is_plain(saved.get("recordId"))


## A key's value apart from any agent's slots, as a group and a cleanup save it.
static func save_key(definition: SpKeyDefinition, value: Variant, encode: Callable) -> Dictionary:
	var codec := SpValueCodec.new(encode if encode.is_valid() else keep_plain)
	var saved: Variant = codec.to_saved(definition, value)
	return {
		"type": definition.type,
		"value": saved,
		"encodedRefs": encode.is_valid(),
		"lostRef": codec.has_lost_ref,
	}


## Gives its `value` unless that is lost, and the kind of `loss` if there is one.
static func load_key(
	definition: SpKeyDefinition, saved: Dictionary, decode: Callable
) -> Dictionary:
	if saved.type != definition.type:
		return {"loss": "key"}
	var codec := SpValueCodec.new(decode if saved.encodedRefs else keep_plain)
	var value: Variant = codec.from_saved(definition, saved.get("value"))
	if definition.mismatch(value):
		return {"loss": "key"}
	var loaded := {"value": as_held(definition, value)}
	if codec.has_lost_ref or saved.lostRef:
		loaded["loss"] = "ref"
	return loaded


## Whether it is what `save_key` gives.
static func is_sound(saved: Variant) -> bool:
	if saved is not Dictionary or saved.get("type") not in SpKeyDefinition.NOUNS:
		return false
	if saved.get("encodedRefs") is not bool or saved.get("lostRef") is not bool:
		return false
	return "value" in load_key(SpKeyDefinition.new(saved.type), saved, keep_plain)


## For what `from_saved` gave, once it is known to fit.
static func as_held(definition: SpKeyDefinition, value: Variant) -> Variant:
	return definition.from_json(value) if definition.type == "list" else definition.from_game(value)


func to_saved(definition: SpKeyDefinition, value: Variant) -> Variant:
	_is_saving = true
	if definition.of != null and SpValues.is_plain(value):
		return {"recordId": value}
	return _convert(definition, value)


func from_saved(definition: SpKeyDefinition, saved: Variant) -> Variant:
	if definition.of == null:
		return _convert(definition, saved)
	return SpValues.identity_of(
		saved.recordId if is_saved_target(saved) else _convert(definition, saved)
	)


func _convert(definition: SpKeyDefinition, value: Variant) -> Variant:
	if SpValues.living(value) == null:
		return null
	if definition.type == "number":
		return _number(value)
	if definition.type == "ref":
		var ref: Variant = _convert_ref.call(value) if _convert_ref.is_valid() else null
		has_lost_ref = has_lost_ref or ref == null
		return ref
	if value is not Array and value is not PackedFloat64Array:
		return String(value) if value is StringName else value
	if definition.type != "list":
		return Array(value).map(_number)
	var fields := {"id": SpKeyDefinition.new("string")}.merged(definition.fields, true)
	var records: Array = []
	for record: Variant in value:
		records.append(_convert_record(fields, record) if record is Dictionary else record)
	return records


func _convert_record(fields: Dictionary, record: Dictionary) -> Dictionary:
	var result := {}
	for name: String in fields:
		var field: SpKeyDefinition = fields[name]
		var value: Variant = record.get(name)
		if _is_saving and field.type == "vector" and value != null:
			value = field.field_of(record, name)
		value = _convert(field, value)
		if value != null:
			result[name] = value
	return result


func _number(value: Variant) -> Variant:
	if not _is_saving:
		return NON_FINITE.get(value, value) if value is String else value
	return SpDecimal.to_text(value) if value is float and not is_finite(value) else value
