extends RefCounted
## Builds the state that a snapshot describes, and refuses what no slot could have held. It touches
## no agent until `settle`.

const SpCarryOver := preload("../carry/carry_over.gd")
const SpHost := preload("../state/host.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLifecycleNode := preload("../nodes/game/lifecycle_node.gd")
const SpLostRefs := preload("lost_refs.gd")
const SpOpenedSnapshot := preload("opened_snapshot.gd")
const SpOutline := preload("../carry/outline.gd")
const SpPendingWrites := preload("pending_writes.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")
const SpValueCodec := preload("value_codec.gd")
const SpValues := preload("../format/values.gd")

var opened: SpOpenedSnapshot
var carried: SpCarryOver
## What lost cleanups have still to write after `settle`.
var waiting: Array = []

var _outline: SpOutline
var _host: SpHost
## By key, where in a list its record stands.
var _places := {}
## By their former names, the keys that survived.
var _keys := {}


## It has failed if `opened.error` is set.
func _init(snapshot: Dictionary, brain: String, host: SpHost, outline: SpOutline) -> void:
	_outline = outline
	_host = host
	opened = SpOpenedSnapshot.new(snapshot, brain, outline)
	if opened.error:
		return
	carried = SpCarryOver.new(opened, outline, _decode)
	if opened.is_unedited:
		_refuse_leftovers(opened.keys, carried.keys)
		_refuse_leftovers(opened.state, carried.state)
	for name: String in _places:
		if not opened.error:
			_find_record(name, _places[name])
	carried.cells[SpState.TIME] = opened.time
	carried.cells[SpState.RANDOM] = opened.random
	for name: String in carried.keys:
		_keys[name] = outline.layout.keys[carried.keys[name]]


## Once an agent has that state, starts afresh what ran on a lost ref and ends the cleanups that are
## lost. Gives all that was lost. A game's group may not have been restored yet, so cleanups that
## use its keys are left `waiting`.
func settle(agent: SpState, has_game_group: bool) -> Array[Dictionary]:
	for callback: String in opened.callbacks:
		for key: String in opened.callbacks[callback]:
			_host.note_key(callback, key)
	var lost_refs := opened.keys.keys().filter(_has_lost_ref)
	waiting = opened.cleanups.filter(_is_lost)
	if lost_refs:
		var writes_later := (
			has_game_group and SpPendingWrites.use_shared_key(opened.cleanups, _keys)
		)
		var before := carried.state.keys().filter(_is_set.bind(agent))
		SpLostRefs.restart_users(
			SpValues.pick(carried.keys, lost_refs), agent, _outline, _host, writes_later
		)
		for name: String in before:
			if not _is_set(name, agent):
				carried.state.erase(name)
		if writes_later:
			waiting = opened.cleanups.filter(_is_lost)
	if not has_game_group or not SpPendingWrites.use_shared_key(waiting, _keys):
		end_cleanups(agent)

	var losses: Array[Dictionary] = []
	for name: String in opened.keys:
		if name not in carried.keys:
			losses.append({"kind": "key", "name": name})
	for name: String in lost_refs:
		losses.append({"kind": "ref", "name": name})
	for name: String in opened.state:
		if name not in carried.state:
			losses.append({"kind": "state", "name": name})
	return losses


func end_cleanups(agent: SpState) -> void:
	SpPendingWrites.make(waiting, _keys, agent)
	waiting = []


func _has_lost_ref(key: String) -> bool:
	return key in opened.lost_refs and key in carried.keys


func _is_lost(write: Dictionary) -> bool:
	return write.state not in carried.state


func _is_set(name: String, agent: SpState) -> bool:
	return agent.is_set(carried.state[name])


func _decode(slot: SpSlot, saved: Variant, name: String) -> Array:
	match slot.kind:
		SpSlot.KEY:
			return _decode_key(slot.definition, saved, name)
		SpSlot.COUNTER:
			return [opened.number(name, saved, 0.0, slot.most, true)]
		SpSlot.TIME:
			return [opened.number(name, saved, SpState.IDLE, INF, false)]
		SpSlot.ACTION:
			opened.check(name, saved, is_same(saved, true))
			return [SpLifecycleNode.RESTORED]
		SpSlot.RECORD_ID:
			opened.check(name, saved, SpValues.is_plain(saved))
			return [SpValues.identity_of(saved)]
	return [saved] if opened.check(name, saved, SpValues.is_text(saved)) else []


func _decode_key(definition: SpKeyDefinition, saved: Variant, name: String) -> Array:
	var is_target := definition.type == "ref" and SpValueCodec.is_saved_target(saved)
	# A patch has made a target a plain ref, which cannot be had from an id.
	if is_target and definition.of == null and not opened.is_unedited:
		opened.lost_refs[name] = true
		return [null]
	if (
		definition.type == "ref"
		and not opened.has_encoded_refs
		and saved is Dictionary
		and not is_target
	):
		_places[name] = saved
		return [null]
	var codec := SpValueCodec.new(
		_host.decode_ref if opened.has_encoded_refs else SpValueCodec.keep_plain
	)
	var value: Variant = codec.from_saved(definition, saved)
	if codec.has_lost_ref:
		opened.lost_refs[name] = true
	# A set node can copy any text into a key, so a sound snapshot may hold an unlisted one.
	var needed := SpKeyDefinition.new(definition.type)
	if opened.is_unedited:
		needed.fields = definition.fields
	var wrong := needed.mismatch(value)
	if wrong:
		opened.refuse('"%s" %s' % [name, wrong])
	if wrong or (not opened.is_unedited and definition.mismatch(value)):
		return []
	return [SpValueCodec.as_held(definition, value)]


## Gives a ref its record, once the lists are there.
func _find_record(name: String, saved: Dictionary) -> void:
	var list: Variant = saved.get("list")
	var records: Variant = opened.keys.get(list)
	if not opened.check(name, saved, records is Array and opened.types.get(list) == "list"):
		return
	var place := int(opened.number(name, saved.get("place"), 0.0, records.size() - 1, true))
	if list not in carried.keys:
		opened.lost_refs[name] = true
	elif name in carried.keys and not opened.error:
		var slot: SpSlot = carried.keys[name]
		var record: Variant = carried.objects[carried.keys[list].index][place]
		carried.objects[slot.index] = (
			record if slot.definition.of == null else SpValues.identity_of(record)
		)


func _refuse_leftovers(stored: Dictionary, taken: Dictionary) -> void:
	for name: String in stored:
		if name in taken or opened.error:
			continue
		for slot: SpSlot in _outline.layout.slots:
			opened.check(name, stored[name], slot.name != name)
		opened.refuse('this brain has no "%s"' % name)
