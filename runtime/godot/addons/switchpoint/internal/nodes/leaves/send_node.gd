extends "../tree_node.gd"
## Sends an event to its own agent, or to every other member of the group, and succeeds.

const SpEventKey := preload("../../keys/event_key.gd")

var _event: SpEventKey
var _is_to_group: bool


func build(_tree: SpBuild) -> void:
	place.fields.require("event")
	_event = place.scope.read_key(place.fields, "event", "event") as SpEventKey
	_is_to_group = place.fields.choice("to", ["self", "group"]) == "group"


func tick(state: SpState) -> int:
	if _is_to_group:
		_event.send_to_others(state)
	else:
		_event.send(state)
	return SUCCESS
