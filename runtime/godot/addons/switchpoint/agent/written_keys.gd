extends RefCounted
## Finds the blackboard keys that a node or an option writes, directly or through a bound parameter.

var _trees: Dictionary
var _decisions: Dictionary
var _by_tree := {}


func _init(trees: Dictionary, decisions: Dictionary) -> void:
	_trees = trees
	_decisions = decisions


func find() -> Dictionary:
	var keys := {}
	for tree: String in _trees:
		_add_keys(_written_in(tree), _trees[tree], keys)
	for decision: String in _decisions:
		_add_keys(_targets_of(decision), _decisions[decision], keys)
	return keys


func _add_keys(names: Dictionary, scope: Dictionary, keys: Dictionary) -> void:
	for name: String in names:
		if name not in scope.get("params", {}):
			keys[name] = true


func _targets_of(decision: String) -> Dictionary:
	var names := {}
	for option: Dictionary in _decisions[decision].get("options", []):
		if "into" in option:
			names[option.into] = true
	return names


## By the names that they have in that tree.
func _written_in(tree: String) -> Dictionary:
	if tree in _by_tree:
		return _by_tree[tree]
	var names := {}
	_by_tree[tree] = names
	var nodes: Array = [_trees[tree].get("root", {})]
	while nodes:
		var node: Dictionary = nodes.pop_back()
		nodes.append_array(node.get("children", []))
		match node.get("type"):
			"set", "cleanup":
				names.merge(node.get("values", {}))
			"subtree" when node.get("tree") in _trees:
				_add_bound(_written_in(node.tree), node, names)
			"utility" when node.get("decision") in _decisions:
				_add_bound(_targets_of(node.decision), node, names)
	return names


func _add_bound(inner: Dictionary, node: Dictionary, names: Dictionary) -> void:
	var bind: Dictionary = node.get("bind", {})
	for parameter: String in bind:
		var bound: Variant = bind[parameter]
		if parameter in inner and bound is Dictionary and bound.get("expr") is String:
			names[bound.expr.strip_edges()] = true
