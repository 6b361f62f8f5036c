extends "key.gd"
## A key that is true from the start of the first tick after it is sent to the start of the next.
## With an owner it is one subtree's own, and the group never hears of it.

## The cell that says how many times it has arrived.
var count_cell: int
var arrival_cell: int

var _waiting_cell: int
## A group only counts what is sent, so sending costs the same however large it is.
var _heard_cell: int


func _init(layout: SpLayout, name: String, of: SpKeyDefinition, owner: String) -> void:
	super(of)
	slot = layout.add(SpSlot.KEY, name, owner, true, 0.0)
	slot.definition = of
	cell = slot.index
	_waiting_cell = layout.counter(name + ":waiting", owner, 1)
	count_cell = layout.counter(name + ":count", owner)
	arrival_cell = layout.time(name + ":arrivedAt", owner)
	_heard_cell = layout.scratch()
	layout.on_join.append(_join)
	layout.on_catch_up.append(_catch_up)
	layout.on_tick.append(_begin_tick)


func read(state: SpState) -> Variant:
	return state.cells[cell] == 1.0


func time_changes(_layout: SpLayout) -> int:
	return arrival_cell


## Raises it at the agent's next tick, and a shared one at every member's.
func send(state: SpState) -> void:
	state.cells[_waiting_cell] = 1.0
	if definition.is_shared:
		send_to_others(state)


func send_to_others(state: SpState) -> void:
	if _reaches_group(state):
		state.group.sent[slot.name] += 1
		state.cells[_heard_cell] += 1.0


func _reaches_group(state: SpState) -> bool:
	return state.group != null and slot.owner.is_empty()


func _join(state: SpState) -> void:
	if _reaches_group(state):
		state.cells[_heard_cell] = state.group.sent.get_or_add(slot.name, 0)


func _catch_up(state: SpState) -> void:
	if _reaches_group(state) and state.cells[_heard_cell] != state.group.sent[slot.name]:
		state.cells[_waiting_cell] = 1.0
		state.cells[_heard_cell] = state.group.sent[slot.name]


func _begin_tick(state: SpState, _before: float) -> void:
	_catch_up(state)
	var cells := state.cells
	cells[cell] = cells[_waiting_cell]
	if cells[cell] == 1.0:
		cells[_waiting_cell] = 0.0
		cells[count_cell] += 1.0
		cells[arrival_cell] = cells[SpState.TIME]
