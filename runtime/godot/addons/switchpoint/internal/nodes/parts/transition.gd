extends RefCounted
## A way out of a state.

const SpFormula := preload("../../formulas/formula.gd")
const SpFormulaCompiler := preload("../../formulas/formula_compiler.gd")
const SpReader := preload("../../format/reader.gd")
const SpValues := preload("../../format/values.gd")

## A state's answer last tick, by the number in its machine's cell.
const ANSWERS: Array[String] = ["", "running", "success", "failure"]

## Its place in the file's `transitions`.
var index: int
## The states that it leads from, unless that is any.
var sources := PackedInt32Array()
var is_from_any: bool
## The next state, or -1 where it ends the machine with `result`.
var target := -1
var result: int
var when: SpFormula
var after: float
## The answer that it needs, or 0 for any.
var answer := 0


## `states` has the index of each.
func _init(fields: SpReader, place: int, states: Dictionary, formulas: SpFormulaCompiler) -> void:
	index = place
	fields.allow(["id"])
	var from: Variant = fields.raw("from")
	is_from_any = from == null or is_same(from, "*")
	if not is_from_any:
		for name: Variant in from if from is Array else [from]:
			sources.append(_find(fields, "from", name, states))
	if fields.has("to") == fields.has("result"):
		fields.report("A transition needs either a state to go to or a result.")
	if fields.has("to"):
		target = _find(fields, "to", fields.raw("to"), states)
	var succeeds := fields.choice("result", ["success", "failure"]) == "success"
	result = Switchpoint.Status.SUCCESS if succeeds else Switchpoint.Status.FAILURE
	when = formulas.read_when(fields)
	after = fields.number("after", 0.0, SpReader.NOT_NEGATIVE)
	if fields.has("on"):
		answer = ANSWERS.find(fields.choice("on", ANSWERS.slice(1)))


func _find(fields: SpReader, field: String, name: Variant, states: Dictionary) -> int:
	if name is String and name in states:
		return states[name]
	fields.report("This must name a state, but is %s." % SpValues.describe(name), [field])
	return 0
