extends "key.gd"
## A ref that reads as its list's present record with the same id, or as unset.

const SpValues := preload("../format/values.gd")

var _ref: SpKey
var _list: SpKey
var _last_place: int


func _init(layout: SpLayout, of: SpKeyDefinition, ref: SpKey, list: SpKey) -> void:
	super(of)
	_ref = ref
	_list = list
	_last_place = layout.scratch()
	slot = ref.slot
	is_writable = ref.is_writable
	can_be_timed = ref.can_be_timed


func read(state: SpState) -> Variant:
	var identity: Variant = SpValues.identity_of(_ref.read(state))
	if identity == null:
		return null
	var records: Array = _list.read(state)
	var guess := int(state.cells[_last_place])
	if guess < records.size() and SpValues.same(SpValues.identity_of(records[guess]), identity):
		return records[guess]
	for place: int in records.size():
		if SpValues.same(SpValues.identity_of(records[place]), identity):
			state.cells[_last_place] = place
			return records[place]
	return null


func held(state: SpState) -> Variant:
	return _ref.held(state)


func write(state: SpState, value: Variant, is_trial := false) -> void:
	_ref.write(state, value, is_trial)


func origin() -> SpKey:
	return _ref.origin()


func sources() -> Array[SpKey]:
	return [_ref, _list]


func time_changes(layout: SpLayout) -> int:
	return _ref.time_changes(layout)


func changed_at(state: SpState, time_cell: int) -> float:
	return _ref.changed_at(state, time_cell)
