extends RefCounted
## Questions about values of any type. GDScript's `==` breaks on two of different types.
##
## Inside the runtime a vector is a PackedFloat64Array that is never changed, or null, since a
## Vector2 has only 32 bits.

const SpDecimal := preload("../json/decimal.gd")

const MAX_SAFE_INTEGER := 9007199254740991.0


static func is_number(value: Variant) -> bool:
	return typeof(value) == TYPE_FLOAT or typeof(value) == TYPE_INT


static func is_text(value: Variant) -> bool:
	return typeof(value) == TYPE_STRING or typeof(value) == TYPE_STRING_NAME


static func is_container(value: Variant) -> bool:
	return typeof(value) == TYPE_DICTIONARY or typeof(value) == TYPE_ARRAY


## Whether a ref can be saved without a hook.
static func is_plain(ref: Variant) -> bool:
	return is_text(ref) or typeof(ref) == TYPE_BOOL or (is_number(ref) and is_finite(ref))


## As JavaScript's `===`: containers and objects are equal only to themselves.
static func same(a: Variant, b: Variant) -> bool:
	if (is_number(a) and is_number(b)) or (is_text(a) and is_text(b)):
		return a == b
	return is_same(a, b)


## A freed object counts as unset.
static func living(ref: Variant) -> Variant:
	return null if typeof(ref) == TYPE_OBJECT and not is_instance_valid(ref) else ref


## A record's or an object's id, or null. 1.0 gives 1, since a Dictionary tells the two apart.
static func id_of(record: Variant) -> Variant:
	var kind := typeof(record)
	if kind != TYPE_DICTIONARY and (kind != TYPE_OBJECT or not is_instance_valid(record)):
		return null
	var id: Variant = record.get("id")
	return null if typeof(id) == TYPE_FLOAT and is_nan(id) else _canonical(id)


## What a ref is known by, however often the game makes it anew: its id, or else itself.
static func identity_of(ref: Variant) -> Variant:
	var id: Variant = id_of(ref)
	return _canonical(ref) if id == null else id


static func _canonical(id: Variant) -> Variant:
	match typeof(id):
		TYPE_FLOAT when id == floorf(id) and absf(id) <= MAX_SAFE_INTEGER:
			return int(id)
		TYPE_STRING_NAME:
			return String(id)
	return living(id)


## Null for anything that is not a vector.
static func to_vector(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return PackedFloat64Array([value.x, value.y])
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return PackedFloat64Array([value.x, value.y, value.z])
		TYPE_ARRAY, TYPE_PACKED_FLOAT32_ARRAY, TYPE_PACKED_FLOAT64_ARRAY:
			if value.size() != 2 and value.size() != 3:
				return null
			for part: Variant in value:
				if not is_number(part):
					return null
			return PackedFloat64Array(Array(value))
	return null


## As the game gets it.
static func from_vector(vector: Variant) -> Variant:
	if vector == null:
		return null
	if vector.size() == 2:
		return Vector2(vector[0], vector[1])
	return Vector3(vector[0], vector[1], vector[2])


## Copies JSON, however deep. Godot's `duplicate` gives up at 100 levels.
static func copy(json: Variant, is_read_only := false) -> Variant:
	if not is_container(json):
		return json
	var result: Variant = json.duplicate()
	for at: Variant in json.keys() if json is Dictionary else range(json.size()):
		result[at] = copy(json[at], is_read_only)
	if is_read_only:
		result.make_read_only()
	return result


## The value of each name, or null.
static func pick(values: Dictionary, names: Array) -> Array:
	var picked: Array = []
	for name: Variant in names:
		picked.append(values.get(name))
	return picked


static func has_any(values: Dictionary, names: Array) -> bool:
	for name: Variant in names:
		if name in values:
			return true
	return false


## Names a value in a message.
static func describe(value: Variant) -> String:
	match typeof(living(value)):
		TYPE_NIL:
			return "null"
		TYPE_STRING, TYPE_STRING_NAME:
			return 'the text "%s"' % value
		TYPE_FLOAT:
			return SpDecimal.to_text(value)
		TYPE_BOOL, TYPE_INT:
			return str(value)
		TYPE_ARRAY:
			return "a list"
		TYPE_DICTIONARY, TYPE_OBJECT:
			return "an object"
	return "a " + type_string(typeof(value))


static func unknown(kind: String, name: String) -> String:
	return 'There is no %s named "%s".' % [kind, name]
