extends "lifecycle_node.gd"
## Has the game do something. As it starts, it lets a selector halt the branch that it replaces.

## The layout's. A formula that is compiled later may still ask for this action's cell.
var _stop_cells: Dictionary


func build(tree: SpBuild) -> void:
	_read_lifecycle(tree, "action", "action", tree.declared.action_params)
	tree.layout.action_slots.get_or_add(callback, []).append(slot)
	_stop_cells = tree.layout.stop_cells


## The usual case is written out, since each call costs about as much as a node.
func tick(state: SpState) -> int:
	var context := _spare
	var objects := state.objects
	var held: Variant = objects[slot]
	var npc := instance_from_id(state.npc_id)
	if _formula_args or not context or not npc:
		return super(state)
	if held == null:
		if state.preempt or npc.has_method(_start):
			return super(state)
		objects[slot] = STARTED
		state.action_started.emit(callback)
		# Whoever heard that may have used the context, or freed the NPC.
		if context != _spare or not is_instance_valid(npc):
			return super(state)
	elif is_same(held, RESTORED):
		return super(state)
	_spare = null
	context._agent = state
	var answer: Variant = npc.call(_method, context)
	if context._failure or typeof(answer) != TYPE_INT or answer < SUCCESS or answer > RUNNING:
		return _conclude(state, context, answer)
	context._agent = null
	_spare = context
	if answer != RUNNING:
		_finish(state, answer)
	return answer


func after_halt(state: SpState) -> void:
	var had_begun := _has_begun(state)
	if state.objects[slot] != null and callback in _stop_cells:
		state.cells[_stop_cells[callback]] = state.now()
	super(state)
	if had_begun:
		state.action_stopped.emit(callback, RUNNING)


func _begin(state: SpState, is_resumed: bool) -> bool:
	if state.preempt:
		state.preempt.halt_child(state)
	var has_begun := super(state, is_resumed)
	state.action_started.emit(callback)
	return has_begun


func _finish(state: SpState, status: int) -> void:
	if _stop_cells and callback in _stop_cells:
		state.cells[_stop_cells[callback]] = state.now()
	state.objects[slot] = null
	state.action_stopped.emit(callback, status)
