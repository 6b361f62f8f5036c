extends RefCounted
## Reads JSON as JavaScript does. Godot's reader takes trailing commas and misreads some decimals.
## It keeps its own stack, since a deep tree would overflow GDScript's.

const SpDecimal := preload("decimal.gd")

## Each of a tree's 300 levels is an object and a list, and a few more stand above its root.
const MAX_NESTING := 620
const TOKEN := (
	r'\G[ \t\r\n]*+([{}\[\],:]|"(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'
	+ r"|-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?|true|false|null|)"
)
const ESCAPE := r"(?i)\\(?:u(d[89ab]..)\\u(d[c-f]..)|u(....)|(.))"
const ESCAPED := {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
const WORDS := {"true": true, "false": false, "null": null}

## Why the text was refused, and where.
var error := ""

var _keeps_integers: bool
var _token_pattern := RegEx.create_from_string(TOKEN)
var _escape_pattern := RegEx.create_from_string(ESCAPE)
var _text := ""
var _token := ""
var _end := 0


## Unless it `keeps_integers`, every number is a float.
func _init(keeps_integers := false) -> void:
	_keeps_integers = keeps_integers


## Gives null and sets `error` if the text is not JSON.
func parse(text: String) -> Variant:
	_text = text.trim_prefix(char(0xFEFF))
	_end = 0
	error = ""
	var open: Array = []
	var names: Array[String] = []
	_advance()
	while not error:
		var value: Variant
		if _token == "{" or _token == "[":
			if open.size() == MAX_NESTING:
				return _refuse("This is nested too deeply. A tree may have 300 levels")
			var is_object := _token == "{"
			value = [{}, []][0 if is_object else 1]
			_advance()
			if _token != ("}" if is_object else "]"):
				open.append(value)
				names.append(_name() if is_object else "")
				continue
		else:
			value = _scalar()
		# Puts the value in its place, and closes each container that ends with it.
		while not error:
			_advance()
			if open.is_empty():
				return value if _token == "" and _end == _text.length() else _expect("the end")
			var container: Variant = open[-1]
			var is_object := container is Dictionary
			if is_object:
				container[names[-1]] = value
			else:
				container.append(value)
			if _token == ",":
				_advance()
				names[-1] = _name() if is_object else ""
				break
			if _token != ("}" if is_object else "]"):
				return _expect('"," or "}"' if is_object else '"," or "]"')
			value = _in_order(container) if is_object else container
			open.pop_back()
			names.pop_back()
	return null


func _advance() -> void:
	var found := _token_pattern.search(_text, _end)
	_token = found.get_string(1) if found else ""
	_end = found.get_end() if found else _end


func _name() -> String:
	if not _token.begins_with('"'):
		_expect("a name in quotes")
		return ""
	var name := _string()
	_advance()
	if _token != ":":
		_expect('":"')
	_advance()
	return name


func _scalar() -> Variant:
	if _token.begins_with('"'):
		return _string()
	if _token in WORDS:
		return WORDS[_token]
	if _token.is_empty() or _token in "}],:":
		return _expect("a value")
	var digits := _token.trim_prefix("-")
	var fits := digits.length() < 19 or (digits.length() == 19 and digits <= "9223372036854775807")
	if fits and digits.is_valid_int():
		var whole: Variant = _token.to_int()
		return whole if _keeps_integers else float(whole)
	var number := SpDecimal.parse(digits)
	return 0.0 - number if _token.begins_with("-") else number


func _string() -> String:
	var raw := _token.substr(1, _token.length() - 2)
	if not raw.contains("\\"):
		return raw
	var parts := PackedStringArray()
	var done := 0
	for found: RegExMatch in _escape_pattern.search_all(raw):
		parts.append(raw.substr(done, found.get_start() - done))
		parts.append(_unescape(found.strings))
		done = found.get_end()
	return "".join(parts) + raw.substr(done)


func _unescape(groups: PackedStringArray) -> String:
	if groups[4]:
		return ESCAPED.get(groups[4], groups[4])
	if groups[1]:
		var high := groups[1].hex_to_int() & 0x3FF
		return char(0x10000 + (high << 10) + (groups[2].hex_to_int() & 0x3FF))
	var code := groups[3].hex_to_int()
	if code == 0 or code & 0xF800 == 0xD800:
		_refuse("Godot's strings cannot hold the character %s" % groups[0])
		return ""
	return char(code)


## JavaScript puts the names that are whole numbers first, which can decide the first tree.
func _in_order(object: Dictionary) -> Dictionary:
	var indexes: Array[int] = []
	for name: String in object:
		if name.length() <= 10 and name.is_valid_int():
			var index := name.to_int()
			if index >= 0 and index < 0xFFFFFFFF and str(index) == name:
				indexes.append(index)
	if indexes.is_empty():
		return object
	indexes.sort()
	var ordered := {}
	for index: int in indexes:
		ordered[str(index)] = null
	ordered.merge(object, true)
	return ordered


func _expect(what: String) -> Variant:
	var found := _token.left(20) if _token else _text.substr(_end, 20).get_slice("\n", 0)
	var instead := "found %s" % found.strip_edges() if found else "the text ends"
	return _refuse("This is not JSON: expected %s, but %s" % [what, instead])


func _refuse(reason: String) -> Variant:
	if not error:
		var before := _text.left(_end - _token.length())
		var column := before.length() - before.rfind("\n")
		error = "%s (line %d, column %d)." % [reason, before.count("\n") + 1, column]
	return null
