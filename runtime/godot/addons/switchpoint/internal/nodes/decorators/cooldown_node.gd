extends "../tree_node.gd"
## After its child succeeds (with `end`: also fails or is halted), fails without ticking it until
## the time has passed. A child that is already running may finish, whoever starts a shared timer.

const SpNodeNumber := preload("../parts/node_number.gd")

var _seconds: SpNodeNumber
var _starts_on_any_end: bool
var _ready_cell: int


func build(tree: SpBuild) -> void:
	var fields := place.fields
	_seconds = SpNodeNumber.seconds(tree, place).held(tree, place)
	_starts_on_any_end = fields.choice("startOn", ["success", "end"]) == "end"
	if fields.has("timer"):
		_ready_cell = tree.shared_timer(fields.text("timer"))
	else:
		_ready_cell = tree.time(place, "readyAt")
	_track_child(tree)


func tick(state: SpState) -> int:
	if state.cells[child_cell] == 0.0:
		if not state.has_passed(state.cells[_ready_cell]):
			return FAILURE
		_seconds.read(state)
	var status := note(state, 0, children[0].tick(state))
	if status != RUNNING:
		_end(state, status == SUCCESS or _starts_on_any_end)
	return status


func after_halt(state: SpState) -> void:
	_end(state, _starts_on_any_end)


## A short cooldown does not cut short a long one that shares its timer.
func _end(state: SpState, is_cooling: bool) -> void:
	if is_cooling:
		state.cells[_ready_cell] = maxf(
			state.cells[_ready_cell], state.now() + _seconds.read(state)
		)
	_seconds.release(state)
