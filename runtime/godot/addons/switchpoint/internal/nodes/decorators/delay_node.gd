extends "../tree_node.gd"
## Running until the time has passed. From then on, it answers as its child does.

const SpNodeNumber := preload("../parts/node_number.gd")

var _seconds: SpNodeNumber
var _end_cell: int


func build(tree: SpBuild) -> void:
	_seconds = SpNodeNumber.seconds(tree, place)
	_end_cell = tree.time(place, "endsAt")
	_track_child(tree)


func tick(state: SpState) -> int:
	if state.cells[_end_cell] == IDLE:
		state.cells[_end_cell] = state.now() + _seconds.read(state)
	if not state.has_passed(state.cells[_end_cell]):
		return RUNNING
	var status := note(state, 0, children[0].tick(state))
	if status != RUNNING:
		after_halt(state)
	return status


func after_halt(state: SpState) -> void:
	state.cells[_end_cell] = IDLE
