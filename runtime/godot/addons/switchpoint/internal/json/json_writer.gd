extends RefCounted
## Writes JSON as JavaScript does. Godot's writer rounds, and leaves control characters raw.

const SpDecimal := preload("decimal.gd")
const SpJsonParser := preload("json_parser.gd")
const SpValues := preload("../format/values.gd")

const ESCAPES := {
	'"': '\\"', "\\": "\\\\", "\b": "\\b", "\f": "\\f", "\n": "\\n", "\r": "\\r", "\t": "\\t"
}

## What could not be written.
var error := ""

var _special := RegEx.create_from_string(r'["\\\x01-\x1f]')


func write(json: Variant, depth := 0) -> String:
	var parts := PackedStringArray()
	if depth > SpJsonParser.MAX_NESTING:
		error = "It is nested too deeply."
	if error:
		return ""
	match typeof(SpValues.living(json)):
		TYPE_NIL:
			return "null"
		TYPE_BOOL, TYPE_INT:
			return str(json)
		TYPE_FLOAT when is_finite(json):
			return SpDecimal.to_text(json)
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			return _quote(str(json))
		TYPE_ARRAY:
			for item: Variant in json:
				parts.append(write(item, depth + 1))
			return "[%s]" % ",".join(parts)
		TYPE_DICTIONARY:
			for name: Variant in json:
				parts.append(_quote(str(name)) + ":" + write(json[name], depth + 1))
			return "{%s}" % ",".join(parts)
	error = "JSON cannot hold %s." % SpValues.describe(json)
	return ""


func _quote(text: String) -> String:
	var parts := PackedStringArray()
	var done := 0
	for found: RegExMatch in _special.search_all(text):
		var character := found.get_string()
		parts.append(text.substr(done, found.get_start() - done))
		parts.append(ESCAPES.get(character, "\\u%04x" % character.unicode_at(0)))
		done = found.get_end()
	return '"%s%s"' % ["".join(parts), text.substr(done)]
