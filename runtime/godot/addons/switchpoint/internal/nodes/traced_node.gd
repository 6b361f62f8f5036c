extends "tree_node.gd"
## Tells the tracer of a node. An agent without one runs a copy of the tree that has none of these.

const UNFORCED := 0

var inner: SpTreeNode


func _init(node: SpTreeNode) -> void:
	inner = node
	children = [node]
	place = node.place
	last_serial = node.last_serial
	is_condition = node.is_condition


func tick(state: SpState) -> int:
	var status := enter(state)
	return exit(state, inner.tick(state) if status == UNFORCED else status)


## Gives the result that the tracer forces, if it does.
func enter(state: SpState) -> int:
	if state.tracer:
		state.tracer._enter(place)
	var forced: Variant = state.tracer._force(place, halt.bind(state)) if state.tracer else null
	return forced if is_same(forced, SUCCESS) or is_same(forced, FAILURE) else UNFORCED


func exit(state: SpState, status: int) -> int:
	if state.tracer:
		state.tracer._exit(place, status)
	return status


func after_halt(state: SpState) -> void:
	if state.tracer:
		state.tracer._halt(place)
