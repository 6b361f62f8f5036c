extends RefCounted
## A new try of an option that failed before. Nothing is given up for it until it gets somewhere.

const SpChoice := preload("../../scoring/choice.gd")
const SpDecision := preload("../../scoring/decision.gd")
const SpKey := preload("../../keys/key.gd")
const SpState := preload("../../state/state.gd")
const SpTreeNode := preload("../tree_node.gd")

var _node: SpTreeNode
var _choice: SpChoice
var _into: SpKey
var _before: Variant


func _init(state: SpState, utility: SpTreeNode, decision: SpDecision, choice: SpChoice) -> void:
	_node = utility
	_choice = choice
	if choice.record != null:
		_into = decision.options[choice.option].into
	if _into:
		_before = _into.held(state)
		_into.write(state, choice.record, true)
	if state.tracer:
		decision.report(state, decision.memory.current(state), choice)


func halt_child(state: SpState) -> void:
	end(state, true)


func holds(state: SpState, serial: int) -> bool:
	return _node.holds(state, serial)


func end(state: SpState, is_adopted: bool) -> void:
	var choice := _choice
	if not choice:
		return
	_choice = null
	if _into:
		_into.write(state, _before, true)
	if is_adopted:
		_node.adopt(state, choice, true)
