extends "../tree_node.gd"
## Answers as its child does until the time has passed. Then it halts it, unticked, and fails.

const SpNodeNumber := preload("../parts/node_number.gd")

var _seconds: SpNodeNumber
var _since_cell: int


func build(tree: SpBuild) -> void:
	_seconds = SpNodeNumber.seconds(tree, place).held(tree, place)
	_since_cell = tree.time(place, "since")


func tick(state: SpState) -> int:
	var is_running := state.cells[_since_cell] != IDLE
	var start := state.cells[_since_cell] if is_running else state.now()
	var status := FAILURE
	if not state.has_passed(start + _seconds.read(state)):
		status = children[0].tick(state)
	elif is_running:
		halt_child(state)
	if status == RUNNING:
		state.cells[_since_cell] = start
	else:
		after_halt(state)
	return status


func after_halt(state: SpState) -> void:
	state.cells[_since_cell] = IDLE
	_seconds.release(state)
