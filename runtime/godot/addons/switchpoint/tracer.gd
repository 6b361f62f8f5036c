class_name SwitchpointTracer
extends RefCounted
## Hears each step of an instance's ticks. Extend it, and give it to
## [method SwitchpointInstance.trace].
##
## Each method is called at the moment of the event, so [method SwitchpointInstance.get_key] gives
## what the node saw.

const SpPlace := preload("internal/compile/place.gd")

## Has [code]id[/code], [code]type[/code], [code]definition[/code], [code]parent[/code] and
## [code]instance[/code], which tells the uses of a subtree apart.
const TracedNode := SpPlace


func _enter(_node: SpPlace) -> void:
	pass


## Follows [method _enter]. Return SUCCESS or FAILURE to use it in place of the node's own result,
## after calling [param _halt_node] if the node is running.
func _force(_node: SpPlace, _halt_node: Callable) -> Variant:
	return null


func _exit(_node: SpPlace, _status: Switchpoint.Status) -> void:
	pass


## A running node has been halted.
func _halt(_node: SpPlace) -> void:
	pass


## The first of a state machine's transitions to apply. It may lead to the current state.
func _transition(_node: SpPlace, _index: int) -> void:
	pass


## Has [code]decision[/code], [code]scores[/code], [code]previous[/code], [code]choice[/code] and
## [code]kept_by[/code], with "" for none, and [code]failed[/code] and [code]params[/code] where
## there are any.
func _decide(_trace: Dictionary) -> void:
	pass


## A claim node tried to take a place. Has [code]name[/code], [code]record[/code],
## [code]max[/code], [code]is_taken[/code] and [code]holders[/code], the other instances that hold
## one.
func _claim(_node: SpPlace, _trace: Dictionary) -> void:
	pass


## Has [code]message[/code], [code]path[/code] and [code]npc[/code].
func _problem(_report: Dictionary) -> void:
	pass
