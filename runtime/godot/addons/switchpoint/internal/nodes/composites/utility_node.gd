extends "../tree_node.gd"
## Decides every tick, halts the old child if the option or its record changed, and answers as the
## chosen option's child does. If that fails, it may decide again without it. With no choice, it
## fails.

const SpChoice := preload("../../scoring/choice.gd")
const SpDecision := preload("../../scoring/decision.gd")
const SpDecisionMemory := preload("../../scoring/decision_memory.gd")
const SpOption := preload("../../scoring/option.gd")
const SpRefusal := preload("../parts/refusal.gd")
const SpTrial := preload("../parts/trial.gd")

const NONE := SpDecision.NONE

## With this node's parameters bound.
var decision: SpDecision

var _memory: SpDecisionMemory
## The game or another node may change the record between this node's ticks.
var _seen_changes_cell := NONE
## By child, the claims under it.
var _refusals := {}


func build(tree: SpBuild) -> void:
	var fields := place.fields
	fields.require("decision")
	decision = tree.declared.decisions.get(fields.text("decision"))
	if not decision:
		fields.report(SpValues.unknown("decision", fields.text("decision")), ["decision"])
		return
	_memory = decision.memory
	var scope := tree.bind(place, decision.params, false)
	if scope.params:
		var host := tree.declared.host
		decision = SpDecision.new(
			decision.name, decision.fields, tree.formulas(scope), host, _memory, decision.params
		)
	_find_refusals(tree.refusals)
	_order_by_option()
	_track_child(tree)
	if _memory.changes_cell != NONE:
		_seen_changes_cell = tree.counter(place, "changes")


func tick(state: SpState) -> int:
	state.cells[_memory.node_cell] = place.serial
	var failed := {}
	var status := FAILURE
	while true:
		var choice := decision.weigh(state, self, failed)
		var option := choice.option
		var running := int(state.cells[child_cell]) - 1
		var is_other := option != NONE and running != NONE and option != running
		if is_other and _memory.failed_at(state, option) != IDLE:
			var trial := SpTrial.new(state, self, decision, choice)
			state.preempt = trial
			status = children[option].tick(state)
			state.preempt = null
			trial.end(state, status != FAILURE)
		else:
			adopt(state, choice, false)
			if option == NONE:
				return FAILURE
			status = children[option].tick(state)
		_memory.note_child(state, option, note(state, option, status))
		if status != FAILURE or not decision.tries_next:
			break
		failed[option] = true
	return status


## A halted node clears the choice, unless another node has taken the decision over.
func after_halt(state: SpState) -> void:
	if state.cells[_memory.node_cell] == place.serial:
		_memory.choose(state, NONE)


func adopt(state: SpState, choice: SpChoice, is_reported: bool) -> void:
	decision.adopt(state, choice, self, is_reported)
	if _seen_changes_cell != NONE:
		state.cells[_seen_changes_cell] = state.cells[_memory.changes_cell]


## Whether its running child was started for another option, or for another record.
func is_outdated(state: SpState, option: int) -> bool:
	var cells := state.cells
	if option != int(cells[child_cell]) - 1:
		return true
	return _seen_changes_cell != NONE and cells[_seen_changes_cell] != cells[_memory.changes_cell]


## Whether an option failed for want of a place that is free now.
func may_retry_early(state: SpState, option: int) -> bool:
	for refusal: SpRefusal in _refusals[children[option]]:
		if refusal.is_lifted(state, _memory.failed_at(state, option)):
			return true
	return false


## Those under this node are the last that were compiled.
func _find_refusals(all: Array[SpRefusal]) -> void:
	var end := all.size()
	for index: int in range(children.size() - 1, -1, -1):
		var start := end
		while start > 0 and all[start - 1].serial >= children[index].place.serial:
			start -= 1
		_refusals[children[index]] = all.slice(start, end)
		end = start


func _order_by_option() -> void:
	var by_case := _children_by_case()
	for id: String in by_case:
		if id not in decision.by_id:
			by_case[id].place.fields.report(SpValues.unknown("option", id), ["case"])
	children.clear()
	for option: SpOption in decision.options:
		if option.id in by_case:
			children.append(by_case[option.id])
		else:
			place.fields.report('The option "%s" has no node to run.' % option.id)
