extends "../tree_node.gd"
## Tests `when` before its child: every tick, or with `memory` only as it starts. When it is false,
## halts the child and answers `otherwise`.

var _remembers: bool
var _otherwise: int
var _test: SpFormula
# Copies of the test's, which are quicker to reach.
var _cell: int
var _low: float
var _high: float


func build(tree: SpBuild) -> void:
	var fields := place.fields
	_test = tree.formulas(place.scope).read(fields, "when", "boolean")
	_remembers = fields.choice("mode", ["recheck", "memory"]) == "memory"
	var fails := fields.choice("otherwise", ["failure", "success"]) == "failure"
	_otherwise = FAILURE if fails else SUCCESS
	gate = _test if _test.cell >= 0 and fails else null
	_cell = _test.cell
	_low = _test.low
	_high = _test.high
	_track_child(tree)


func tick(state: SpState) -> int:
	var cells := state.cells
	if (
		(_remembers and cells[child_cell] != 0.0)
		or ((cells[_cell] >= _low and cells[_cell] <= _high) if _cell >= 0 else _test.evaluate(state))
	):
		var status := children[0].tick(state)
		cells[child_cell] = 1.0 if status == RUNNING else 0.0
		return status
	if cells[child_cell] != 0.0:
		halt_child(state)
	return _otherwise
