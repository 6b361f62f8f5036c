extends RefCounted
## A node's `values`. They are written in order, each seeing the writes before it.

const SpFormula := preload("../../formulas/formula.gd")
const SpFormulaCompiler := preload("../../formulas/formula_compiler.gd")
const SpKey := preload("../../keys/key.gd")
const SpReader := preload("../../format/reader.gd")
const SpState := preload("../../state/state.gd")
const SpValues := preload("../../format/values.gd")

var keys: Array[SpKey] = []
var formulas: Array[SpFormula] = []


func _init(fields: SpReader, compiler: SpFormulaCompiler) -> void:
	var values := fields.object("values")
	for name: String in values.source:
		var key := compiler.scope.find(name)
		if not key or not key.is_writable:
			values.report(key.why_read_only(name) if key else SpValues.unknown("key", name), [name])
			continue
		if values.raw(name) is String:
			formulas.append(compiler.read(values, name, key.definition.type, true))
		else:
			formulas.append(compiler.read_literal(values, name, key.definition))
		var unlisted := key.definition.unlisted(formulas[-1].texts)
		if unlisted:
			values.report(unlisted, [name])
		keys.append(key)


func write(state: SpState) -> void:
	for index: int in keys.size():
		var formula := formulas[index]
		keys[index].write(state, formula.literal if formula.is_literal else formula.evaluate(state))
