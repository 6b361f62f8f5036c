extends RefCounted
## Hands out places in an agent's two arrays, and keeps their starting values.

const SpLayout := preload("layout.gd")
const SpSlot := preload("slot.gd")
const SpValues := preload("../format/values.gd")

## The value of a time cell whose node is not running. The clock is never negative.
const IDLE := -1.0

## Starts with the clock, the last delta and the random state.
var cells := PackedFloat64Array([0.0, 0.0, 0.0])
var objects: Array = []
## The objects of which each agent gets its own copy.
var copied := PackedInt32Array()
var slots: Array[SpSlot] = []
## By slot, the key that it holds, as formulas read it.
var keys := {}
## By a key's name, the cell that says when it changed. Only where a formula asks.
var change_cells := {}
## By action, the slots of the nodes that run it, and the cell for `sinceAction` if one asks.
var action_slots := {}
var stop_cells := {}
## Whether an agent needs a group, if only one of its own.
var needs_group := false
var has_shared_keys := false

# What events, shared keys and claims do apart from any node's tick. Each takes the agent's state.
## The agent has new arrays: it was created, restored or swapped.
var on_join: Array[Callable] = []
## Takes the objects that are no longer the agent's and their group, in place of its state.
var on_leave: Array[Callable] = []
## Brings the agent's slots up to date with its group, before they are saved or swapped.
var on_catch_up: Array[Callable] = []
## Also takes the time from which the clock has just moved on.
var on_tick: Array[Callable] = []


## Keys and decisions come first and are common to all trees. Each tree continues on a fork.
func fork() -> SpLayout:
	var other := SpLayout.new()
	other.cells = cells.duplicate()
	other.objects = objects.duplicate()
	other.copied = copied.duplicate()
	other.slots = slots.duplicate()
	other.keys = keys.duplicate()
	other.change_cells = change_cells.duplicate()
	other.stop_cells = stop_cells.duplicate()
	other.needs_group = needs_group
	other.has_shared_keys = has_shared_keys
	other.on_join = on_join.duplicate()
	other.on_leave = on_leave.duplicate()
	other.on_catch_up = on_catch_up.duplicate()
	other.on_tick = on_tick.duplicate()
	return other


## What a new agent holds beside a copy of `cells`.
func new_objects() -> Array:
	var fresh := objects.duplicate()
	for index: int in copied:
		fresh[index] = SpValues.copy(objects[index])
	return fresh


## A whole number that starts at 0.
func counter(name: String, owner: String, most := SpValues.MAX_SAFE_INTEGER) -> int:
	var slot := add(SpSlot.COUNTER, name, owner, true, 0.0)
	slot.most = most
	return slot.index


## It starts at the first label.
func choice(name: String, owner: String, labels: Array) -> int:
	var slot := add(SpSlot.CHOICE, name, owner, true, 0.0)
	slot.labels = labels
	return slot.index


## A moment on the agent's clock, or IDLE.
func time(name: String, owner := "") -> int:
	return add(SpSlot.TIME, name, owner, true, IDLE).index


func object(kind: int, name: String, owner: String) -> int:
	return add(kind, name, owner, false, null).index


## A cell for what can be worked out again. It has no slot, so a restore or a swap clears it.
func scratch() -> int:
	cells.append(0.0)
	return cells.size() - 1


func scratch_object() -> int:
	objects.append(null)
	return objects.size() - 1


func add(kind: int, name: String, owner: String, is_cell: bool, initial: Variant) -> SpSlot:
	var slot := SpSlot.new()
	slot.kind = kind
	slot.name = name
	slot.owner = owner
	slot.is_cell = is_cell
	slot.index = scratch() if is_cell else scratch_object()
	if is_cell:
		cells[slot.index] = float(initial)
	else:
		objects[slot.index] = initial
	slots.append(slot)
	return slot
