extends RefCounted
## One message of the editor's. Reading it touches nothing else, so any thread may.

const SpJsonParser := preload("../internal/json/json_parser.gd")
const SpWire := preload("wire.gd")

## By type, the fields that it must have.
const SHAPES := {
	"welcome": {},
	"watch": {"agent": [TYPE_FLOAT, TYPE_NIL]},
	"brain": {"revision": [TYPE_FLOAT], "brain": [TYPE_DICTIONARY]},
	"set": {"agent": [TYPE_FLOAT], "key": [TYPE_STRING]},
	"release": {"agent": [TYPE_FLOAT], "key": [TYPE_STRING]},
	"send": {"agent": [TYPE_FLOAT], "event": [TYPE_STRING]},
	"hold": {"agent": [TYPE_FLOAT], "isHeld": [TYPE_BOOL]},
}

var text: String
## Empty for one that is not understood.
var message := {}
## What a "brain" holds, unless there is an `error`.
var brain := SwitchpointBrain.new()
var error := ""


## Its brain gets the variant and the hooks of the one that the game loaded.
func _init(given: String, like: SwitchpointBrain) -> void:
	text = given
	brain.variant = like.variant
	brain._hooks = like._hooks


## As far as can be told without reading it. The editor writes these fields first.
func stated_revision() -> int:
	var start := '{"type":"brain","revision":'
	return text.substr(start.length(), 20).get_slice(",", 0).to_int() if text.begins_with(start) else -1


func read() -> void:
	var parser := SpJsonParser.new()
	var json: Variant = parser.parse(text)
	if parser.error and stated_revision() >= 0:
		# JSON that Godot cannot hold. The editor would wait for an answer.
		message = {"type": "brain", "revision": stated_revision()}
		error = parser.error
	if json is not Dictionary or json.get("type") not in SHAPES:
		return
	for field: String in SHAPES[json.type]:
		if field not in json or typeof(json[field]) not in SHAPES[json.type][field]:
			return
	message = json
	if json.type == "brain":
		brain.text = SpWire.to_text(json.brain)
		error = brain._load(json.brain)
		for tree: String in PackedStringArray() if error else brain.get_trees():
			brain._tree(tree)
