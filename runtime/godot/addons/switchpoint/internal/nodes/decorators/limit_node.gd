extends "../tree_node.gd"
## Lets its child finish `count` times in an agent's life, in the ways that it `counts`, and then
## answers `otherwise`. A halt does not count.

const SpNodeNumber := preload("../parts/node_number.gd")
const SpReader := preload("../../format/reader.gd")

var _count: SpNodeNumber
var _counts: String
var _otherwise: int
var _finished_cell: int
## Only one that answers as its child last did has it.
var _succeeded_cell := -1


func build(tree: SpBuild) -> void:
	_count = SpNodeNumber.new(tree, place, place.fields, "count", NAN, SpReader.WHOLE)
	_counts = place.fields.choice("counts", ["both", "successes", "failures"])
	var otherwise := place.fields.choice("otherwise", ["failure", "success", "last"])
	_otherwise = SUCCESS if otherwise == "success" else FAILURE
	_track_child(tree)
	_finished_cell = tree.counter(place, "finished")
	if otherwise == "last":
		_succeeded_cell = tree.counter(place, "succeeded", 1.0)


func tick(state: SpState) -> int:
	if state.cells[child_cell] == 0.0 and state.cells[_finished_cell] >= _count.read(state):
		var has_succeeded := _succeeded_cell >= 0 and state.cells[_succeeded_cell] != 0.0
		return SUCCESS if has_succeeded else _otherwise
	var status := note(state, 0, children[0].tick(state))
	if status == RUNNING:
		return status
	if _counts != ("failures" if status == SUCCESS else "successes"):
		state.cells[_finished_cell] += 1.0
	if _succeeded_cell >= 0:
		state.cells[_succeeded_cell] = float(status == SUCCESS)
	return status
