extends "key.gd"
## A parameter that is bound to a formula. That may read others, and they others in turn, so within
## one reading each is worked out once: `p + p`, handed down 25 subtrees, is 25 sums.

const SpFormula := preload("../formulas/formula.gd")
const SpFormulaKey := preload("formula_key.gd")
const SpTargetKey := preload("target_key.gd")

var _formula: SpFormula
## The other such keys that it reads.
var _needs: Array[SpKey] = []


func _init(of: SpKeyDefinition, formula: SpFormula) -> void:
	super(of)
	can_be_timed = false
	_formula = formula
	var reached := formula.keys.duplicate()
	var seen := {}
	while reached:
		var key: SpKey = reached.pop_back()
		if key in seen:
			continue
		seen[key] = true
		if key is SpFormulaKey:
			_needs.append(key)
		elif key is SpTargetKey:
			reached.append_array(key.sources())


func read(state: SpState) -> Variant:
	if state.readings != null:
		return state.readings[self]
	if _needs.is_empty():
		return _formula.evaluate(state)
	# What a key needs is worked out before it, so that formulas never nest on the stack.
	var readings := {}
	var open: Array[SpKey] = [self]
	state.readings = readings
	while open:
		var key: SpFormulaKey = open[-1]
		var count := open.size()
		for need: SpKey in key._needs:
			if need not in readings:
				open.append(need)
		if open.size() == count:
			open.pop_back()
			if key not in readings:
				readings[key] = key._formula.evaluate(state)
	state.readings = null
	return readings[self]
