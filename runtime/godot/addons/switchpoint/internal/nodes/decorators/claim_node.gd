extends "../tree_node.gd"
## Takes one of the group's `max` places as it starts, or fails, and gives it back as its child
## ends. With `per`, the places are those of the record that the key holds at the start.

const SpGroupState := preload("../../groups/group_state.gd")
const SpKey := preload("../../keys/key.gd")
const SpNodeNumber := preload("../parts/node_number.gd")
const SpReader := preload("../../format/reader.gd")
const SpRefusal := preload("../parts/refusal.gd")
const SpSlot := preload("../../state/slot.gd")
const SpTicket := preload("../../groups/ticket.gd")

var _name: String
var _most: SpNodeNumber
var _per: SpKey
var _record_slot: int
var _ticket_slot: int
var _refusal: SpRefusal


func build(tree: SpBuild) -> void:
	var fields := place.fields
	_name = fields.required_text("name")
	_most = SpNodeNumber.new(tree, place, fields, "max", 1.0, SpReader.WHOLE).held(tree, place)
	_per = place.scope.read_key(fields, "per", "ref")
	_track_child(tree)
	_record_slot = tree.object(place, "record", SpSlot.RECORD_ID)
	_ticket_slot = tree.layout.scratch_object()
	var above := place.parent
	while above and above.type != "utility":
		above = above.parent
	if above:
		_refusal = SpRefusal.new(tree.layout, place, _name)
		tree.refusals.append(_refusal)
	tree.layout.needs_group = true
	tree.layout.on_join.append(_join)
	tree.layout.on_leave.append(_leave)


func tick(state: SpState) -> int:
	if state.objects[_ticket_slot] == null:
		_take(state, false)
	var ticket: SpTicket = state.objects[_ticket_slot]
	var status := note(state, 0, children[0].tick(state)) if ticket and ticket.is_held else FAILURE
	if status != RUNNING:
		halt(state)
	return status


func after_halt(state: SpState) -> void:
	_leave(state.objects, state.group)
	_most.release(state)


## A record without an id is not saved, and is then taken from the key again.
func _take(state: SpState, may_wait: bool) -> void:
	var claims := state.group.claims
	if _per and state.objects[_record_slot] == null:
		state.objects[_record_slot] = SpValues.identity_of(_per.read(state))
	var record: Variant = state.objects[_record_slot]
	var places := 0.0 if _per and record == null else _most.read(state)
	var is_taken := claims.count_others(state.instance_id, _name, record) < places
	if is_taken or may_wait:
		state.objects[_ticket_slot] = claims.take(state.instance_id, _name, record, places)
	elif _refusal:
		_refusal.note(state, record, places)
	if may_wait or not state.tracer:
		return
	var holders: Array = []
	for holder: int in claims.holders_of(_name, record):
		if holder != state.instance_id:
			holders.append(instance_from_id(holder))
	var trace := {
		"name": _name, "record": record, "max": places, "is_taken": is_taken, "holders": holders
	}
	state.tracer._claim(place, trace)


func _join(state: SpState) -> void:
	if state.cells[child_cell] != 0.0:
		_take(state, true)


func _leave(objects: Array, group: SpGroupState) -> void:
	if objects[_ticket_slot] != null:
		group.claims.give_back(objects[_ticket_slot])
	objects[_ticket_slot] = null
	objects[_record_slot] = null
