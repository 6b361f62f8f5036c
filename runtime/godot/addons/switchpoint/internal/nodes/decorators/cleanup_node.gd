extends "../tree_node.gd"
## Answers as its child does, and writes its keys once when the child finishes or is halted.

const SpAssignments := preload("../parts/assignments.gd")
const SpKey := preload("../../keys/key.gd")
const SpSlot := preload("../../state/slot.gd")

var _assignments: SpAssignments
var _slot: int


func build(tree: SpBuild) -> void:
	_assignments = SpAssignments.new(place.fields, tree.formulas(place.scope))
	_track_child(tree)
	# As an action's, so that a swap which removes this node halts it.
	_slot = tree.object(place, "running", SpSlot.ACTION)
	for key: SpKey in _assignments.keys:
		tree.cleanups_of(key).append([place.serial, _slot])


func tick(state: SpState) -> int:
	state.objects[_slot] = true
	var status := note(state, 0, children[0].tick(state))
	if status != RUNNING:
		after_halt(state)
	return status


func after_halt(state: SpState) -> void:
	if state.objects[_slot] != null:
		state.objects[_slot] = null
		_assignments.write(state)
