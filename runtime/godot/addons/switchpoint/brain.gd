@tool
@icon("icon.svg")
class_name SwitchpointBrain
extends Resource
## An exported brain. Load it once, and create an agent for each NPC.

const SpCompiledTree := preload("internal/compile/compiled_tree.gd")
const SpHost := preload("internal/state/host.gd")
const SpOptions := preload("internal/format/options.gd")
const SpProgram := preload("internal/compile/program.gd")
const SpValues := preload("internal/format/values.gd")

## Why the last brain could not be loaded or the last agent created. It is "" after a success.
static var last_error := ""

## The file's JSON. Agents that already run keep the brain as it was until they swap.
@export_storage var text := "":
	set(value):
		text = value
		_forget()
## The variant whose numbers it uses, or "".
@export_storage var variant := "":
	set(value):
		variant = value
		_forget()
## The name in the file.
var brain_name: String:
	get:
		return _compiled.name if _program() else ""

var _hooks := {}
var _compiled: SpProgram
var _variants := {}
var _last_seed := 0
## What the SwitchpointAgent nodes that use it share.
@warning_ignore("unused_private_class_variable")
var _file: RefCounted


## Gives null and pushes an error that names the place if the text is no sound brain. The options
## are [code]variant[/code], and the callables [code]on_problem[/code], [code]encode_ref[/code] and
## [code]decode_ref[/code].
static func from_json(json: String, options := {}) -> SwitchpointBrain:
	var hook := [TYPE_CALLABLE]
	var kinds := {
		"variant": SpOptions.TEXT, "on_problem": hook, "encode_ref": hook, "decode_ref": hook
	}
	if not _succeeds(SpOptions.refusal(options, kinds)):
		return null
	var brain := SwitchpointBrain.new()
	brain.text = json
	brain.variant = SpOptions.given(options, "variant", "")
	brain._hooks = options.duplicate()
	return brain if brain._program() else null


func get_trees() -> PackedStringArray:
	return PackedStringArray(_section("trees").keys())


func get_variants() -> PackedStringArray:
	return PackedStringArray(_section("variants").keys())


## By name, each key of the blackboard as the file declares it.
func get_keys() -> Dictionary:
	return SpValues.copy(_section("blackboard"))


## The same brain with a variant's numbers, or with none for "". It is loaded only once. Gives null
## and pushes an error if there is no such variant.
func with_variant(name: String) -> SwitchpointBrain:
	if name == variant:
		return self
	if not _variants.get(name):
		_variants[name] = from_json(text, _hooks.merged({"variant": name}, true))
	return _variants[name]


## The methods that a tree needs and that an NPC, or its script, lacks.
func missing_callbacks(npc_or_script: Object, tree := "") -> PackedStringArray:
	var compiled := _tree(tree)
	return compiled.missing_methods(npc_or_script) if compiled else PackedStringArray()


## The instance calls the NPC's methods, and does not keep it alive. The options are
## [code]tree[/code], [code]group[/code] and [code]seed[/code]; agents that are given no seed get
## 1, 2, 3 and so on. Gives null and pushes an error if the NPC lacks a method that the tree needs.
func create_agent(npc: Object, options := {}) -> SwitchpointInstance:
	return _start(SwitchpointInstance.new(), npc, options)


func _start(instance: SwitchpointInstance, npc: Object, options: Dictionary) -> SwitchpointInstance:
	var kinds := {"tree": SpOptions.TEXT, "seed": [TYPE_INT], "group": [TYPE_OBJECT]}
	if not _succeeds(SpOptions.refusal(options, kinds)):
		return null
	var group: Object = options.get("group")
	if group and group is not SwitchpointGroup:
		_succeeds('The option "group" must be a SwitchpointGroup.')
		return null
	var tree := _tree(SpOptions.given(options, "tree", ""))
	if not tree or not _succeeds(tree.refusal_of(npc)):
		return null
	if group and not _succeeds(group._clash_with(_compiled.declared, null)):
		return null
	if options.get("seed") == null:
		_last_seed += 1
	instance._begin(self, tree, npc, SpOptions.given(options, "seed", _last_seed), group)
	return instance


static func _succeeds(error: String) -> bool:
	last_error = error
	if error:
		push_error(error)
	return error.is_empty()


## Null, with an error pushed, if the text is no sound brain.
func _program() -> SpProgram:
	if not _compiled:
		_succeeds(_load(text))
	return _compiled


## Takes JSON, as text or parsed. Gives why it is no sound brain, or "".
func _load(source: Variant) -> String:
	var host := SpHost.new()
	host.on_problem = SpOptions.given(_hooks, "on_problem", Callable())
	host.encode_ref = SpOptions.given(_hooks, "encode_ref", Callable())
	host.decode_ref = SpOptions.given(_hooks, "decode_ref", Callable())
	var program := SpProgram.new(source, variant, host)
	if program.error:
		return "The brain cannot be loaded: " + program.error
	_compiled = program
	# Now, so that the first agent is as cheap as the rest.
	program.tree(program.main_tree)
	return ""


func _tree(name: String) -> SpCompiledTree:
	if not _program():
		return null
	if name and name not in _compiled.declared.trees:
		_succeeds(SpValues.unknown("tree", name))
		return null
	return _compiled.tree(name if name else _compiled.main_tree)


func _section(name: String) -> Dictionary:
	return _compiled.json.get(name, {}) if _program() else {}


func _forget() -> void:
	_compiled = null
	_variants = {}
