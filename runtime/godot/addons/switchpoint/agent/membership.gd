extends RefCounted
## A node's place in the group of some name.
##
## A group lasts while one of its members is in the scene tree and is not being freed. So a level
## that follows another starts with groups of its own.

## By name, `{ group, members }`, where the members are the ids of nodes.
static var _named: Dictionary[StringName, Dictionary] = {}

## Null without a name.
var group: SwitchpointGroup

var _name: StringName
## Those that it joined, while it is among them.
var _members := {}
var _left_frame := -1
var _left_parent := 0


## Out of the scene tree, it keeps the group that it has, or gets one to itself.
func update(name: StringName, node: Node) -> void:
	if name != _name:
		leave(node)
		_name = name
		_left_frame = -1
		group = SwitchpointGroup.new() if name else null
	if not name or not node.is_inside_tree() or node.get_instance_id() in _members:
		return
	if not _is_alive(name):
		_named[name] = {"group": group if _may_bring_group(node) else SwitchpointGroup.new(), "members": {}}
	group = _named[name].group
	_members = _named[name].members
	_members[node.get_instance_id()] = true


func leave(node: Node) -> void:
	if not _members.erase(node.get_instance_id()):
		return
	if _members.is_empty() and _name in _named and is_same(_named[_name].members, _members):
		_named.erase(_name)
	_members = {}
	_left_frame = Engine.get_process_frames()
	_left_parent = _place_of(node)


## It is new, is being reparented, or is back where it was. One from a pool brings no old alarm.
func _may_bring_group(node: Node) -> bool:
	return _left_frame in [-1, Engine.get_process_frames()] or _left_parent == _place_of(node)


static func _place_of(node: Node) -> int:
	var above := node.get_node_or_null(^"../..")
	return above.get_instance_id() if above else 0


static func _is_alive(name: StringName) -> bool:
	for id: int in _named[name].members if name in _named else {}:
		var node := instance_from_id(id) as Node
		while node and not node.is_queued_for_deletion():
			node = node.get_parent()
		if not node:
			return true
	return false
