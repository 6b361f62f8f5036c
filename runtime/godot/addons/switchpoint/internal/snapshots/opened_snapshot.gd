extends "../carry/remembered.gd"
## A snapshot that has been checked to be sound and of this brain, before any of it is used.

const SpKeyDefinition := preload("../format/key_definition.gd")
const SpPendingWrites := preload("pending_writes.gd")
const SpSnapshotWriter := preload("snapshot_writer.gd")
const SpValues := preload("../format/values.gd")

const MAX_WORD := 4294967295.0

## Why it cannot be restored. Nothing else may be used then.
var error := ""
var time: float
var random: float
var has_encoded_refs: bool
## As a set, the keys that held a ref which is lost.
var lost_refs := {}
var callbacks: Dictionary
var cleanups: Array


func _init(snapshot: Dictionary, brain: String, outline: SpOutline) -> void:
	var tree: Variant = snapshot.get("tree", false)
	if not SpValues.same(snapshot.get("format"), SpSnapshotWriter.FORMAT):
		refuse("it is not a Switchpoint snapshot")
	elif not SpValues.same(snapshot.get("version"), SpSnapshotWriter.VERSION):
		refuse("its version is %s" % SpValues.describe(snapshot.get("version")))
	elif (
		not SpValues.same(snapshot.get("brain"), brain)
		or not SpValues.same(tree, outline.tree_name)
	):
		refuse('it is of the tree "%s" in the brain "%s"' % [tree, snapshot.get("brain")])
	time = number("time", snapshot.get("time"), 0.0, INF, false)
	random = _word("random", snapshot.get("random"))
	keys = _section(snapshot, "keys")
	state = _section(snapshot, "state")
	# The very same revision wrote it, so whatever does not fit is damage.
	is_unedited = _word("revision", snapshot.get("revision")) == outline.revision()
	check("encodedRefs", snapshot.get("encodedRefs"), snapshot.get("encodedRefs") is bool)
	has_encoded_refs = is_same(snapshot.get("encodedRefs"), true)
	for name: String in _texts("lostRefs", snapshot.get("lostRefs")):
		lost_refs[name] = true
	types = _section(snapshot, "types")
	for name: String in types:
		check(name, types[name], types[name] in SpKeyDefinition.NOUNS)
	nodes = _section(snapshot, "nodes")
	for name: String in nodes:
		if check(name, nodes[name], nodes[name] is Dictionary):
			_check_print(name, nodes[name])
	callbacks = _section(snapshot, "callbacks")
	for name: String in callbacks:
		_texts(name, callbacks[name])
	var writes: Variant = snapshot.get("cleanups", [])
	if check("cleanups", writes, writes is Array and writes.all(SpPendingWrites.is_sound)):
		cleanups = SpValues.copy(writes)
	if not is_unedited and _is_foreign(outline):
		refuse(
			"it is of another brain, which has no key, action or decision in common with this one"
		)


func refuse(reason: String) -> void:
	if not error:
		error = "The snapshot cannot be restored: %s." % reason


## Refuses a value unless it `is_right`, and gives that.
func check(name: String, value: Variant, is_right: bool) -> bool:
	if not is_right:
		refuse('"%s" cannot be %s' % [name, SpValues.describe(value)])
	return is_right


func number(name: String, value: Variant, least: float, most: float, is_whole: bool) -> float:
	var is_right: bool = (
		SpValues.is_number(value) and is_finite(value) and value >= least and value <= most
	)
	return (
		value
		if check(name, value, is_right and (not is_whole or value == floorf(value)))
		else least
	)


func _word(name: String, value: Variant) -> float:
	return number(name, value, 0.0, MAX_WORD, true)


func _texts(name: String, value: Variant) -> Array:
	return value if check(name, value, value is Array and value.all(SpValues.is_text)) else []


func _section(snapshot: Dictionary, name: String) -> Dictionary:
	var fields: Variant = snapshot.get(name)
	if fields is Dictionary and fields.keys().all(SpValues.is_text):
		return fields
	refuse('it has no "%s"' % name)
	return {}


func _check_print(name: String, node: Dictionary) -> void:
	check(name, node.get("parent"), node.get("parent", "") is String)
	_word(name, node.get("signature"))
	var marks: Variant = node.get("marks", [])
	for mark: Variant in marks if check(name, marks, marks is Array) else []:
		_word(name, mark)
	check(name, node.get("loose"), node.get("loose", "filled") in ["filled", "numbered"])


## Two brains may have one name, or none. A patch leaves some key, callback or decision as it was.
func _is_foreign(outline: SpOutline) -> bool:
	var has_keys := false
	for slot: SpSlot in outline.layout.slots:
		has_keys = has_keys or slot.kind == SpSlot.KEY
		if slot.kind == SpSlot.KEY and slot.name in keys:
			return false
		if slot.name.begins_with("decision:") and slot.name in state:
			return false
	return (
		has_keys
		and not keys.is_empty()
		and not SpValues.has_any(callbacks, outline.callbacks.keys())
	)
