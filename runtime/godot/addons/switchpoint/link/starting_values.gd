extends RefCounted
## An edited starting value reaches a running agent, or tuning a key that never changes would do nothing.

const SpCompiledTree := preload("../internal/compile/compiled_tree.gd")
const SpKey := preload("../internal/keys/key.gd")
const SpScope := preload("../internal/keys/scope.gd")
const SpTreeNode := preload("../internal/nodes/tree_node.gd")


## After a swap from a tree that had the keys `before`, gives the new starting value to each key that
## still holds the old one, unless a node writes it or it is among the `game_keys`.
static func take(agent: SwitchpointInstance, before: SpScope, game_keys: Dictionary) -> void:
	var scope := agent._tree.scope
	for name: String in scope.blackboard.merged(scope.params):
		var key := scope.find(name)
		var former := before.find(name)
		var now := key.definition
		if not former or former.definition.type != now.type or now.holds_game_objects() or name in game_keys:
			continue
		var old: Variant = former.definition.initial
		if now.differ(old, now.initial) and not now.differ(old, key.read(agent._state)):
			if not _is_written_by_brain(key, agent):
				key.write(agent._state, now.initial)


## Any of the brain's trees may be a teammate's.
static func _is_written_by_brain(key: SpKey, agent: SwitchpointInstance) -> bool:
	if not key.definition.is_shared:
		return key in _written_by(agent._tree)
	for name: String in agent._program.declared.trees:
		if key in _written_by(agent._program.tree(name)):
			return true
	return false


## Kept on the tree, since each of its agents asks.
static func _written_by(tree: SpCompiledTree) -> Dictionary:
	if not tree.has_meta(&"written"):
		var written := {}
		for node: SpTreeNode in tree.nodes.values():
			for name: String in node.place.definition.get("values", {}):
				written[node.place.scope.find(name)] = true
		tree.set_meta(&"written", written)
	return tree.get_meta(&"written")
