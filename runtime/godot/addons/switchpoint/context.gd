class_name SwitchpointContext
extends RefCounted
## What a callback receives. It is reused, so it is valid only during the call.
##
## A wrong use, such as an unknown key, counts as [method fail].

const SpEventKey := preload("internal/keys/event_key.gd")
const SpHost := preload("internal/state/host.gd")
const SpKey := preload("internal/keys/key.gd")
const SpScope := preload("internal/keys/scope.gd")
const SpState := preload("internal/state/state.gd")
const SpTracedNode := preload("internal/nodes/traced_node.gd")
const SpTreeNode := preload("internal/nodes/tree_node.gd")
const SpValues := preload("internal/format/values.gd")

## The node's arguments, current on each call. Do not change them.
var args: Dictionary
## The seconds that this tick added to the clock.
var delta: float:
	get:
		return _agent.cells[SpState.DELTA] if _is_open() else 0.0
## The action's own scratch, fresh at each start. It is not saved.
var state: Dictionary:
	get:
		if not _is_open() or _slot < 0:
			return {}
		if _agent.objects[_slot] is not Dictionary:
			_agent.objects[_slot] = {}
		return _agent.objects[_slot]
## How many children a custom node has.
var child_count: int:
	get:
		return _children.size()

var _agent: SpState
var _failure := ""
var _scope: SpScope
var _host: SpHost
var _callback: String
var _slot: int
var _children: Array[SpTreeNode]
## Whether each child is running.
var _child_cells: PackedInt32Array
var _may_steer := false
var _ticked := {}


## Reads a key, or a parameter of the node's tree.
func get_key(key: String) -> Variant:
	var found := _find(key)
	return found.definition.to_game(found.read(_agent)) if found else null


## Every node that is ticked after this sees the value.
func set_key(key: String, value: Variant) -> void:
	var found := _find(key)
	var refusal := found.refusal(key, value) if found else ""
	if refusal:
		fail(refusal)
	elif found:
		found.write(_agent, found.definition.from_game(value))


## Makes an event true in the next tick.
func send(event: String) -> void:
	var found := _find(event)
	if found is SpEventKey:
		found.send(_agent)
	elif found:
		fail('"%s" is not an event.' % event)


## Reports an error. When the callback returns, its node is halted and fails, and the tick goes on.
func fail(message: String) -> void:
	if _is_open() and _failure.is_empty():
		_failure = message if message else "It gave no reason."


## Ticks a custom node's child, at most once a tick. One that finished or was halted starts afresh.
func tick_child(index: int) -> Switchpoint.Status:
	if index in _ticked and _may_steer:
		fail("Child %d was ticked twice in one tick." % index)
	if not _can_steer(index):
		return Switchpoint.Status.FAILURE
	_ticked[index] = true
	# A child's callback that got hold of this context must not reach back into the node.
	_may_steer = false
	var child := _children[index]
	var status: int
	# A traced child is unwrapped here, since one more call for each level would overflow the stack.
	if child is SpTracedNode:
		status = child.enter(_agent)
		status = child.exit(
			_agent, child.inner.tick(_agent) if status == SpTracedNode.UNFORCED else status
		)
	else:
		status = child.tick(_agent)
	_agent.cells[_child_cells[index]] = float(status == Switchpoint.Status.RUNNING)
	_may_steer = true
	return status as Switchpoint.Status


## Halts a custom node's child if it is running.
func halt_child(index: int) -> void:
	if _can_steer(index) and _agent.cells[_child_cells[index]] != 0.0:
		_agent.cells[_child_cells[index]] = 0.0
		_may_steer = false
		_children[index].halt(_agent)
		_may_steer = true


func _prepare(
	scope: SpScope, host: SpHost, callback: String, slot: int, children: Array[SpTreeNode]
) -> void:
	_scope = scope
	_host = host
	_callback = callback
	_slot = slot
	_children = children


func _begin_steering() -> void:
	_ticked.clear()
	_may_steer = true


func _can_steer(index: int) -> bool:
	if index < 0 or index >= _children.size():
		fail("There is no child %d. It has %d." % [index, _children.size()])
	elif not _may_steer:
		fail("Only a custom node's own tick can tick or halt a child.")
	return _may_steer and _failure.is_empty()


func _is_open() -> bool:
	if not _agent:
		push_error("A context is valid only during its callback, which cannot await.")
	return _agent != null


func _find(key: String) -> SpKey:
	var found := _scope.find(key) if _is_open() else null
	if found and found.definition.holds_game_objects():
		_host.note_key(_callback, key)
	elif not found and _agent:
		fail(SpValues.unknown("key", key))
	return found
