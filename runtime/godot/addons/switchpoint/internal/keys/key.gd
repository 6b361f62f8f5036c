extends RefCounted
## A name that formulas can read. By itself it is a constant, as a decision's parameter may be.

const SpKey := preload("key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLayout := preload("../state/layout.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")

var definition: SpKeyDefinition
## Where a snapshot has it. A formula and a constant have none.
var slot: SpSlot
## Where a number or a boolean can be read in place, or -1.
var cell := -1
var is_writable := false
## Whether `since` can ask when it changed.
var can_be_timed := true

var _constant: Variant


func _init(of: SpKeyDefinition, constant: Variant = null) -> void:
	definition = of
	_constant = constant


func read(_state: SpState) -> Variant:
	return _constant


## What a target keeps, even while its list lacks the record.
func held(state: SpState) -> Variant:
	return read(state)


## Takes a value as the runtime holds it. A trial will be taken back, so `since` ignores it.
func write(_state: SpState, _value: Variant, _is_trial := false) -> void:
	pass


## The key that a write really goes to.
func origin() -> SpKey:
	return self


## Has agents of a layout note when it changes. Gives the cell for `changed_at`.
func time_changes(_layout: SpLayout) -> int:
	return -1


func changed_at(state: SpState, time_cell: int) -> float:
	return state.cells[time_cell] if time_cell >= 0 else SpState.IDLE


## Why the game cannot set it to a value, or "".
func refusal(name: String, value: Variant) -> String:
	if not is_writable:
		return why_read_only(name)
	var wrong := definition.mismatch(value)
	return 'The value for "%s" %s.' % [name, wrong] if wrong else ""


func why_read_only(name: String) -> String:
	if definition.type == "event":
		return '"%s" is an event, so it is sent and not set.' % name
	return '"%s" is bound to a formula, so it cannot be set.' % name
