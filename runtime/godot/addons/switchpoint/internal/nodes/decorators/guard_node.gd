extends "../tree_node.gd"
## Tests `when` every tick before its child. When it is false, halts the child and fails.

var _test: SpFormula
# Copies of the test's, which are quicker to reach.
var _cell: int
var _low: float
var _high: float


func build(tree: SpBuild) -> void:
	_test = tree.formulas(place.scope).read(place.fields, "when", "boolean")
	gate = _test if _test.cell >= 0 else null
	_cell = _test.cell
	_low = _test.low
	_high = _test.high
	_track_child(tree)


func tick(state: SpState) -> int:
	var cells := state.cells
	if (cells[_cell] >= _low and cells[_cell] <= _high) if _cell >= 0 else _test.evaluate(state):
		var status := children[0].tick(state)
		cells[child_cell] = 1.0 if status == RUNNING else 0.0
		return status
	if cells[child_cell] != 0.0:
		halt_child(state)
	return FAILURE
