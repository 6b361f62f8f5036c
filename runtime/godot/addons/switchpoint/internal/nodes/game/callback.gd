@tool
extends RefCounted
## The one rule by which a callback's name becomes the name of an NPC's method.

static var _stray := RegEx.create_from_string(r"\P{XID_Continue}")


## In snake_case, with "_" for each character that a method's name cannot hold.
static func method_name(stage: String, callback: String) -> StringName:
	return stage + "_" + _stray.sub(callback.to_snake_case(), "_", true)
