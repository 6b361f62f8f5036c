@tool
extends RefCounted
## Turns what the inspector shows, in the sandbox's units, into the core's settings.
## Impossible ones are made possible, so that the game plays while an error names them.

const SpThing := preload("../core/thing.gd")
const SpPerceiver := preload("../core/perceiver.gd")
const SpNodes := preload("nodes.gd")
const OF_THINGS: Array[StringName] = [&"radius", &"size"]
const OF_PERCEIVERS: Array[StringName] = [
	&"sight_range",
	&"lose_range",
	&"look_interval",
	&"hearing_range",
	&"memory_seconds",
	&"predict_seconds",
]


static func read_thing(node: Node, thing: SpThing) -> void:
	var scale := SpNodes.scale_of(node)
	var size := SpNodes.lift(node.get(&"size")).max(Vector3.ZERO)
	thing.team = node.get(&"team")
	thing.is_absent = node.get(&"is_absent")
	thing.set_volume(SpNodes.amount(node, &"radius") * scale, size * scale)


static func read_perceiver(node: Node, perceiver: SpPerceiver) -> void:
	var scale := SpNodes.scale_of(node)
	perceiver.thing.attitudes = node.get(&"attitudes")
	perceiver.sight_range = SpNodes.amount(node, &"sight_range") * scale
	perceiver.lose_range = maxf(SpNodes.amount(node, &"lose_range") * scale, perceiver.sight_range)
	perceiver.fov = minf(SpNodes.amount(node, &"field_of_view"), 360.0)
	perceiver.eye = SpNodes.lift(node.get(&"eye")) * scale
	perceiver.interval = SpNodes.amount(node, &"look_interval")
	perceiver.sight_mask = node.get(&"sight_mask")
	perceiver.hearing_range = SpNodes.amount(node, &"hearing_range") * scale
	perceiver.sound_mask = node.get(&"sound_mask")
	perceiver.feels = node.get(&"feels_touch")
	perceiver.memory.seconds = SpNodes.amount(node, &"memory_seconds")
	perceiver.memory.predict_seconds = SpNodes.amount(node, &"predict_seconds")


static func problems_of(node: Node, perceives: bool) -> PackedStringArray:
	if not perceives:
		return SpNodes.negatives(node, OF_THINGS)
	var problems := SpNodes.negatives(node, OF_THINGS + OF_PERCEIVERS)
	var fov: float = node.get(&"field_of_view")
	if not (fov > 0.0 and fov <= 360.0):
		problems.append("field_of_view must be above 0 and at most 360, but is %s." % fov)
	return problems


## For the scene dock: the problems, and what is possible but seldom meant.
static func warnings_of(node: Node, perceives: bool) -> PackedStringArray:
	var warnings := problems_of(node, perceives)
	var parent := node.get_parent()
	if parent == null:
		return warnings
	var lose_range := SpNodes.amount(node, &"lose_range") if perceives else 0.0
	if lose_range > 0.0 and lose_range < node.get(&"sight_range"):
		warnings.append("Lose Range is shorter than Sight Range, and so has no effect.")
	for sibling in parent.get_children():
		if sibling.has_method(&"make_noise_at") and sibling.get(&"team") != node.get(&"team"):
			warnings.append("%s stands for the same character, in another team." % sibling.name)
	var bounds := SpNodes.bounds_of(parent)
	if node is Node3D and bounds.has_surface():
		if (node as Node3D).position.y <= bounds.position.y + bounds.size.y / 20.0:
			warnings.append("The floor may hide it. Move it up to the middle of the body.")
	return warnings
