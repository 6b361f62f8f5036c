extends "../tree_node.gd"
## Repeat and retry. They run at most one round a tick, so that no tick can loop for ever.

const SpNodeNumber := preload("../parts/node_number.gd")
const SpReader := preload("../../format/reader.gd")

var _most: SpNodeNumber
## The child's result that ends the loop early, or RUNNING where none does.
var _stop_on: int
var _at_limit: int
var _rounds_cell: int


func build(tree: SpBuild) -> void:
	var fields := place.fields
	if place.type == "repeat":
		_most = SpNodeNumber.new(tree, place, fields, "count", INF, SpReader.WHOLE)
		_stop_on = RUNNING if fields.flag("ignoreFailure") else FAILURE
		_at_limit = SUCCESS
	else:
		_most = SpNodeNumber.new(tree, place, fields, "attempts", INF, SpReader.WHOLE_POSITIVE)
		_stop_on = SUCCESS
		_at_limit = FAILURE
	_most.held(tree, place)
	_track_child(tree)
	_rounds_cell = tree.counter(place, "rounds")


func tick(state: SpState) -> int:
	var limit := _most.read(state)
	var status := _at_limit if limit == 0.0 else note(state, 0, children[0].tick(state))
	if status == RUNNING:
		return status
	if status != _stop_on:
		state.cells[_rounds_cell] += 1.0
		if state.cells[_rounds_cell] < limit:
			return RUNNING
	halt(state)
	return status if status == _stop_on else _at_limit


func after_halt(state: SpState) -> void:
	state.cells[_rounds_cell] = 0.0
	_most.release(state)
