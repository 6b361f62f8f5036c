extends RefCounted
## One tree with its subtrees expanded, shared by all the agents that run it.

const SpLayout := preload("../state/layout.gd")
const SpOutline := preload("../carry/outline.gd")
const SpScope := preload("../keys/scope.gd")
const SpTreeNode := preload("../nodes/tree_node.gd")

## Null for an agent that only decides, and so is `root`.
var name: Variant
var root: SpTreeNode
## The blackboard and the tree's own parameters.
var scope: SpScope
var layout: SpLayout
## The cell that says whether the root is running.
var running_cell: int
## By instance, parents first.
var nodes: Dictionary[String, SpTreeNode] = {}
## By the method that the NPC must have, those that it may have beside it.
var methods: Dictionary
## By name, the keys that the game can set in place.
var number_cells := {}
var flag_cells := {}
## Made at the first save, restore or swap.
var outline: SpOutline


func index_cells() -> void:
	for key_name: String in scope.blackboard.merged(scope.params):
		var key := scope.find(key_name)
		if key.cell >= 0 and key.is_writable and key.slot.name not in layout.change_cells:
			var cells := number_cells if key.definition.type == "number" else flag_cells
			cells[StringName(key_name)] = key.cell


## The methods that an NPC, or a script for one, must have and lacks.
func missing_methods(npc: Object) -> PackedStringArray:
	var written := {}
	if npc is Script:
		for method: Dictionary in npc.get_script_method_list():
			written[method.name] = true
	var missing := PackedStringArray()
	for method: StringName in methods:
		if method not in written and not (npc and npc.has_method(method)):
			missing.append(method)
	return missing


## Why an NPC cannot run this tree, or "".
func refusal_of(npc: Object) -> String:
	var missing := missing_methods(npc)
	if missing:
		return "The NPC lacks these methods: %s." % ", ".join(missing)
	for needed: StringName in methods:
		for method: StringName in methods[needed] + [needed]:
			if npc.has_method(method) and not _takes_one_argument(npc, method):
				return "The NPC's %s() must take one argument, the context." % method
	return ""


func _takes_one_argument(npc: Object, method: StringName) -> bool:
	if npc.get_method_argument_count(method) == 1:
		return true
	for each: Dictionary in npc.get_method_list():
		if each.name == method:
			var may_take: bool = each.args.size() > 0 or each.flags & METHOD_FLAG_VARARG != 0
			return may_take and each.args.size() - each.default_args.size() <= 1
	return true
