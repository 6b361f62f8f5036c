extends RefCounted
## Why a game cannot take an edited brain. Each gives "" if it can.

const SpKeyDefinition := preload("../internal/format/key_definition.gd")


## What the game's code may name, and would break on if it were gone or changed.
static func loss_in(next: SwitchpointBrain, first: SwitchpointBrain) -> String:
	for section: String in ["trees", "decisions"]:
		for name: String in first._section(section):
			if name not in next._section(section):
				return 'The running game still needs the %s "%s".' % [section.left(-1), name]
	var before := first._program().declared.definitions
	for name: String in before:
		if not _keeps(next._program().declared.definitions.get(name), before[name]):
			return 'The running game still needs the key "%s" as it was.' % name
	return ""


## Each NPC needs the methods of its own tree. A method that is new to the game needs some NPC.
static func lack_in(
	next: SwitchpointBrain, first: SwitchpointBrain, agents: Array[SwitchpointInstance]
) -> String:
	var npcs := {}
	for agent: SwitchpointInstance in agents:
		if agent.npc:
			npcs[[agent.npc.get_script(), agent.tree]] = agent.npc
	for kind: Array in npcs:
		var lack := lack_of(npcs[kind], kind[1], next)
		if lack:
			return lack
	var known := _methods_of(first)
	for method: StringName in _methods_of(next) if npcs else {}:
		if method not in known and not npcs.values().any(func(npc: Object) -> bool: return npc.has_method(method)):
			return "No NPC in the game has the method %s." % method
	return ""


static func lack_of(npc: Object, tree: String, next: SwitchpointBrain) -> String:
	if tree and tree not in next._section("trees"):
		return 'The running game still needs the tree "%s".' % tree
	return next._tree(tree).refusal_of(npc)


static func clash_in(group: SwitchpointGroup, next: SwitchpointBrain, former: SwitchpointBrain) -> String:
	if not group:
		return ""
	return group._clash_with(next._program().declared, former._program().declared if former else null)


static func _methods_of(brain: SwitchpointBrain) -> Dictionary:
	var methods := {}
	for tree: String in brain.get_trees():
		methods.merge(brain._tree(tree).methods)
	return methods


static func _keeps(kept: SpKeyDefinition, key: SpKeyDefinition) -> bool:
	if not kept or _shape_of(kept) != _shape_of(key) or (key.is_shared and not kept.is_shared):
		return false
	return kept.texts == null or (key.texts != null and key.texts.all(kept.texts.has))


static func _shape_of(key: SpKeyDefinition) -> Array:
	var shape: Array = [key.type, key.of]
	for name: String in key.fields if key.of == null else {}:
		shape.append([name, _shape_of(key.fields[name])])
	return shape
