extends "../tree_node.gd"
## Succeeds when its formula is true.

var _test: SpFormula


func build(tree: SpBuild) -> void:
	is_condition = true
	_test = tree.formulas(place.scope).read(place.fields, "when", "boolean")
	gate = _test if _test.cell >= 0 else null


func tick(state: SpState) -> int:
	return SUCCESS if _test.evaluate(state) else FAILURE
