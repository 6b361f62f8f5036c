extends RefCounted
## Writes a variant's numbers into a brain's JSON, which nothing has checked yet.

const SpReader := preload("reader.gd")


static func apply(brain: Dictionary, variant: SpReader) -> void:
	var nodes: Array = []
	var trees: Variant = brain.get("trees")
	for tree: Variant in trees.values() if trees is Dictionary else []:
		if tree is Dictionary:
			nodes.append(tree.get("root"))
	# The loop goes on over what it appends.
	for node: Variant in nodes:
		if node is Dictionary and node.get("children") is Array:
			nodes.append_array(node.children)
	var targets := {
		"blackboard": brain.get("blackboard"), "decisions": brain.get("decisions"), "nodes": nodes
	}
	_override(targets, variant)


static func _override(target: Dictionary, overrides: SpReader) -> void:
	for name: String in overrides.source:
		var value: Variant = overrides.raw(name)
		if value is Dictionary:
			var part: Variant = _part(target, name)
			if part is Dictionary:
				_override(part, overrides.object(name))
			elif not value.is_empty():
				overrides.report('There is no "%s" for this variant to change.' % name, [name])
		elif target.get(name) is Dictionary:
			overrides.report('"%s" is not a number that a variant can change.' % name, [name])
		elif (value if value is Array else [value]).all(SpReader.is_finite_float):
			overrides.write_over(target, name)
		else:
			overrides.report("A variant can change numbers only.", [name])


## A list's items go by their ids.
static func _part(target: Dictionary, name: String) -> Variant:
	# A consideration that leaves its curve out has a straight line to change.
	if name == "curve" and "input" in target and target.get("curve") == null:
		target["curve"] = {"type": "linear"}
	if target.get(name) is not Array:
		return target.get(name)
	var by_id := {}
	for item: Variant in target[name]:
		if item is Dictionary and item.get("id") is String:
			by_id[item.id] = item
	return by_id
