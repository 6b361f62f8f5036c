extends RefCounted
## One named piece of an agent's state. Snapshots store names, so indexes may change freely.

const SpKeyDefinition := preload("../format/key_definition.gd")

enum {
	COUNTER,
	CHOICE,  ## One of some named things, by its place among `labels`.
	NODE,  ## A node of the tree by its serial, or 0.
	TIME,
	ACTION,  ## Set while its owner runs. A swap that loses it halts the owner.
	RECORD_ID,
	KEY,
}

var kind: int
var name: String
## The node's instance or the decision that it belongs to, or "".
var owner: String
var index: int
## Whether `index` is into the agent's cells, and not its objects.
var is_cell: bool
var most := 0.0
var labels: Array = []
var definition: SpKeyDefinition


## Whether it names one of its owner's children: the running one, or a sequence's place.
func is_child_choice() -> bool:
	return (kind == CHOICE and name == owner + ".child") or is_place()


## Whether it says where a sequence that is not running will resume.
func is_place() -> bool:
	return kind == CHOICE and name == owner + ".place"


## The id of the child that it is about, where its owner keeps one for each, or "".
func counted_child() -> String:
	var start := owner + ".child:"
	return name.substr(start.length()) if kind == COUNTER and name.begins_with(start) else ""
