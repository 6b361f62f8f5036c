extends RefCounted
## The one rule, for restoring and for swapping, of which node is the same as before. It goes by id,
## but by content where ids are loose. Nothing matches under a node that is not kept.

const SpOutline := preload("outline.gd")
const SpOutlined := preload("outlined.gd")
const SpRemembered := preload("remembered.gd")
const SpSlot := preload("../state/slot.gd")

var _outline: SpOutline
var _former: SpRemembered
## By former instance, the node that stands in its place under the same parent.
var _present := {}
## By present instance, the former node's instance and id.
var _instances := {}
var _ids := {}
## As a set of present instances, those whose state still means the same.
var _kept := {}


func _init(former: SpRemembered, outline: SpOutline) -> void:
	_outline = outline
	_former = former
	var by_parent := {}
	for instance: String in former.nodes:
		by_parent.get_or_add(former.nodes[instance].get("parent"), []).append(instance)
	# Each as the former parent, what starts its children's instances, and the present children.
	var families: Array[Array] = [[null, "", outline.top]]
	while families:
		var family: Array = families.pop_back()
		if family[0] in by_parent:
			families.append_array(_match(by_parent[family[0]], family[1], family[2]))


func is_kept(instance: String) -> bool:
	return instance in _kept


## "" for a slot of a node that is new or changed.
func former_name(slot: SpSlot) -> String:
	if slot.owner not in _outline.nodes:
		return slot.name
	if slot.owner not in _kept:
		return ""
	var counted := slot.counted_child()
	if counted.is_empty():
		return _instances[slot.owner] + slot.name.substr(slot.owner.length())
	var child := SpRemembered.child_instance(
		slot.owner, _outline.nodes[slot.owner].place.id, counted
	)
	return "%s.child:%s" % [_instances[slot.owner], _ids[child]] if child in _ids else ""


## What became of the child that had this id, or null.
func former_child(slot: SpSlot, id: String) -> SpOutlined:
	return _present.get(SpRemembered.child_instance(_instances[slot.owner], _ids[slot.owner], id))


## The number that stands for a former label, or -1.
func place_of(slot: SpSlot, label: String) -> int:
	if label.is_empty() and (slot.kind == SpSlot.NODE or slot.is_child_choice()):
		return 0
	if slot.kind == SpSlot.NODE:
		var node: SpOutlined = _present.get(label)
		return node.serial if node and node.place.instance in _kept else -1
	if not slot.is_child_choice():
		return slot.labels.find(label)
	var child := former_child(slot, label)
	return slot.labels.find(child.place.id) if child else -1


## Gives the families of those that are kept.
func _match(instances: Array, prefix: String, siblings: Array[SpOutlined]) -> Array[Array]:
	var families: Array[Array] = []
	var by_id := {}
	var by_mark := {}
	for sibling: SpOutlined in siblings:
		by_id[sibling.place.id] = sibling
	for instance: String in instances:
		var former: Dictionary = _former.nodes[instance]
		var id := instance.substr(prefix.length())
		var node: SpOutlined = by_id.get(id)
		if not node or not (_former.is_unedited or _can_go_by_id(former, node)):
			node = _by_content(former, siblings, by_mark)
		if not node or node.place.instance in _instances:
			continue
		_present[instance] = node
		_instances[node.place.instance] = instance
		_ids[node.place.instance] = id
		if former.signature == _outline.signature(node):
			_kept[node.place.instance] = true
			var is_subtree := node.place.type == "subtree"
			families.append([instance, instance + "/" if is_subtree else prefix, node.children])
	return families


func _by_content(
	former: Dictionary, siblings: Array[SpOutlined], by_mark: Dictionary
) -> SpOutlined:
	for mark: Variant in former.get("marks", []):
		if by_mark.is_empty():
			for sibling: SpOutlined in siblings:
				for its_mark: int in _outline.marks(sibling):
					by_mark[its_mark] = sibling
		var node: SpOutlined = by_mark.get(int(mark))
		if node and not _can_go_by_id(former, node):
			return node
	return null


## Another runtime may have loaded a project and `filled` an id in.
func _can_go_by_id(former: Dictionary, node: SpOutlined) -> bool:
	return "loose" not in former or (former.loose != "filled" and not node.is_numbered)
