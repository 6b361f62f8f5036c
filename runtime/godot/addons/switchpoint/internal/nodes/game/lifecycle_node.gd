extends "call_node.gd"
## Calls the game: `start` once, `tick` on that tick and each later one, and `halt` if cut short.
## A callback that fails, or answers with no status, has the node halted, and it fails.

const SpSlot := preload("../../state/slot.gd")

## What its slot holds until a callback asks for the scratch, which then takes their place.
enum {
	STARTED = 1,
	RESTORED,  ## A snapshot says that it is running, and it has not been ticked since.
}

var _start: StringName
var _resume: StringName
var _halt: StringName


func tick(state: SpState) -> int:
	var held: Variant = state.objects[slot]
	if (held == null or is_same(held, RESTORED)) and not _begin(state, held != null):
		return _break_off(state)
	var npc := instance_from_id(state.npc_id)
	if not npc:
		_fail(state, "has no NPC, which has been freed.")
		return _break_off(state)
	var context := _open(state)
	if children:
		context._begin_steering()
	var answer: Variant = npc.call(_method, context)
	context._may_steer = false
	return _conclude(state, context, answer)


func after_halt(state: SpState) -> void:
	if _has_begun(state):
		_call_if_there(state, _halt)
	state.objects[slot] = null


func _read_lifecycle(tree: SpBuild, kind: String, field: String, params: Dictionary) -> void:
	slot = tree.object(place, "running", SpSlot.ACTION)
	_read_call(tree, kind, field, "tick", params)
	_start = SpCallback.method_name("start", callback)
	_resume = SpCallback.method_name("resume", callback)
	_halt = SpCallback.method_name("halt", callback)
	tree.methods[_method] = [_start, _resume, _halt]


## Gives whether it went well.
func _begin(state: SpState, is_resumed: bool) -> bool:
	state.objects[slot] = STARTED
	var npc := instance_from_id(state.npc_id)
	if npc and is_resumed and npc.has_method(_resume):
		return _call_if_there(state, _resume)
	return not npc or not npc.has_method(_start) or _call_if_there(state, _start)


func _conclude(state: SpState, context: SwitchpointContext, answer: Variant) -> int:
	if not _close(state, context):
		return _break_off(state)
	if typeof(answer) != TYPE_INT or answer < SUCCESS or answer > RUNNING:
		_refuse_answer(state, answer, "SUCCESS, FAILURE or RUNNING")
		return _break_off(state)
	if answer != RUNNING:
		_finish(state, answer)
	return answer


func _finish(state: SpState, _status: int) -> void:
	halt_child(state)
	state.objects[slot] = null


func _has_begun(state: SpState) -> bool:
	return state.objects[slot] != null and not is_same(state.objects[slot], RESTORED)


func _break_off(state: SpState) -> int:
	halt(state)
	return FAILURE


func _call_if_there(state: SpState, method: StringName) -> bool:
	var npc := instance_from_id(state.npc_id)
	if not npc or not npc.has_method(method):
		return true
	var context := _open(state)
	npc.call(method, context)
	return _close(state, context)
