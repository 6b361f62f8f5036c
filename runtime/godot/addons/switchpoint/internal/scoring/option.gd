extends RefCounted
## One thing that a decision may choose, and how it is scored.

const SpConsideration := preload("consideration.gd")
const SpFormula := preload("../formulas/formula.gd")
const SpFormulaCompiler := preload("../formulas/formula_compiler.gd")
const SpHost := preload("../state/host.gd")
const SpKey := preload("../keys/key.gd")
const SpReader := preload("../format/reader.gd")
const SpState := preload("../state/state.gd")

enum { PRODUCT, MIN, MAX, MEAN, SUM }

const COMBINERS: Array[String] = ["product", "min", "max", "mean", "sum"]

var id: String
var when: SpFormula
var considerations: Array[SpConsideration] = []
var weight: float
var rank: float
var cooldown: float
var min_duration: float
var commit: bool
## For an option that is scored for each record, its list, and the key that takes the best record.
var each: SpKey
var into: SpKey
## What the file calls those two, or null.
var list_name: Variant
var into_name: Variant

var _combine: int
var _make_up := 0.0


func _init(
	fields: SpReader,
	formulas: SpFormulaCompiler,
	host: SpHost,
	usual_duration: float,
	params: Dictionary,
) -> void:
	fields.allow(["label", "note"])
	id = fields.required_text("id")
	each = formulas.scope.read_key(fields, "each", "list")
	formulas.record = null
	if each:
		formulas.record = each.definition.fields
	when = formulas.read_when(fields)
	for consideration: SpReader in fields.list("considerations"):
		considerations.append(SpConsideration.new(consideration, formulas, host, params))
	_combine = COMBINERS.find(fields.choice("combine", COMBINERS))
	if fields.flag("compensate") and considerations:
		_make_up = 1.0 - 1.0 / considerations.size()
	weight = fields.number("weight", 1.0, SpReader.NOT_NEGATIVE)
	rank = fields.number("rank", 0.0)
	cooldown = fields.number("cooldown", 0.0, SpReader.NOT_NEGATIVE)
	min_duration = fields.number("minDuration", usual_duration, SpReader.NOT_NEGATIVE)
	commit = fields.flag("commit")
	into = formulas.scope.read_key(fields, "into", "ref")
	list_name = fields.raw("each")
	into_name = fields.raw("into")


## Before cooldown and inertia, for `state.record` if the option has a list.
func score(state: SpState) -> float:
	if not when.evaluate(state):
		return 0.0
	var values := PackedFloat64Array()
	for consideration: SpConsideration in considerations:
		values.append(consideration.value(state))
	return join(values)


## The same, for its best record.
func best_score(state: SpState) -> float:
	if not each:
		return score(state)
	var best := 0.0
	for record: Variant in each.read(state):
		state.record = record
		best = maxf(best, score(state))
	state.record = null
	return best


## Joins one value for each consideration into a score.
func join(values: PackedFloat64Array) -> float:
	if values.is_empty():
		return weight
	var total := 1.0 if _combine == PRODUCT else INF if _combine == MIN else 0.0
	for raw: float in values:
		var value := raw + (1.0 - raw) * _make_up * raw
		if _combine == PRODUCT:
			total *= value
		elif _combine >= MEAN:
			total += value
		else:
			total = minf(total, value) if _combine == MIN else maxf(total, value)
	return weight * (total / values.size() if _combine == MEAN else total)
