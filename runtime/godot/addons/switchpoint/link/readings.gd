extends RefCounted
## What the formulas of one tree's agent read beside its keys. Reading it changes nothing.

const SpDecision := preload("../internal/scoring/decision.gd")
const SpDeclarations := preload("../internal/compile/declarations.gd")
const SpFormulaCompiler := preload("../internal/formulas/formula_compiler.gd")
const SpLayout := preload("../internal/state/layout.gd")
const SpOption := preload("../internal/scoring/option.gd")
const SpConsideration := preload("../internal/scoring/consideration.gd")
const SpPlace := preload("../internal/compile/place.gd")
const SpScope := preload("../internal/keys/scope.gd")
const SpState := preload("../internal/state/state.gd")
const SpTerms := preload("terms.gd")
const SpWire := preload("wire.gd")

var layout: SpLayout

## A copy, since `since` takes a cell where the tree has none for it.
var _spare: SpLayout
## By node or decision, and then by term, its formula.
var _formulas := {}
var _reads_more_than_keys := {}


func _init(of: SpLayout) -> void:
	layout = of


func of_node(node: SpPlace, state: SpState) -> Dictionary:
	if node not in _formulas:
		_formulas[node] = _compile(SpTerms.find(SpTerms.formulas_of_node(node.definition)), node.scope)
	return _read(_formulas[node], state)


func of_decision(decision: SpDecision, state: SpState) -> Dictionary:
	if decision not in _formulas:
		_formulas[decision] = _compile(_terms_of(decision), decision.scope)
	return _read(_formulas[decision], state)


## Whether it has a term that is not just a field of `it`.
func reads_more_than_keys(decision: SpDecision) -> bool:
	if decision not in _reads_more_than_keys:
		var is_more := func(term: String) -> bool: return not term.begins_with("it.")
		_reads_more_than_keys[decision] = Array(_terms_of(decision)).any(is_more)
	return _reads_more_than_keys[decision]


## The `since` of each key and the `sinceAction` of each action whose time the agent keeps.
func times(declared: SpDeclarations, state: SpState) -> Dictionary:
	if declared not in _formulas:
		var terms := PackedStringArray()
		for name: String in declared.definitions:
			if name in layout.change_cells or declared.definitions[name].type == "event":
				terms.append("since(%s)" % name)
		for action: String in layout.stop_cells:
			terms.append("sinceAction(%s)" % SpTerms.quoted(action))
		_formulas[declared] = _compile(terms, declared.scope)
	return _read(_formulas[declared], state)


## How an option comes by its score. For one with `each`, that of its best record.
func breakdown(option: SpOption, state: SpState) -> Dictionary:
	var best := {}
	for record: Variant in option.each.read(state) if option.each else [null]:
		state.record = record
		var curves: Array[Dictionary] = []
		var values := PackedFloat64Array()
		for each: SpConsideration in option.considerations:
			var raw: Variant = each.input.evaluate(state)
			var x := each.normalize(float(raw))
			# Scoring a NaN would report it once more.
			values.append(0.0 if is_nan(float(raw)) else each.value(state))
			curves.append({"raw": SpWire.term(raw), "x": SpWire.number(x), "value": values[-1]})
		var is_open: bool = option.when.evaluate(state)
		var total := option.join(values) if is_open else 0.0
		if best.is_empty() or total > best.total:
			best = {"isOpen": is_open, "curves": curves, "total": total}
	state.record = null
	return best if best else {"isOpen": true, "curves": [], "total": 0}


func _terms_of(decision: SpDecision) -> PackedStringArray:
	return SpTerms.find(SpTerms.formulas_of_decision(decision.fields.source))


## Leaves out a term that reads `it`, or asks for a time that the agent does not keep.
func _compile(terms: PackedStringArray, scope: SpScope) -> Dictionary:
	var formulas := {}
	for term: String in terms:
		if not _spare:
			_spare = layout.fork()
		var formula := SpFormulaCompiler.new(scope, _spare).compile(term)
		if _spare.cells.size() != layout.cells.size():
			_spare = null
		elif formula:
			formulas[term] = formula
	return formulas


func _read(formulas: Dictionary, state: SpState) -> Dictionary:
	var values := {}
	for term: String in formulas:
		values[term] = SpWire.term(formulas[term].evaluate(state))
	return values
