extends "../tree_node.gd"
## Picks one child by weight as it starts, and answers as it does. With none to pick, it fails.

const SpWeights := preload("../parts/weights.gd")

var _weights: SpWeights


func build(tree: SpBuild) -> void:
	_weights = SpWeights.new(tree, place)
	_track_child(tree)


func tick(state: SpState) -> int:
	var index := int(state.cells[child_cell]) - 1
	if index < 0:
		index = state.draw_index(_weights.read(state))
	return FAILURE if index < 0 else note(state, index, children[index].tick(state))
