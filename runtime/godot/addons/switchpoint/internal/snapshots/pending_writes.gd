extends RefCounted
## A snapshot says what its running cleanups will write, since a patch may remove their nodes.

const SpAssignments := preload("../nodes/parts/assignments.gd")
const SpFormulaCompiler := preload("../formulas/formula_compiler.gd")
const SpKey := preload("../keys/key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLayout := preload("../state/layout.gd")
const SpOutline := preload("../carry/outline.gd")
const SpReader := preload("../format/reader.gd")
const SpScope := preload("../keys/scope.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")
const SpTokens := preload("../formulas/tokens.gd")
const SpValueCodec := preload("value_codec.gd")
const SpValues := preload("../format/values.gd")


## In the order in which a halt would make them, which is that of their slots.
static func of(agent: SpState, outline: SpOutline) -> Array:
	var writes: Array = []
	for slot: SpSlot in outline.layout.slots:
		if slot.kind != SpSlot.ACTION or not agent.is_set(slot):
			continue
		var place := outline.nodes[slot.owner].place
		var values: Dictionary = place.definition.get("values", {})
		for key: String in values:
			var uses := {}
			for name: String in [key] + SpTokens.names_in(values[key]):
				var used := place.scope.find(name)
				if used:
					var bare := SpKeyDefinition.new(used.definition.type)
					uses[name] = SpValueCodec.save_key(bare, used.read(agent), Callable())
				if used and used.slot:
					uses[name]["slot"] = used.slot.name
			writes.append(
				{"state": slot.name, "key": key, "value": SpValues.copy(values[key]), "uses": uses}
			)
	return writes


static func is_sound(write: Variant) -> bool:
	if write is not Dictionary or "value" not in write or write.get("uses") is not Dictionary:
		return false
	var is_named: bool = write.get("state") is String and write.get("key") is String
	var uses: Dictionary = write.uses
	return (
		is_named and uses.keys().all(SpValues.is_text) and uses.values().all(SpValueCodec.is_sound)
	)


## `carried` has the keys that survived, by their former names.
static func use_shared_key(writes: Array, carried: Dictionary) -> bool:
	for write: Dictionary in writes:
		for saved: Dictionary in write.uses.values():
			if saved.get("slot") in carried and carried[saved.slot].definition.is_shared:
				return true
	return false


## A key that did not survive reads as it was saved. A write whose key is gone, or whose value can
## no longer be worked out, is left out.
static func make(writes: Array, carried: Dictionary, agent: SpState) -> void:
	for write: Dictionary in writes:
		var keys: Dictionary[String, SpKey] = {}
		for name: String in write.uses:
			var saved: Dictionary = write.uses[name]
			var definition := SpKeyDefinition.new(saved.type)
			var loaded := SpValueCodec.load_key(definition, saved, Callable())
			if saved.get("slot") in carried:
				keys[name] = carried[saved.slot]
			elif "loss" not in loaded:
				keys[name] = SpKey.new(definition, loaded.value)
				keys[name].can_be_timed = false
		var fields := SpReader.new({"values": {write.key: write.value}})
		# The agent's own layout is closed, so a formula that asks for a slot cannot have one.
		var layout := SpLayout.new()
		var assignments := SpAssignments.new(
			fields, SpFormulaCompiler.new(SpScope.new(keys), layout)
		)
		if not fields.problem() and layout.slots.is_empty():
			assignments.write(agent)
