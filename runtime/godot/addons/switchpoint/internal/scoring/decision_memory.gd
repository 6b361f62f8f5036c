extends RefCounted
## What each agent remembers of one decision between ticks.

const SpLayout := preload("../state/layout.gd")
const SpOption := preload("option.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")
const SpValues := preload("../format/values.gd")

## How far the current option's child has come.
enum { CHOSEN, RUNNING, FINISHED }

const NONE := -1

var since_cell: int
var progress_cell: int
## The serial of the utility node that last decided.
var node_cell: int
## Counts the changes of record, so that a node can tell that its child was started for an earlier
## one. NONE where no option has records.
var changes_cell := NONE

var _decision: String
var _labels: Array = [""]
var _current_cell: int
## The current record is known by its id, or else by its place from 1.
var _id_slot: int
var _place_cell: int
var _cooldowns := PackedFloat64Array()
var _cooldown_cells := PackedInt32Array()
## When each option last failed, until its child does better. Empty if failing changes nothing.
var _failure_cells := PackedInt32Array()
var _retry_after: float


func _init(
	layout: SpLayout, decision: String, options: Array[SpOption], sits_out: bool, retry_after: float
) -> void:
	var name := "decision:" + decision
	var has_records := false
	_decision = decision
	_retry_after = retry_after
	for option: SpOption in options:
		_labels.append(option.id)
		_cooldowns.append(option.cooldown)
		has_records = has_records or option.each != null
	_current_cell = layout.choice(name + ".current", name, _labels)
	since_cell = layout.time(name + ".since", name)
	progress_cell = layout.counter(name + ".progress", name, FINISHED)
	node_cell = layout.add(SpSlot.NODE, name + ".node", name, true, 0.0).index
	if has_records:
		_id_slot = layout.object(SpSlot.RECORD_ID, name + ".record", name)
		_place_cell = layout.counter(name + ".place", name)
		changes_cell = layout.counter(name + ".changes", name)
	for option: SpOption in options:
		var cools := option.cooldown > 0.0
		_cooldown_cells.append(layout.time("%s.%s.readyAt" % [name, option.id]) if cools else NONE)
	if sits_out:
		for option: SpOption in options:
			_failure_cells.append(layout.time("%s.%s.failedAt" % [name, option.id]))


## "" for NONE.
func id_of(option: int) -> String:
	return _labels[option + 1]


func current(state: SpState) -> int:
	return int(state.cells[_current_cell]) - 1


func is_current_record(state: SpState, record: Variant, place: int) -> bool:
	var id: Variant = SpValues.id_of(record)
	if id == null:
		return state.cells[_place_cell] == place + 1
	return SpValues.same(state.objects[_id_slot], id)


## Follows `choose`. Another record is another choice, but its option does not cool down.
func choose_record(state: SpState, record: Variant, place: int) -> void:
	if is_current_record(state, record, place):
		return
	var id: Variant = SpValues.id_of(record)
	state.objects[_id_slot] = id
	state.cells[_place_cell] = place + 1 if id == null else 0
	state.cells[changes_cell] += 1.0
	state.cells[since_cell] = state.now()
	state.cells[progress_cell] = CHOSEN


func is_cooling(state: SpState, option: int) -> bool:
	var cell := _cooldown_cells[option]
	return cell != NONE and not state.has_passed(state.cells[cell])


## IDLE unless the option's child failed on its latest tick.
func failed_at(state: SpState, option: int) -> float:
	return state.cells[_failure_cells[option]] if _failure_cells else SpState.IDLE


func is_sitting_out(state: SpState, option: int) -> bool:
	var time := state.cells[_failure_cells[option]] if _failure_cells else SpState.IDLE
	return time != SpState.IDLE and not state.has_passed(time + _retry_after)


func choose(state: SpState, option: int) -> void:
	var cells := state.cells
	var previous := int(cells[_current_cell]) - 1
	var had_finished := cells[progress_cell] == FINISHED
	if option != previous or had_finished:
		cells[progress_cell] = CHOSEN
	if option == previous:
		return
	# A finished option's cooldown has been running since it finished.
	if previous != NONE and not had_finished:
		_start_cooldown(state, previous)
	cells[_current_cell] = option + 1
	cells[since_cell] = SpState.IDLE if option == NONE else state.now()
	if changes_cell != NONE:
		state.objects[_id_slot] = null
		cells[_place_cell] = 0.0
	state.choice_changed.emit(_decision, id_of(option))


## Told by a utility node after it ticks an option's child.
func note_child(state: SpState, option: int, status: int) -> void:
	var is_running := status == Switchpoint.Status.RUNNING
	if not is_running:
		_start_cooldown(state, option)
	if _failure_cells:
		var has_failed := status == Switchpoint.Status.FAILURE
		state.cells[_failure_cells[option]] = state.now() if has_failed else SpState.IDLE
	if option == current(state):
		state.cells[progress_cell] = RUNNING if is_running else FINISHED


func _start_cooldown(state: SpState, option: int) -> void:
	if _cooldown_cells[option] != NONE:
		state.cells[_cooldown_cells[option]] = state.now() + _cooldowns[option]
