extends "ordered_node.gd"
## A sequence whose next start is where it last stopped. It has a place only while it is idle.

var _outlasts_halt: bool
var _place_cell: int


func build(tree: SpBuild) -> void:
	super(tree)
	gate = null
	_outlasts_halt = place.fields.text("resume") == "always"
	_place_cell = _cell_for_a_child(tree, "place")


func tick(state: SpState) -> int:
	var cells := state.cells
	var reached := int(cells[child_cell if cells[child_cell] != 0.0 else _place_cell]) - 1
	for index: int in children.size():
		if index < reached and not _is_redone[index]:
			continue
		var status := note(state, index, children[index].tick(state))
		if status == SUCCESS:
			continue
		if status == FAILURE and cells[child_cell] != 0.0:
			halt_child(state)
		cells[_place_cell] = index + 1 if status == FAILURE else 0
		return status
	cells[_place_cell] = 0.0
	return SUCCESS


func take_running(state: SpState) -> Array[SpTreeNode]:
	state.cells[_place_cell] = state.cells[child_cell] if _outlasts_halt else 0.0
	return super(state)
