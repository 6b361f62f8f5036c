extends RefCounted
## A node in its tree's outline.

const SpOption := preload("../scoring/option.gd")
const SpOutlined := preload("outlined.gd")
const SpPlace := preload("../compile/place.gd")
const SpTreeNode := preload("../nodes/tree_node.gd")

var node: SpTreeNode
var place: SpPlace
var serial: int
## Its instance, or "" for the root.
var parent := ""
var children: Array[SpOutlined] = []
## Whether its id counts up in reading order, so that an edit may hand it to another node.
var is_numbered := false
## The one that it serves under a utility node.
var option: SpOption


## The name of the game's action, condition or custom node that it calls, or "".
func callback() -> String:
	var fields := {"action": "action", "condition": "call", "custom": "name"}
	return place.definition.get(fields.get(place.type), "")
