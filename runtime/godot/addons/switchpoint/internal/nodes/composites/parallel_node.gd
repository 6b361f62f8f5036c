extends "../tree_node.gd"
## Ticks every unfinished child. Succeeds at `succeedOn` successes, and else fails at `failOn`
## failures or when success is out of reach. Halts the rest on finishing.

const SpReader := preload("../../format/reader.gd")

## How far a child has come, as snapshots number it.
enum { UNSTARTED, UNDER_WAY, SUCCEEDED, FAILED }

const PROGRESS := {RUNNING: UNDER_WAY, SUCCESS: SUCCEEDED, FAILURE: FAILED}

var _succeed_on: float
var _fail_on: float
var _cells: PackedInt32Array


func build(tree: SpBuild) -> void:
	_succeed_on = _read_count("succeedOn", children.size())
	_fail_on = _read_count("failOn", 1.0)
	_cells = _cell_per_child(tree, FAILED)


func tick(state: SpState) -> int:
	var cells := state.cells
	var successes := 0
	var failures := 0
	for index: int in _cells.size():
		var cell := _cells[index]
		if cells[cell] <= UNDER_WAY:
			cells[cell] = PROGRESS[children[index].tick(state)]
		successes += int(cells[cell] == SUCCEEDED)
		failures += int(cells[cell] == FAILED)
	var has_failed := failures >= _fail_on or _cells.size() - failures < _succeed_on
	if successes < _succeed_on and not has_failed:
		return RUNNING
	halt_child(state)
	return SUCCESS if successes >= _succeed_on else FAILURE


func take_running(state: SpState) -> Array[SpTreeNode]:
	var running: Array[SpTreeNode] = []
	for index: int in _cells.size():
		if state.cells[_cells[index]] == UNDER_WAY:
			running.append(children[index])
		state.cells[_cells[index]] = UNSTARTED
	return running


func _read_count(name: String, fallback: float) -> float:
	if is_same(place.fields.raw(name), "all"):
		return children.size()
	return place.fields.number(name, fallback, SpReader.WHOLE_POSITIVE)
