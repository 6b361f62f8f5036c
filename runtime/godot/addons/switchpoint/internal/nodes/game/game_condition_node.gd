extends "call_node.gd"
## Succeeds when the game's condition is true.


func build(tree: SpBuild) -> void:
	is_condition = true
	if place.fields.has("when"):
		place.fields.report("Test an expression or ask the game, not both.", ["call"])
	_read_call(tree, "condition", "call", "check", tree.declared.condition_params)


func tick(state: SpState) -> int:
	var npc := instance_from_id(state.npc_id)
	if not npc:
		_fail(state, "has no NPC, which has been freed.")
		return FAILURE
	var context := _open(state)
	var answer: Variant = npc.call(_method, context)
	if not _close(state, context):
		return FAILURE
	# A method that awaits gives an object, which must not pass for true.
	if typeof(answer) != TYPE_BOOL:
		_refuse_answer(state, answer, "true or false")
		return FAILURE
	return SUCCESS if answer else FAILURE
