extends RefCounted
## The steps of a formula that read the agent. Each takes its operands off the stack.

const SpKey := preload("../keys/key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpOperations := preload("operations.gd")
const SpState := preload("../state/state.gd")
const SpValues := preload("../format/values.gd")


static func record(state: SpState, _stack: Array) -> Variant:
	return state.record


static func field_of_record(
	state: SpState, _stack: Array, field: SpKeyDefinition, name: String
) -> Variant:
	return field.field_of(state.record, name)


static func field_of_top(
	_state: SpState, stack: Array, field: SpKeyDefinition, name: String
) -> Variant:
	return field.field_of(stack.pop_back(), name)


static func since(state: SpState, _stack: Array, key: SpKey, time_cell: int) -> float:
	return state.seconds_since(key.changed_at(state, time_cell))


static func since_action(state: SpState, _stack: Array, action: String, time_cell: int) -> float:
	# A decision serves every tree, and each has its own nodes.
	for slot: int in state.layout.action_slots.get(action, []):
		if state.objects[slot] != null:
			return 0.0
	return state.seconds_since(state.cells[time_cell])


static func all_claims(state: SpState, stack: Array) -> float:
	var name: String = stack.pop_back()
	return state.group.claims.count_all_others(state.instance_id, name) if state.group else 0


static func claims(state: SpState, stack: Array) -> float:
	var identity: Variant = SpValues.identity_of(stack.pop_back())
	var name: String = stack.pop_back()
	if identity == null or not state.group:
		return 0.0
	return state.group.claims.count_others(state.instance_id, name, identity)


static func random(state: SpState, stack: Array) -> float:
	var to: float = stack.pop_back()
	return SpOperations.between(stack.pop_back(), to, state.random())
