extends "ordered_node.gd"
## A selector or a sequence in a drawn order, which it keeps while it runs.

const SpWeights := preload("../parts/weights.gd")

var _weights: SpWeights
## Each child's place, from 1. These are saved, and follow the children through an edit.
var _place_cells: PackedInt32Array
var _order_slot: int


func build(tree: SpBuild) -> void:
	super(tree)
	gate = null
	_weights = SpWeights.new(tree, place)
	_place_cells = _cell_per_child(tree)
	_order_slot = tree.layout.scratch_object()


func tick(state: SpState) -> int:
	var reached := int(state.cells[child_cell]) - 1
	var is_before := reached >= 0
	var status := _goes_on_after
	for index: int in _recall(state) if is_before else _draw(state):
		is_before = is_before and index != reached
		if is_before and not _is_redone[index]:
			continue
		if is_before and _halts_first:
			state.preempt = self
		status = note(state, index, children[index].tick(state))
		if is_before and _halts_first:
			state.preempt = null
		if status != _goes_on_after:
			break
	if status != RUNNING:
		halt(state)
	return status


func after_halt(state: SpState) -> void:
	for cell: int in _place_cells:
		state.cells[cell] = 0.0
	state.objects[_order_slot] = null


## Each child waits a random time that its weight shortens, which is the same as drawing by weight
## again and again.
func _draw(state: SpState) -> PackedInt32Array:
	var waits := PackedFloat64Array()
	for weight: float in _weights.read(state):
		var wait := -log(1.0 - state.random())
		waits.append(wait / weight if weight > 0.0 else INF)
	var order := _ordered(waits)
	for turn: int in order.size():
		state.cells[_place_cells[order[turn]]] = turn + 1
	state.objects[_order_slot] = order
	return order


## A child that an edit has added since comes last.
func _recall(state: SpState) -> PackedInt32Array:
	if state.objects[_order_slot] == null:
		var turns := PackedFloat64Array()
		for cell: int in _place_cells:
			turns.append(state.cells[cell] if state.cells[cell] != 0.0 else INF)
		state.objects[_order_slot] = _ordered(turns)
	return state.objects[_order_slot]


## Indexes by their values, the least first. Equal ones stay in order.
func _ordered(values: PackedFloat64Array) -> PackedInt32Array:
	var pairs: Array[Array] = []
	for index: int in values.size():
		pairs.append([values[index], index])
	pairs.sort()
	var order := PackedInt32Array()
	for pair: Array in pairs:
		order.append(pair[1])
	return order
