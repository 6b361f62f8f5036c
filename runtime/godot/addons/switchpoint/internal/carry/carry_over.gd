extends RefCounted
## What an agent remembered, put into a tree that may have been edited since.

const SpCarryOver := preload("carry_over.gd")
const SpMatching := preload("matching.gd")
const SpOutline := preload("outline.gd")
const SpOutlined := preload("outlined.gd")
const SpRemembered := preload("remembered.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")

var cells: PackedFloat64Array
var objects: Array
## By its former name, the slot that each remembered key and each piece of state went to.
var keys := {}
var state := {}


## `fit(slot, value, former_name)` gives a list of what the slot is to hold, which is empty if
## the value does not fit. A label stays a label.
func _init(remembered: SpRemembered, outline: SpOutline, fit: Callable) -> void:
	var matching := SpMatching.new(remembered, outline)
	var moves: Array[Array] = []
	# The owners that pointed at something that is gone, and the nodes that they no longer run.
	var afresh := {}
	var stranded: Array[SpOutlined] = []
	for slot: SpSlot in outline.layout.slots:
		var name := matching.former_name(slot)
		var section := remembered.keys if slot.kind == SpSlot.KEY else remembered.state
		if name not in section or (name.is_empty() and slot.name):
			continue
		if slot.kind == SpSlot.KEY and remembered.types.get(name, "") != slot.definition.type:
			continue
		for value: Variant in fit.call(slot, section[name], name):
			if slot.kind != SpSlot.CHOICE and slot.kind != SpSlot.NODE:
				moves.append([slot, name, value])
				continue
			var place := matching.place_of(slot, value)
			moves.append([slot, name, place])
			if place < 0:
				afresh[slot.owner] = true
			if place < 0 and slot.is_child_choice() and matching.former_child(slot, value):
				stranded.append(matching.former_child(slot, value))
	while stranded:
		var node: SpOutlined = stranded.pop_back()
		afresh[node.place.instance] = true
		stranded.append_array(node.children)

	cells = outline.layout.cells.duplicate()
	objects = outline.layout.new_objects()
	for move: Array in moves:
		if move[0].owner not in afresh:
			_put(move[0], move[1], move[2])
	if outline.top.is_empty() or not matching.is_kept(outline.top[0].place.instance):
		cells[outline.running_cell] = 0.0


## Halts the running actions, custom nodes and cleanups that a swap loses, and gives what is left.
static func for_swap(agent: SpState, from: SpOutline, to: SpOutline) -> SpCarryOver:
	agent.catch_up()
	var carried := SpCarryOver.new(SpRemembered.of(agent, from), to, _if_it_fits)
	var lost := {}
	for slot: SpSlot in from.layout.slots:
		if slot.kind == SpSlot.ACTION and agent.is_set(slot) and slot.name not in carried.state:
			lost[slot.owner] = slot
	if lost:
		# From the top, since a custom node halts all that runs under it.
		for instance: String in from.nodes:
			if instance in lost and agent.is_set(lost[instance]):
				from.nodes[instance].node.halt(agent)
		# Their callbacks may have set keys.
		agent.catch_up()
		carried = SpCarryOver.new(SpRemembered.of(agent, from), to, _if_it_fits)
	for cell: int in [SpState.TIME, SpState.DELTA, SpState.RANDOM]:
		carried.cells[cell] = agent.cells[cell]
	return carried


static func _if_it_fits(slot: SpSlot, value: Variant, _name: String) -> Array:
	return [] if slot.kind == SpSlot.KEY and slot.definition.mismatch(value) else [value]


func _put(slot: SpSlot, name: String, value: Variant) -> void:
	if slot.is_cell:
		cells[slot.index] = float(value)
	else:
		objects[slot.index] = value
	(keys if slot.kind == SpSlot.KEY else state)[name] = slot
