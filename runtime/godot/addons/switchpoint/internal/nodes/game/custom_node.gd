extends "lifecycle_node.gd"
## A control node that the game implements. It is called as an action is, and its `tick` ticks and
## halts the children. Those still running are halted as it finishes, and before it is halted.

## Whether each child is running.
var _cells: PackedInt32Array


func build(tree: SpBuild) -> void:
	_cells = _cell_per_child(tree, 1)
	_read_lifecycle(tree, "custom node", "name", {})


func take_running(state: SpState) -> Array[SpTreeNode]:
	var running: Array[SpTreeNode] = []
	for index: int in _cells.size():
		if state.cells[_cells[index]] != 0.0:
			state.cells[_cells[index]] = 0.0
			running.append(children[index])
	return running


func _open(state: SpState) -> SwitchpointContext:
	var context := super(state)
	context._child_cells = _cells
	return context
