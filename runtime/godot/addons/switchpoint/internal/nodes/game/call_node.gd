extends "../tree_node.gd"
## A node that calls the NPC's methods.

const SpCallback := preload("callback.gd")
const SpFormulaCompiler := preload("../../formulas/formula_compiler.gd")
const SpHost := preload("../../state/host.gd")
const SpKeyDefinition := preload("../../format/key_definition.gd")
const SpReader := preload("../../format/reader.gd")

var callback: String
## Set while an action or a custom node runs.
var slot := -1

var _title: String
var _method: StringName
var _host: SpHost
var _constant_args := {}
var _formula_args: Dictionary[String, SpFormula] = {}
var _spare: SwitchpointContext


## `params` has the declared parameters of each callback of this kind.
func _read_call(
	tree: SpBuild, kind: String, field: String, stage: String, params: Dictionary
) -> void:
	var fields := place.fields
	callback = fields.required_text(field)
	_title = '%s "%s"' % [kind, callback]
	_method = SpCallback.method_name(stage, callback)
	_host = tree.declared.host
	var first: String = tree.declared.methods.get_or_add(_method, _title)
	if first != _title:
		fields.report(
			"The %s and the %s would both call %s(). Rename one." % [first, _title, _method],
			[field],
		)
	tree.methods[_method] = []
	_read_args(fields.object("args"), params.get(callback, {}), tree.formulas(place.scope))


## A callback that declares no parameters takes whatever arguments it is given.
func _read_args(args: SpReader, params: Dictionary, formulas: SpFormulaCompiler) -> void:
	for name: String in params.keys() + args.source.keys():
		if name in _constant_args:
			continue
		var param: SpKeyDefinition = params.get(name)
		if not param and params:
			args.report(SpValues.unknown("parameter", name), [name])
		var given := formulas.read_argument(args, name, param) if args.has(name) else null
		var value: Variant = given.literal if given else param.initial
		_constant_args[name] = param.to_game(value) if param else value
		if given and not given.is_literal:
			_formula_args[name] = given
	_constant_args.make_read_only()


## A callback may tick another agent and so reach this node again, which then gets another context.
func _open(state: SpState) -> SwitchpointContext:
	var context := _spare
	_spare = null
	if not context:
		context = SwitchpointContext.new()
		context._prepare(place.scope, _host, callback, slot, children)
		context.args = _constant_args
	context._agent = state
	if _formula_args:
		var args := _constant_args.duplicate()
		for name: String in _formula_args:
			var formula := _formula_args[name]
			var value: Variant = formula.evaluate(state)
			args[name] = SpValues.from_vector(value) if formula.type == "vector" else value
		context.args = args
	return context


## Gives whether the call went well. The context must not keep anything of the agent's alive.
func _close(state: SpState, context: SwitchpointContext) -> bool:
	context._agent = null
	if _formula_args:
		context.args = _constant_args
	_spare = context
	if not context._failure:
		return true
	var failure := context._failure
	context._failure = ""
	_fail(state, "failed: " + failure)
	return false


func _refuse_answer(state: SpState, answer: Variant, wanted: String) -> void:
	if is_instance_valid(answer) and answer.get_class() == "GDScriptFunctionState":
		_fail(state, "uses await, which a callback cannot. It must answer %s at once." % wanted)
	else:
		_fail(state, "answered %s, not %s." % [SpValues.describe(answer), wanted])


func _fail(state: SpState, what: String) -> void:
	_host.fail(state, place.fields, "The %s %s" % [_title, what])
