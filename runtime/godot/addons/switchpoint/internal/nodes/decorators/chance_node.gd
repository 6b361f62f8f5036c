extends "../tree_node.gd"
## Draws once as it starts, and then answers as its child does, or fails.

const SpNodeNumber := preload("../parts/node_number.gd")
const SpReader := preload("../../format/reader.gd")

var _probability: SpNodeNumber


func build(tree: SpBuild) -> void:
	_probability = SpNodeNumber.new(
		tree, place, place.fields, "probability", NAN, SpReader.FRACTION
	)
	_track_child(tree)


func tick(state: SpState) -> int:
	# The formula comes first, since it may draw too.
	if state.cells[child_cell] == 0.0 and _probability.read(state) <= state.random():
		return FAILURE
	return note(state, 0, children[0].tick(state))
