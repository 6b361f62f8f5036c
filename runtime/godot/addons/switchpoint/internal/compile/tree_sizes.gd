extends RefCounted
## Measures each tree as if its subtrees were expanded, without expanding them. A few lines of JSON
## can describe an enormous tree, so this comes before anything is compiled.

const SpReader := preload("../format/reader.gd")

const MAX_NODES := 100_000
const MAX_LEVELS := 300
const TOO_LARGE := "With its subtrees, a tree may have 100000 nodes on 300 levels."

## As a set, those that some node runs.
var actions := {}

var _trees: Dictionary[String, SpReader]
## By tree, its nodes and its levels: its own at first, and then with its subtrees.
var _nodes := {}
var _levels := {}
## By tree, its subtree nodes that are still to be counted, each as its reader and its level.
var _uses := {}


func _init(file: SpReader) -> void:
	_trees = file.section("trees")
	for name: String in _trees:
		_measure_own(name)
	for name: String in _trees:
		if not file.problem():
			_add_subtrees(name)


func _measure_own(name: String) -> void:
	var ids := {}
	var levels := 0
	var level: Array[SpReader] = []
	if _trees[name].has("root"):
		level.append(_trees[name].object("root"))
	_uses[name] = []
	while level:
		levels += 1
		var below: Array[SpReader] = []
		for node: SpReader in level:
			if not node.has("id"):
				node.report("This node has no id. Load a brain as the editor exports it.", ["id"])
			elif node.required_text("id") in ids:
				node.report('Two nodes have the id "%s".' % node.text("id"), ["id"])
			ids[node.text("id")] = true
			if node.text("type") == "action":
				actions[node.text("action")] = true
			elif node.text("type") == "subtree" and node.text("tree") in _trees:
				_uses[name].append([node, levels])
			below.append_array(node.list("children"))
		if levels > MAX_LEVELS or ids.size() + below.size() > MAX_NODES:
			_trees[name].report(TOO_LARGE, ["root"])
			break
		level = below
	_uses[name].reverse()
	_nodes[name] = ids.size()
	_levels[name] = levels


## Depth first, with a stack of its own, since trees may run each other in a chain of any length.
func _add_subtrees(first: String) -> void:
	var open: Array[String] = [first]
	var is_open := {first: true}
	while open:
		var name := open[-1]
		if _uses[name].is_empty():
			is_open.erase(open.pop_back())
			continue
		var node: SpReader = _uses[name][-1][0]
		var inner := node.text("tree")
		if inner in is_open:
			var loop := open.slice(open.find(inner)).slice(0, 20) + [inner]
			node.report("A tree cannot run itself: %s." % " → ".join(loop), ["tree"])
			return
		if _uses[inner]:
			open.append(inner)
			is_open[inner] = true
			continue
		_nodes[name] += _nodes[inner]
		_levels[name] = maxi(_levels[name], _uses[name].pop_back()[1] + _levels[inner])
		if _nodes[name] > MAX_NODES or _levels[name] > MAX_LEVELS:
			node.report(TOO_LARGE)
			return
