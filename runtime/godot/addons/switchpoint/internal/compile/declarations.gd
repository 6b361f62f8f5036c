extends RefCounted
## The parts of a brain that its trees refer to by name.

const SpDecision := preload("../scoring/decision.gd")
const SpFormulaCompiler := preload("../formulas/formula_compiler.gd")
const SpHost := preload("../state/host.gd")
const SpKey := preload("../keys/key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLayout := preload("../state/layout.gd")
const SpReader := preload("../format/reader.gd")
const SpScope := preload("../keys/scope.gd")

var host: SpHost
## Of the keys and decisions, which are common to all trees.
var layout := SpLayout.new()
var definitions: Dictionary[String, SpKeyDefinition]
var shared_keys: Dictionary[String, SpKeyDefinition] = {}
## The blackboard alone.
var scope := SpScope.new({})
var decisions: Dictionary[String, SpDecision] = {}
var trees: Dictionary[String, SpReader]
## By name, the definitions of each one's parameters.
var tree_params := {}
var action_params := {}
var condition_params := {}
## As a set, those that are declared or that a node runs.
var actions := {}
## By method, the callback that it serves.
var methods := {}


func _init(file: SpReader, given: SpHost, used_actions: Dictionary) -> void:
	host = given
	definitions = SpKeyDefinition.read_keys(file, SpKeyDefinition.IN_BLACKBOARD)
	scope = SpScope.new(declare_all(layout, definitions, "").params)
	for name: String in definitions:
		if definitions[name].is_shared:
			shared_keys[name] = definitions[name]
	actions = used_actions.merged(file.object("actions").source)
	var readers := _section(file, "decisions")
	for name: String in readers:
		var params := SpKeyDefinition.read_keys(
			readers[name], SpKeyDefinition.AS_PARAMETER, definitions
		)
		var keys: Dictionary[String, SpKey] = {}
		for param: String in params:
			keys[param] = SpKey.new(params[param], params[param].initial)
		var formulas := SpFormulaCompiler.new(
			scope.with_params(layout, params, keys), layout, actions
		)
		decisions[name] = SpDecision.new(name, readers[name], formulas, host, null, params)
	readers = _section(file, "actions")
	for name: String in readers:
		action_params[name] = SpKeyDefinition.read_all(readers[name], "params")
	readers = _section(file, "conditions")
	for name: String in readers:
		condition_params[name] = SpKeyDefinition.read_all(readers[name], "params")
	trees = _section(file, "trees")
	for name: String in trees:
		tree_params[name] = SpKeyDefinition.read_keys(
			trees[name], SpKeyDefinition.AS_PARAMETER, definitions
		)


## Gives keys their places, and a scope with them as its parameters.
func declare_all(
	into: SpLayout, params: Dictionary[String, SpKeyDefinition], prefix: String
) -> SpScope:
	var keys: Dictionary[String, SpKey] = {}
	for name: String in params:
		keys[name] = SpScope.declare(into, prefix + name, params[name])
	return scope.with_params(into, params, keys)


func _section(file: SpReader, section: String) -> Dictionary[String, SpReader]:
	var readers := file.section(section)
	for fields: SpReader in readers.values():
		fields.allow(["note"])
	return readers
