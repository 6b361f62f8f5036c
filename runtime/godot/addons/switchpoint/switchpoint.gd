class_name Switchpoint
extends RefCounted
## What the classes of the Switchpoint runtime share.

const SpCallback := preload("internal/nodes/game/callback.gd")
const SpJsonParser := preload("internal/json/json_parser.gd")
const SpJsonWriter := preload("internal/json/json_writer.gd")

## What a tick answers. None is 0, which is what a typed method gives after a script error.
enum Status { SUCCESS = 1, FAILURE, RUNNING }


## A snapshot as JSON text that keeps every number exactly, which [method JSON.stringify] does not.
## Gives "" and pushes an error if it holds something that JSON cannot.
static func to_json(snapshot: Dictionary) -> String:
	var writer := SpJsonWriter.new()
	var text := writer.write(snapshot)
	if writer.error:
		push_error("The snapshot cannot be written: %s" % writer.error)
		return ""
	return text


## Reads a snapshot exactly, which [method JSON.parse_string] does not. For damaged text it pushes
## an error and gives an empty dictionary, which [code]restore[/code] refuses.
static func from_json(text: String) -> Dictionary:
	var parser := SpJsonParser.new(true)
	var json: Variant = parser.parse(text)
	if json is Dictionary:
		return json
	push_error(
		"The snapshot cannot be read: %s" % (parser.error if parser.error else "It is no object.")
	)
	return {}


## The NPC's method for one stage of a callback: "tick" and "takeCover" give "tick_take_cover".
static func method_name(stage: String, callback: String) -> StringName:
	return SpCallback.method_name(stage, callback)
