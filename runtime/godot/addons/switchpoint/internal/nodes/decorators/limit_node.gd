extends "../tree_node.gd"
## Lets its child succeed or fail `count` times in an agent's life, and then fails. A halt does not
## count.

const SpNodeNumber := preload("../parts/node_number.gd")
const SpReader := preload("../../format/reader.gd")

var _count: SpNodeNumber
var _finished_cell: int


func build(tree: SpBuild) -> void:
	_count = SpNodeNumber.new(tree, place, place.fields, "count", NAN, SpReader.WHOLE)
	_track_child(tree)
	_finished_cell = tree.counter(place, "finished")


func tick(state: SpState) -> int:
	if state.cells[child_cell] == 0.0 and state.cells[_finished_cell] >= _count.read(state):
		return FAILURE
	var status := note(state, 0, children[0].tick(state))
	if status != RUNNING:
		state.cells[_finished_cell] += 1.0
	return status
