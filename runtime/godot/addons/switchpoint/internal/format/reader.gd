extends RefCounted
## Reads the fields of one JSON object. A wrong field reads as its default, and the first problem
## of a file is kept with its path.

const SpReader := preload("reader.gd")
const SpValues := preload("values.gd")

enum { ANY, NOT_NEGATIVE, POSITIVE, FRACTION, NOT_ZERO, WHOLE, WHOLE_POSITIVE, FREQUENCY }

const EXPECTED: Array[String] = [
	"a number",
	"a number, 0 or more",
	"a number above 0",
	"a number from 0 to 1",
	"a number other than 0",
	"a whole number, 0 or more",
	"a whole number, 1 or more",
	"a number from -1000 to 1000",
]

var source: Dictionary

## The owner's trail and then this object's steps. A link to the owner itself would leak.
var _trail: Array
## Shared by a file's readers. It has the first `problem`, and the `overrides` that a variant made.
var _log: Dictionary
var _asked := {}
## By field, the readers of the objects in it. Each object has one, so a reader can stand for it.
var _parts := {}


func _init(json: Dictionary, trail: Array = [], file_log := {}) -> void:
	source = json
	_trail = trail
	_log = file_log


## The file's first problem, or "".
func problem() -> String:
	return _log.get("problem", "")


## As `trees.main.root.children[0]`.
func path(at: Array = []) -> String:
	var steps := at
	var trail := _trail
	while trail:
		steps = trail.slice(1) + steps
		trail = trail[0]
	var joined := ""
	for step: Variant in steps:
		joined += "[%d]" % step if step is int else "." + step
	return joined.trim_prefix(".")


func report(message: String, at: Array = []) -> void:
	if "problem" in _log:
		return
	var trail := _trail
	for override: Array in _log.get("overrides", []):
		if is_same(override[0], source) and at and at[0] == override[1]:
			trail = override[2]
	var place := SpReader.new({}, trail).path(at)
	_log["problem"] = "%s: %s" % [place if place else "(top level)", message]


## Writes one of this variant's numbers into the brain. A problem with it is reported here.
func write_over(target: Dictionary, name: String) -> void:
	target[name] = source[name]
	_log.get_or_add("overrides", []).append([target, name, _trail])


## Reports a field, here or below, that nothing asked for: it would have been ignored.
func report_unknown_fields() -> void:
	var readers: Array[SpReader] = [self]
	while readers:
		var reader: SpReader = readers.pop_back()
		for name: String in reader.source:
			if name not in reader._asked:
				reader.report('"%s" is not a field here.' % name, [name])
		for part: Array in reader._parts.values():
			readers.append_array(part)


## Accepts fields that the runtime has no use for.
func allow(names: Array) -> void:
	for name: String in names:
		_asked[name] = true


func has(name: String) -> bool:
	_asked[name] = true
	return name in source


func raw(name: String) -> Variant:
	_asked[name] = true
	return source.get(name)


func require(name: String) -> void:
	if not has(name):
		report('"%s" is missing.' % name, [name])


## Whether a field holds `{ "expr": "…" }`.
func is_formula(name: String) -> bool:
	return raw(name) is Dictionary and "expr" in source[name]


func number(name: String, fallback: float, rule: int = ANY) -> float:
	var value: Variant = raw(name)
	var is_right: bool = value is float and is_finite(value) and _follows(value, rule)
	return value if _check(name, is_right, EXPECTED[rule]) else fallback


func pair(name: String, fallback: Array) -> Array:
	var value: Variant = raw(name)
	var is_right: bool = value is Array and value.size() == 2 and value.all(is_finite_float)
	return value if _check(name, is_right, "a list of two numbers") else fallback


func flag(name: String, fallback := false) -> bool:
	return source[name] if _check(name, raw(name) is bool, "true or false") else fallback


func text(name: String) -> String:
	return source[name] if _check(name, raw(name) is String, "text") else ""


## A text that must be there, and not be empty.
func required_text(name: String) -> String:
	require(name)
	var value := text(name)
	_check(name, value != "", "a name")
	return value


## The first of the choices is the default.
func choice(name: String, choices: Array) -> String:
	var value := text(name)
	if value in choices:
		return value
	if has(name):
		report(
			'"%s" is not a known %s. Use one of: %s.' % [value, name, ", ".join(choices)], [name]
		)
	return choices[0]


## A missing object reads as an empty one.
func object(name: String) -> SpReader:
	if name not in _parts:
		var json: Dictionary = (
			source[name] if _check(name, raw(name) is Dictionary, "an object") else {}
		)
		_parts[name] = [SpReader.new(json, [_trail, name], _log)]
	return _parts[name][0]


func list(name: String) -> Array[SpReader]:
	if name not in _parts:
		var readers: Array[SpReader] = []
		var items: Array = source[name] if _check(name, raw(name) is Array, "a list") else []
		for index: int in items.size():
			if items[index] is Dictionary:
				readers.append(SpReader.new(items[index], [_trail, name, index], _log))
			else:
				report(
					"Expected an object, but found %s." % SpValues.describe(items[index]),
					[name, index],
				)
		_parts[name] = readers
	return _parts[name]


## A map from names to objects.
func section(name: String) -> Dictionary[String, SpReader]:
	var entries := object(name)
	var readers: Dictionary[String, SpReader] = {}
	for entry: String in entries.source:
		readers[entry] = entries.object(entry)
	return readers


static func is_finite_float(value: Variant) -> bool:
	return value is float and is_finite(value)


func _check(name: String, is_right: bool, expected: String) -> bool:
	if not is_right and name in source:
		report(
			'"%s" must be %s, but is %s.' % [name, expected, SpValues.describe(source[name])],
			[name],
		)
	return is_right


func _follows(value: float, rule: int) -> bool:
	match rule:
		NOT_NEGATIVE:
			return value >= 0.0
		POSITIVE:
			return value > 0.0
		FRACTION:
			return value >= 0.0 and value <= 1.0
		NOT_ZERO:
			return value != 0.0
		WHOLE, WHOLE_POSITIVE:
			return value == floorf(value) and value >= (0.0 if rule == WHOLE else 1.0)
		FREQUENCY:
			return absf(value) <= 1000.0
	return true
