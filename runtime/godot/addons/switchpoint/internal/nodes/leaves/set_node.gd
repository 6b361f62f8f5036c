extends "../tree_node.gd"
## Writes keys and succeeds.

const SpAssignments := preload("../parts/assignments.gd")
const SpKey := preload("../../keys/key.gd")
const SpOwnKey := preload("../../keys/own_key.gd")

var _assignments: SpAssignments
## For each of its keys, the cleanup nodes that write it too.
var _cleanups: Array[Array] = []
## Where it only gives one of the agent's own numbers or booleans a constant, that key.
var _key: SpOwnKey
var _cell: int
var _number: float


func build(tree: SpBuild) -> void:
	_assignments = SpAssignments.new(place.fields, tree.formulas(place.scope))
	for key: SpKey in _assignments.keys:
		_cleanups.append(tree.cleanups_of(key))
	var keys := _assignments.keys
	if keys.size() == 1 and keys[0].cell >= 0 and _assignments.formulas[0].literal != null:
		_key = keys[0]
		_cell = _key.cell
		_number = float(_assignments.formulas[0].literal)


func tick(state: SpState) -> int:
	if state.preempt:
		_halt_what_would_undo(state)
	if _key and not _key.is_timed:
		state.cells[_cell] = _number
	else:
		_assignments.write(state)
	return SUCCESS


## A branch that is about to be left must clean up first, or it would undo what is written now.
func _halt_what_would_undo(state: SpState) -> void:
	var outgoing := state.preempt
	for of_key: Array in _cleanups:
		for cleanup: Array in of_key:
			if state.objects[cleanup[1]] != null and outgoing.holds(state, cleanup[0]):
				outgoing.halt_child(state)
