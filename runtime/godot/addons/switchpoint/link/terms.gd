extends RefCounted
## The parts of a formula that have a value worth showing, and that no key holds, such as
## `target.health`, `since(hit)` or `claims("attack")`. Each is spelt as the editor spells it.

const SpDecimal := preload("../internal/json/decimal.gd")
const SpFormulaParser := preload("../internal/formulas/formula_parser.gd")

## How tightly what has no operator holds together.
const WHOLE := 8
## By a node's type, the field with the number that may be a formula.
const NUMBERS := {
	"wait": "seconds", "timeout": "seconds", "cooldown": "seconds", "delay": "seconds",
	"repeat": "count", "limit": "count", "retry": "attempts", "claim": "max",
	"chance": "probability",
}


class SpPiece:
	var text: String
	var level := WHOLE
	## Whether it is a name or a term. The length of a list shows with the list, so it is neither.
	var is_part := false
	var terms := PackedStringArray()

	func within(least: int) -> String:
		return "(%s)" % text if level < least else text


static func quoted(text: String) -> String:
	return "'%s'" % text if text.contains('"') else '"%s"' % text


## Those that decide whether a node runs, or for how long.
static func formulas_of_node(node: Dictionary) -> PackedStringArray:
	var formulas := PackedStringArray()
	for owner: Dictionary in node.get("transitions", [node]):
		if "when" in owner:
			formulas.append(owner["when"])
	var number: Variant = node.get(NUMBERS.get(node.type))
	if number is Dictionary:
		formulas.append(number.expr)
	return formulas


static func formulas_of_decision(decision: Dictionary) -> PackedStringArray:
	var formulas := PackedStringArray()
	for option: Dictionary in decision.get("options", []):
		if "when" in option:
			formulas.append(option["when"])
		for consideration: Dictionary in option.get("considerations", []):
			formulas.append(consideration.input)
	return formulas


## Of formulas that have been checked.
static func find(formulas: PackedStringArray) -> PackedStringArray:
	var terms := PackedStringArray()
	for formula: String in formulas:
		var stack: Array[SpPiece] = []
		for item: Array in SpFormulaParser.new(formula).items:
			if item[0] != SpFormulaParser.BETWEEN:
				var first: int = stack.size() - item[3]
				var piece := _join(item[0], item[1], stack.slice(first))
				stack.resize(first)
				stack.append(piece)
		terms.append_array(stack[0].terms)
	return terms


static func _join(kind: int, name: Variant, operands: Array[SpPiece]) -> SpPiece:
	var piece := SpPiece.new()
	var texts := PackedStringArray()
	for operand: SpPiece in operands:
		texts.append(operand.text)
		piece.terms.append_array(operand.terms)
	match kind:
		SpFormulaParser.LITERAL:
			piece.text = quoted(name) if name is String else SpDecimal.to_text(name) if name is float else str(name)
		SpFormulaParser.NAME:
			piece.text = name
			piece.is_part = true
		SpFormulaParser.FIELD:
			piece.text = "%s.%s" % [operands[0].within(WHOLE), name]
			piece.is_part = operands[0].is_part
		SpFormulaParser.CALL:
			piece.text = "%s(%s)" % [name, ", ".join(texts)]
			piece.is_part = name in ["since", "sinceAction", "claims"] or (name == "count" and texts.size() > 1)
		_ when operands.size() == 1:
			piece.level = SpFormulaParser.PREFIXES["not" if name == "not" else "-"]
			piece.text = ("not " if name == "not" else "-") + operands[0].within(piece.level)
		_:
			piece.level = SpFormulaParser.LEVELS[name]
			piece.text = " ".join([operands[0].within(piece.level), name, operands[1].within(piece.level + 1)])
	if piece.is_part and operands:
		piece.terms = [piece.text]
	return piece
