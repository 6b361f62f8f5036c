extends RefCounted
## The place that a claim under a utility node was last refused. Its option sits out only until that
## is free, or the holder would take it again before anyone else had asked.

const SpLayout := preload("../../state/layout.gd")
const SpPlace := preload("../../compile/place.gd")
const SpSlot := preload("../../state/slot.gd")
const SpState := preload("../../state/state.gd")
const SpValues := preload("../../format/values.gd")

var serial: int

var _name: String
var _time_cell: int
var _places_cell: int
var _record_slot: int


func _init(layout: SpLayout, place: SpPlace, name: String) -> void:
	var instance := place.instance
	serial = place.serial
	_name = name
	_time_cell = layout.time(instance + ".refusedAt", instance)
	_places_cell = layout.counter(instance + ".refusedOf", instance)
	_record_slot = layout.object(SpSlot.RECORD_ID, instance + ".refusedFor", instance)


func note(state: SpState, record: Variant, places: float) -> void:
	state.cells[_time_cell] = state.now()
	state.cells[_places_cell] = minf(places, SpValues.MAX_SAFE_INTEGER)
	state.objects[_record_slot] = record


## Whether it was refused at that time, and could be had now.
func is_lifted(state: SpState, failed_at: float) -> bool:
	if state.cells[_time_cell] != failed_at:
		return false
	var others := state.group.claims.count_others(
		state.instance_id, _name, state.objects[_record_slot]
	)
	return others < state.cells[_places_cell]
