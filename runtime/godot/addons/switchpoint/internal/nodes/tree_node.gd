extends RefCounted
## A compiled node, shared by all agents. By itself it stands for an empty tree, and fails.
##
## GDScript's stack holds 1024 calls and a tree may have 300 levels. So a node calls its child's
## `tick` straight from its own, and halting does not recurse at all.

const SpBuild := preload("../compile/build.gd")
const SpFormula := preload("../formulas/formula.gd")
const SpPlace := preload("../compile/place.gd")
const SpState := preload("../state/state.gd")
const SpTreeNode := preload("tree_node.gd")
const SpValues := preload("../format/values.gd")

const SUCCESS: int = Switchpoint.Status.SUCCESS
const FAILURE: int = Switchpoint.Status.FAILURE
const RUNNING: int = Switchpoint.Status.RUNNING
const IDLE := SpState.IDLE

var place: SpPlace
var children: Array[SpTreeNode] = []
## Of the last node under it.
var last_serial := 0
## Whether it only tests, so that a sequence may tick it again while a later step runs.
var is_condition := false
## Where a node that runs one child at a time keeps which, counting from 1.
var child_cell := -1
## A test of one cell that it makes before all else. While that is false and the node is not
## running, it fails and does nothing, so a selector need not call it.
var gate: SpFormula


## Reads its fields and takes its slots, in the order that snapshots rely on.
func build(_tree: SpBuild) -> void:
	pass


func tick(_state: SpState) -> int:
	return FAILURE


## The first step of a halt. Gives the children to halt, and forgets that they run.
func take_running(state: SpState) -> Array[SpTreeNode]:
	if child_cell < 0:
		return children
	var running := int(state.cells[child_cell])
	state.cells[child_cell] = 0.0
	return children.slice(maxi(running - 1, 0), running)


## The last step of a halt. Leaves it ready to start afresh.
func after_halt(_state: SpState) -> void:
	pass


## Called only while the node is running.
func halt(state: SpState) -> void:
	halt_child(state)
	after_halt(state)


## Halts what runs under it, from left to right and from the inside out.
func halt_child(state: SpState) -> void:
	# A null lies on top of each node whose children have been taken.
	var open := take_running(state).duplicate()
	open.reverse()
	while open:
		var node: SpTreeNode = open[-1]
		if node:
			var running := node.take_running(state)
			open.append(null)
			for index: int in running.size():
				open.append(running[-1 - index])
		else:
			open.pop_back()
			open.pop_back().after_halt(state)


## Whether the node with this serial stands in its running child.
func holds(state: SpState, serial: int) -> bool:
	var running := int(state.cells[child_cell]) - 1
	if running < 0:
		return false
	return serial >= children[running].place.serial and serial <= children[running].last_serial


## Follows a child's tick. If it keeps running, it takes over from any other that was.
func note(state: SpState, index: int, status: int) -> int:
	var running := int(state.cells[child_cell]) - 1
	if status == RUNNING:
		if running >= 0 and running != index:
			halt_child(state)
		state.cells[child_cell] = index + 1
	elif running == index:
		state.cells[child_cell] = 0.0
	return status


func _track_child(tree: SpBuild) -> void:
	child_cell = _cell_for_a_child(tree, "child")


## For one of the children, from 1, or 0 for none. It follows that child through an edit.
func _cell_for_a_child(tree: SpBuild, name: String) -> int:
	var labels := [""]
	for child: SpTreeNode in children:
		labels.append(child.place.id)
	return tree.choice(place, name, labels)


func _cell_per_child(tree: SpBuild, most := SpValues.MAX_SAFE_INTEGER) -> PackedInt32Array:
	var cells := PackedInt32Array()
	for child: SpTreeNode in children:
		cells.append(tree.counter(place, "child:" + child.place.id, most))
	return cells


## By the option or the state that each serves.
func _children_by_case() -> Dictionary[String, SpTreeNode]:
	var by_case: Dictionary[String, SpTreeNode] = {}
	for child: SpTreeNode in children:
		var fields := child.place.fields
		fields.require("case")
		if fields.text("case") in by_case:
			fields.report('"%s" already has a node.' % fields.text("case"), ["case"])
		by_case[fields.text("case")] = child
	return by_case
