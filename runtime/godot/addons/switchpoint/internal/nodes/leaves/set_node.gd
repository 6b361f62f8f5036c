extends "../tree_node.gd"
## Writes keys and succeeds.

const SpAssignments := preload("../parts/assignments.gd")
const SpKey := preload("../../keys/key.gd")

var _assignments: SpAssignments
## For each of its keys, the cleanup nodes that write it too.
var _cleanups: Array[Array] = []


func build(tree: SpBuild) -> void:
	_assignments = SpAssignments.new(place.fields, tree.formulas(place.scope))
	for key: SpKey in _assignments.keys:
		_cleanups.append(tree.cleanups_of(key))


func tick(state: SpState) -> int:
	if state.preempt:
		_halt_what_would_undo(state)
	_assignments.write(state)
	return SUCCESS


## A branch that is about to be left must clean up first, or it would undo what is written now.
func _halt_what_would_undo(state: SpState) -> void:
	var outgoing := state.preempt
	for of_key: Array in _cleanups:
		for cleanup: Array in of_key:
			if state.objects[cleanup[1]] != null and outgoing.holds(state, cleanup[0]):
				outgoing.halt_child(state)
