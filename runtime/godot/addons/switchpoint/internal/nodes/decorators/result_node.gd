extends "../tree_node.gd"
## Invert, succeed and fail, which change a finished child's result and pass running through.

var _on_success: int
var _on_failure: int


func build(_tree: SpBuild) -> void:
	_on_success = SUCCESS if place.type == "succeed" else FAILURE
	_on_failure = FAILURE if place.type == "fail" else SUCCESS
	is_condition = place.type == "invert" and children[0].is_condition


func tick(state: SpState) -> int:
	var status := children[0].tick(state)
	if status == RUNNING:
		return status
	return _on_success if status == SUCCESS else _on_failure
