extends "../tree_node.gd"
## Ticks every unfinished child. Succeeds at `succeedOn` successes, and else fails at `failOn`
## failures or when success is out of reach. Halts the rest on finishing. `decide` says when it
## judges.

const SpReader := preload("../../format/reader.gd")

## How far a child has come, as snapshots number it.
enum { UNSTARTED, UNDER_WAY, SUCCEEDED, FAILED }

const PROGRESS := {RUNNING: UNDER_WAY, SUCCESS: SUCCEEDED, FAILURE: FAILED}

var _succeed_on: float
var _fail_on: float
var _judges_each_child: bool
var _judges_at_end: bool
var _cells: PackedInt32Array


func build(tree: SpBuild) -> void:
	_succeed_on = _read_count("succeedOn", children.size())
	_fail_on = _read_count("failOn", 1.0)
	var decide := place.fields.choice("decide", ["eachTick", "eachChild", "atEnd"])
	_judges_each_child = decide == "eachChild"
	_judges_at_end = decide == "atEnd"
	_cells = _cell_per_child(tree, FAILED)


func tick(state: SpState) -> int:
	var cells := state.cells
	var successes := 0
	var failures := 0
	for cell: int in _cells:
		if cells[cell] > UNDER_WAY:
			successes += int(cells[cell] == SUCCEEDED)
			failures += int(cells[cell] == FAILED)
	for index: int in _cells.size():
		var cell := _cells[index]
		if cells[cell] > UNDER_WAY:
			continue
		var answer := children[index].tick(state)
		cells[cell] = PROGRESS[answer]
		successes += int(answer == SUCCESS)
		failures += int(answer == FAILURE)
		if _judges_each_child and _judge(successes, failures) != RUNNING:
			break
	var status := _judge(successes, failures)
	if status != RUNNING:
		halt_child(state)
	return status


func take_running(state: SpState) -> Array[SpTreeNode]:
	var running: Array[SpTreeNode] = []
	for index: int in _cells.size():
		if state.cells[_cells[index]] == UNDER_WAY:
			running.append(children[index])
		state.cells[_cells[index]] = UNSTARTED
	return running


func _judge(successes: int, failures: int) -> int:
	if _judges_at_end:
		if successes + failures < _cells.size():
			return RUNNING
		return FAILURE if failures >= _fail_on or successes < _succeed_on else SUCCESS
	if successes >= _succeed_on:
		return SUCCESS
	return FAILURE if failures >= _fail_on or _cells.size() - failures < _succeed_on else RUNNING


func _read_count(name: String, fallback: float) -> float:
	if is_same(place.fields.raw(name), "all"):
		return children.size()
	return place.fields.number(name, fallback, SpReader.WHOLE_POSITIVE)
