extends RefCounted
## Puts a formula's parts in the order in which they are worked out. It does not recurse, since a
## formula may nest more deeply than GDScript's stack allows.

const SpDecimal := preload("../json/decimal.gd")
const SpTokens := preload("tokens.gd")

## The kinds of item. BETWEEN follows each operand but the last of an operator or a call.
enum { LITERAL, NAME, FIELD, BETWEEN, OPERATOR, CALL }

const SPELLINGS := {"&&": "and", "||": "or", "!": "not"}
## "not health < 1" negates the comparison, which is how it reads.
const PREFIXES := {"not": 3, "-": 7}
const LEVELS := {
	"or": 1, "and": 2,
	"==": 4, "!=": 4, "<": 4, "<=": 4, ">": 4, ">=": 4,
	"+": 5, "-": 5, "*": 6, "/": 6, "%": 6,
}

## Each as [kind, name or value, offset, count of operands so far].
var items: Array[Array] = []
var error := ""
var error_offset := 0

var _tokens: Array[Array]
var _position := 0
## Operators, calls and brackets that wait for an operand, each as an item and then its level.
var _open: Array[Array] = []


func _init(source: String) -> void:
	_tokens = SpTokens.split(source)
	if _tokens.size() > SpTokens.MAX_PARTS:
		error = "An expression may have at most %d parts." % SpTokens.MAX_PARTS
	var needs_operand := true
	while not error and _position < _tokens.size():
		needs_operand = not _read_operand() if needs_operand else _read_operator()


## Gives whether the operand is complete.
func _read_operand() -> bool:
	var token := _tokens[_position]
	var text: String = token[1]
	var symbol := _symbol()
	_position += 1
	if symbol in PREFIXES:
		_open.append([OPERATOR, "-x" if symbol == "-" else symbol, token[2], 1, PREFIXES[symbol]])
		return false
	if symbol == "(":
		_open.append([BETWEEN, "", token[2], 1, 0])
		return false
	if symbol == "true" or symbol == "false":
		items.append([LITERAL, symbol == "true", token[2], 0])
	elif token[0] == SpTokens.NUMBER:
		items.append([LITERAL, SpDecimal.parse(text), token[2], 0])
	elif token[0] == SpTokens.TEXT:
		items.append([LITERAL, text.substr(1, text.length() - 2), token[2], 0])
	elif token[0] != SpTokens.NAME:
		_expect("a key or a value", token)
	elif not _take("("):
		items.append([NAME, text, token[2], 0])
	elif _take(")"):
		items.append([CALL, text, token[2], 0])
	else:
		_open.append([CALL, text, token[2], 1, 0])
		return false
	return true


## Gives whether an operand must follow.
func _read_operator() -> bool:
	var token := _tokens[_position]
	var symbol := _symbol()
	_position += 1
	if symbol == ".":
		var field := _tokens[_position]
		_position += 1
		if field[0] != SpTokens.NAME:
			_expect("a field's name", field)
		items.append([FIELD, field[1], token[2], 1])
		return false
	while _open and _open[-1][4] >= LEVELS.get(symbol, 1):
		items.append(_open.pop_back())
	if symbol in LEVELS:
		items.append([BETWEEN, symbol, token[2], 1])
		_open.append([OPERATOR, symbol, token[2], 2, LEVELS[symbol]])
		return true
	if _open.is_empty():
		if token[0] != SpTokens.END:
			_expect('an operator such as "and" or "+"', token)
		return false
	var bracket := _open[-1]
	if symbol == "," and bracket[0] == CALL:
		items.append([BETWEEN, bracket[1], bracket[2], bracket[3]])
		bracket[3] += 1
		return true
	if symbol != ")":
		_expect('"," or ")"' if bracket[0] == CALL else '")"', token)
	elif _open.pop_back()[0] == CALL:
		items.append(bracket)
	return false


func _symbol() -> String:
	var token := _tokens[_position]
	return SPELLINGS.get(token[1], token[1]) if token[0] == SpTokens.SYMBOL else ""


func _take(symbol: String) -> bool:
	var is_next := _symbol() == symbol
	_position += int(is_next)
	return is_next


func _expect(what: String, token: Array) -> void:
	var found := "the expression ends" if token[0] == SpTokens.END else 'found "%s"' % token[1]
	error = "Expected %s, but %s." % [what, found]
	error_offset = token[2]
