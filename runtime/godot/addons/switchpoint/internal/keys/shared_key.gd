extends "key.gd"
## A key whose value is the group's. The agent's own slot holds a copy only to be saved or swapped,
## and gives the first value to a group that lacks the key.

const SpOwnKey := preload("own_key.gd")
const SpValues := preload("../format/values.gd")

var _own: SpOwnKey
var _link: int


func _init(layout: SpLayout, own: SpOwnKey) -> void:
	super(own.definition)
	_own = own
	_link = layout.scratch_object()
	slot = own.slot
	is_writable = true
	layout.needs_group = true
	layout.has_shared_keys = true
	layout.on_join.append(_join)
	layout.on_catch_up.append(_catch_up)


func read(state: SpState) -> Variant:
	return SpValues.living(state.objects[_link].value)


func write(state: SpState, value: Variant, is_trial := false) -> void:
	state.objects[_link].write(definition, value, is_trial)


## Members have clocks of their own, so each notes a change as it comes to know of it. The cell
## after the time's holds the count of changes that it has seen.
func time_changes(layout: SpLayout) -> int:
	if slot.name not in layout.change_cells:
		var time_cell := layout.time(slot.name + ":changedAt")
		layout.scratch()
		layout.change_cells[slot.name] = time_cell
		layout.on_join.append(_see_all.bind(time_cell))
		layout.on_catch_up.append(changed_at.bind(time_cell))
		layout.on_tick.append(_notice.bind(time_cell))
	return layout.change_cells[slot.name]


func changed_at(state: SpState, time_cell: int) -> float:
	_notice(state, state.now(), time_cell)
	return state.cells[time_cell]


func _notice(state: SpState, time: float, time_cell: int) -> void:
	if state.cells[time_cell + 1] != state.objects[_link].changes:
		state.cells[time_cell] = time
		_see_all(state, time_cell)


func _see_all(state: SpState, time_cell: int) -> void:
	state.cells[time_cell + 1] = state.objects[_link].changes


func _join(state: SpState) -> void:
	state.objects[_link] = state.group.shared_value(slot.name, _own.read(state))


func _catch_up(state: SpState) -> void:
	_own.write(state, read(state))
