extends "../tree_node.gd"
## Running until the time since it started has passed. A range is drawn from as it starts.

const SpNodeNumber := preload("../parts/node_number.gd")
const SpOperations := preload("../../formulas/operations.gd")

var _seconds: SpNodeNumber
var _range: Array
var _end_cell: int


func build(tree: SpBuild) -> void:
	if place.fields.raw("seconds") is Array:
		_range = place.fields.pair("seconds", [0.0, 0.0])
		if _range[0] < 0.0 or _range[0] > _range[1]:
			place.fields.report("The shortest wait must be from 0 to the longest.", ["seconds"])
	else:
		_seconds = SpNodeNumber.seconds(tree, place)
	_end_cell = tree.time(place, "endsAt")


func tick(state: SpState) -> int:
	if state.cells[_end_cell] == IDLE:
		state.cells[_end_cell] = state.now() + _duration(state)
	if not state.has_passed(state.cells[_end_cell]):
		return RUNNING
	after_halt(state)
	return SUCCESS


func after_halt(state: SpState) -> void:
	state.cells[_end_cell] = IDLE


func _duration(state: SpState) -> float:
	if _seconds:
		return _seconds.read(state)
	return SpOperations.between(_range[0], _range[1], state.random())
