extends RefCounted
## Writes an agent's whole state as plain JSON.

const SpDecision := preload("../scoring/decision.gd")
const SpDeclarations := preload("../compile/declarations.gd")
const SpOption := preload("../scoring/option.gd")
const SpOutline := preload("../carry/outline.gd")
const SpPendingWrites := preload("pending_writes.gd")
const SpRemembered := preload("../carry/remembered.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")
const SpValueCodec := preload("value_codec.gd")
const SpValues := preload("../format/values.gd")

const FORMAT := "switchpoint-snapshot"
const VERSION := 2

var _remembered: SpRemembered
var _declared: SpDeclarations


func write(
	agent: SpState, brain: String, declared: SpDeclarations, outline: SpOutline
) -> Dictionary:
	_remembered = SpRemembered.of(agent, outline)
	_declared = declared
	var encode := declared.host.encode_ref
	var keys := {}
	var state := {}
	var lost_refs: Array = []
	for slot: SpSlot in outline.layout.slots:
		var name := slot.name
		if slot.kind == SpSlot.KEY:
			var codec := SpValueCodec.new(encode if encode.is_valid() else _without_hook.bind(slot))
			keys[name] = codec.to_saved(slot.definition, _remembered.keys[name])
			if codec.has_lost_ref:
				lost_refs.append(name)
		elif name in _remembered.state:
			var value: Variant = true if slot.kind == SpSlot.ACTION else _remembered.state[name]
			if slot.kind != SpSlot.RECORD_ID or SpValues.is_plain(value):
				state[name] = value
	var callbacks := {}
	for name: String in outline.callbacks:
		callbacks[name] = declared.host.keys_used_by(name)
	var snapshot := {
		"format": FORMAT,
		"version": VERSION,
		"brain": brain,
		"tree": outline.tree_name,
		"time": agent.now(),
		"random": int(agent.cells[SpState.RANDOM]),
		"keys": keys,
		"state": state,
		"encodedRefs": encode.is_valid(),
		"lostRefs": lost_refs,
		"revision": outline.revision(),
		"types": _remembered.types,
		"nodes": _remembered.nodes,
		"callbacks": callbacks,
	}
	var cleanups := SpPendingWrites.of(agent, outline)
	if cleanups:
		snapshot["cleanups"] = cleanups
	return snapshot


## A ref key that holds a record is saved as where that stands in one of the agent's lists.
func _without_hook(ref: Variant, slot: SpSlot) -> Variant:
	if SpValues.is_plain(ref) or slot.definition.type != "ref":
		return SpValueCodec.keep_plain(ref)
	for list: String in _remembered.keys:
		var records := _records_in(list)
		for place: int in records.size():
			if is_same(records[place], ref):
				return {"list": list, "place": place}
	# The game may have made the list anew since a decision took a record from it.
	var id: Variant = SpValues.id_of(ref)
	for decision: SpDecision in _declared.decisions.values() if id != null else []:
		for option: SpOption in decision.options:
			var records := (
				_records_in(option.list_name) if is_same(option.into_name, slot.name) else []
			)
			for place: int in records.size():
				if SpValues.same(SpValues.id_of(records[place]), id):
					return {"list": option.list_name, "place": place}
	return null


func _records_in(key: Variant) -> Array:
	return _remembered.keys[key] if _remembered.types.get(key) == "list" else []
