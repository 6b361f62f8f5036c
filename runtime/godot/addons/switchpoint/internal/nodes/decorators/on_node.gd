extends "../tree_node.gd"
## Fails unless its event is true, or came `within` some seconds and has not been answered by this
## node. Then it runs its child to the end. An event that comes meanwhile is answered by `again`.

const SpEventKey := preload("../../keys/event_key.gd")
const SpReader := preload("../../format/reader.gd")

var _event: SpEventKey
var _within: float
var _restarts: bool
var _answered_cell: int


func build(tree: SpBuild) -> void:
	var fields := place.fields
	fields.require("event")
	_event = place.scope.read_key(fields, "event", "event") as SpEventKey
	_within = fields.number("within", 0.0, SpReader.NOT_NEGATIVE)
	_restarts = fields.choice("again", ["ignore", "restart"]) == "restart"
	_track_child(tree)
	_answered_cell = tree.counter(place, "answered")


func tick(state: SpState) -> int:
	var cells := state.cells
	if cells[_event.cell] == 1.0 or (_within > 0.0 and _is_still_due(cells)):
		cells[_answered_cell] = cells[_event.count_cell]
		if _restarts:
			halt_child(state)
	elif cells[child_cell] == 0.0:
		return FAILURE
	return note(state, 0, children[0].tick(state))


func _is_still_due(cells: PackedFloat64Array) -> bool:
	var arrived_at := cells[_event.arrival_cell]
	if cells[_answered_cell] == cells[_event.count_cell] or arrived_at == IDLE:
		return false
	return cells[SpState.TIME] <= arrived_at + _within + SpState.TOLERANCE
