extends "../tree_node.gd"
## Its children are a test and its branch, again and again, and perhaps a last one for "else".
## `recheck` starts from the first test every tick, and `memory` goes straight to the running child.

var _remembers: bool


func build(tree: SpBuild) -> void:
	_remembers = place.fields.choice("mode", ["recheck", "memory"]) == "memory"
	if children.size() < 2:
		place.fields.report("An If needs at least two children: a test, and its branch.")
	_track_child(tree)


func tick(state: SpState) -> int:
	var reached := int(state.cells[child_cell]) - 1
	var index := maxi(reached, 0) if _remembers else 0
	while index % 2 == 0 and index + 1 < children.size():
		var status := note(state, index, children[index].tick(state))
		if status == RUNNING:
			return status
		if status == FAILURE and reached == index + 1:
			halt_child(state)
		index += 1 if status == SUCCESS else 2
	if index != reached and state.cells[child_cell] != 0.0:
		halt_child(state)
	return note(state, index, children[index].tick(state)) if index < children.size() else FAILURE
