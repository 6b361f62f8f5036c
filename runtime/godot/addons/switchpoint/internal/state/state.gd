extends RefCounted
## All that differs between two agents of one brain. Compiled nodes and formulas are shared, and
## hold only indexes into these two arrays. Nothing here or in them holds the NPC or the instance,
## since a cycle of references is never freed.

const SpGroupState := preload("../groups/group_state.gd")
const SpLayout := preload("layout.gd")
const SpSlot := preload("slot.gd")

enum { TIME, DELTA, RANDOM }

const IDLE := SpLayout.IDLE
## The seconds since what has never happened.
const NEVER := 1e9
## Sums of deltas drift, so a duration counts as over this many seconds early.
const TOLERANCE := 1e-6
const WORD := 0xFFFFFFFF

## Numbers and booleans.
var cells: PackedFloat64Array
## Texts, vectors, refs, lists and running actions' scratch.
var objects: Array
var layout: SpLayout
## The game's, or one of its own if its tree needs one.
var group: SpGroupState
var npc_id := 0
var instance_id := 0
var tracer: SwitchpointTracer
## The record that formulas read as `it`.
var record: Variant = null
## While a bound formula is read, the values of those that it needs, by key.
var readings: Variant = null
## The branch that a selector or a decision is about to leave. The next action to start halts it.
## It has `halt_child(state)` and `holds(state, serial)`.
var preempt: RefCounted

# The instance's.
var action_started: Signal
var action_stopped: Signal
var choice_changed: Signal


func now() -> float:
	return cells[TIME]


func seconds_since(time: float) -> float:
	return NEVER if time == IDLE else cells[TIME] - time


func has_passed(time: float) -> bool:
	return cells[TIME] >= time - TOLERANCE


func value_in(slot: SpSlot) -> Variant:
	return cells[slot.index] if slot.is_cell else objects[slot.index]


## Whether what a node, timer or decision remembers differs from a new agent's.
func is_set(slot: SpSlot) -> bool:
	if slot.is_cell:
		return cells[slot.index] != layout.cells[slot.index]
	return objects[slot.index] != null


func catch_up() -> void:
	for work: Callable in layout.on_catch_up:
		work.call(self)


## A number from 0 up to 1, by Mulberry32.
func random() -> float:
	var counter := (int(cells[RANDOM]) + 0x6D2B79F5) & WORD
	cells[RANDOM] = counter
	var bits := multiply(counter ^ (counter >> 15), counter | 1)
	bits ^= (bits + multiply(bits ^ (bits >> 7), bits | 61)) & WORD
	return (bits ^ (bits >> 14)) / 4294967296.0


## Draws an index in proportion to its weight, or -1 if no weight is above 0.
func draw_index(weights: PackedFloat64Array) -> int:
	var total := 0.0
	for weight: float in weights:
		total += weight
	var remaining := random() * total
	var drawn := -1
	for index: int in weights.size():
		if not remaining >= 0.0:
			break
		if weights[index] > 0.0:
			drawn = index
		remaining -= weights[index]
	return drawn


## The low 32 bits of a product of two such words, in halves so that nothing overflows.
static func multiply(a: int, b: int) -> int:
	return (a * (b & 0xFFFF) + (((a * (b >> 16)) & 0xFFFF) << 16)) & WORD
