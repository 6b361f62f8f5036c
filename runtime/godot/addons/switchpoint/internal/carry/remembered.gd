extends RefCounted
## An agent's state by name, apart from the layout of its tree.

const SpOutline := preload("outline.gd")
const SpOutlined := preload("outlined.gd")
const SpRemembered := preload("remembered.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")

var keys := {}
var types := {}
## What differs from a new agent's. A choice is given by its label, and a node by its instance.
var state := {}
## By instance, the prints of the root, the nodes that hold state, those that they point at, and all
## between.
var nodes := {}
## Whether every id surely names the same node in the new tree.
var is_unedited := false


static func of(agent: SpState, outline: SpOutline) -> SpRemembered:
	var result := SpRemembered.new()
	var instances := outline.nodes.keys()
	var needed: Array = instances.slice(0, 1)
	var busy_owners := {}
	for slot: SpSlot in outline.layout.slots:
		if slot.kind != SpSlot.KEY and agent.is_set(slot):
			busy_owners[slot.owner] = true
	for slot: SpSlot in outline.layout.slots:
		var value: Variant = agent.value_in(slot)
		if slot.kind == SpSlot.KEY:
			var is_flag := slot.is_cell and slot.definition.type != "number"
			result.keys[slot.name] = value == 1.0 if is_flag else value
			result.types[slot.name] = slot.definition.type
			needed.append(slot.owner)
			continue
		# A running machine names even its first state, since an edit may put another first.
		var is_state: bool = slot.kind == SpSlot.CHOICE and slot.labels[0] != ""
		if not agent.is_set(slot) and not (is_state and slot.owner in busy_owners):
			continue
		if slot.kind == SpSlot.CHOICE:
			value = slot.labels[int(value)]
		elif slot.kind == SpSlot.NODE:
			value = instances[int(value) - 1]
			needed.append(value)
		result.state[slot.name] = value
		needed.append(slot.owner)
		var child: String = value if slot.is_child_choice() else slot.counted_child()
		if child:
			needed.append(child_instance(slot.owner, outline.nodes[slot.owner].place.id, child))
	result._describe(needed, outline)
	return result


## Names a child of a node that is no subtree.
static func child_instance(parent: String, parent_id: String, id: String) -> String:
	return parent.trim_suffix(parent_id) + id


func _describe(needed: Array, outline: SpOutline) -> void:
	var by_serial := {}
	for instance: String in needed:
		var node: SpOutlined = outline.nodes.get(instance)
		while node and node.serial not in by_serial:
			by_serial[node.serial] = node
			node = outline.nodes.get(node.parent)
	by_serial.sort()
	for node: SpOutlined in by_serial.values():
		nodes[node.place.instance] = outline.print_of(node)
