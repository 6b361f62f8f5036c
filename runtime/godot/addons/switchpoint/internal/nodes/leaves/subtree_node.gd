extends "../tree_node.gd"
## Runs another tree, which has its own state for each use. Without `memory`, each run starts from
## the constants. The compiler gives it that tree's root as its child.

const SpKey := preload("../../keys/key.gd")
const SpScope := preload("../../keys/scope.gd")

## Of the tree that it runs.
var scope: SpScope

var _constants: Dictionary[SpKey, Variant] = {}


func build(tree: SpBuild) -> void:
	var fields := place.fields
	fields.require("tree")
	var name := fields.text("tree")
	if name not in tree.declared.trees:
		fields.report(SpValues.unknown("tree", name), ["tree"])
		return
	scope = tree.bind(place, tree.declared.tree_params[name], true)
	if fields.flag("memory"):
		return
	var bind := fields.object("bind")
	for param: String in bind.source:
		if not bind.is_formula(param) and not fields.problem():
			var key := scope.params[param]
			_constants[key] = key.definition.from_json(bind.raw(param), true)


func tick(state: SpState) -> int:
	var status := children[0].tick(state)
	if status != RUNNING and _constants:
		after_halt(state)
	return status


func after_halt(state: SpState) -> void:
	for key: SpKey in _constants:
		key.write(state, _constants[key])
