extends "key.gd"
## A key in the agent's own arrays.

const SpFormula := preload("../formulas/formula.gd")
const SpValues := preload("../format/values.gd")

## Whether any tree asks when it changed. If not, its cell can be written in place.
var is_timed := false

var _index: int
var _is_number: bool


## A `constant` that a subtree node binds is shared by all agents. A starting value is copied.
func _init(
	layout: SpLayout, name: String, of: SpKeyDefinition, owner: String, constant: SpFormula = null
) -> void:
	super(of)
	var initial: Variant = constant.literal if constant else of.initial
	if of.of != null:
		initial = SpValues.identity_of(initial)
	slot = layout.add(SpSlot.KEY, name, owner, of.lives_in_cell(), initial)
	slot.definition = of
	is_writable = true
	_index = slot.index
	_is_number = of.type == "number"
	if slot.is_cell:
		cell = _index
	elif not constant and SpValues.is_container(initial):
		layout.copied.append(_index)


func read(state: SpState) -> Variant:
	if _is_number:
		return state.cells[cell]
	if cell >= 0:
		return state.cells[cell] == 1.0
	return SpValues.living(state.objects[_index])


func write(state: SpState, value: Variant, is_trial := false) -> void:
	if definition.of != null:
		value = SpValues.identity_of(value)
	if is_timed and not is_trial and definition.differ(read(state), value):
		var time_cell: int = state.layout.change_cells.get(slot.name, -1)
		if time_cell >= 0:
			state.cells[time_cell] = state.now()
	if cell >= 0:
		state.cells[cell] = float(value)
	else:
		state.objects[_index] = value


func time_changes(layout: SpLayout) -> int:
	is_timed = true
	if slot.name not in layout.change_cells:
		layout.change_cells[slot.name] = layout.time(slot.name + ":changedAt", slot.owner)
	return layout.change_cells[slot.name]
