extends RefCounted
## What a perceivable or perceiver node does, alike in 2D and 3D.

const SpAwareness := preload("../core/awareness.gd")
const SpPerceiver := preload("../core/perceiver.gd")
const SpPercept := preload("../percept.gd")
const SpMember := preload("member.gd")
const SpNodes := preload("nodes.gd")
const SpStage := preload("stage.gd")
const SAME_TIME := 1e-6

var member: SpMember
var perceiver: SpPerceiver
## The last that it was in.
var stage: SpStage

var _node: Node


func _init(node: Node, perceives: bool) -> void:
	_node = node
	node.process_physics_priority = SpNodes.PRIORITY
	member = SpMember.new(node, perceives)
	perceiver = member.perceiver


func notify(what: int) -> void:
	match what:
		Node.NOTIFICATION_PHYSICS_PROCESS:
			stage.step(_node.get_physics_process_delta_time())
		Node.NOTIFICATION_ENTER_TREE:
			join()
		Node.NOTIFICATION_READY:
			_node.set_physics_process(true)
		Node.NOTIFICATION_EXIT_TREE:
			stage.remove(member)


## Again, after a change of world or actor.
func join() -> void:
	if not _node.is_inside_tree():
		return
	var next := SpStage.of(_node)
	if next.has(member) and member.thing.id == id_of(_node):
		return
	if stage:
		stage.remove(member)
	if perceiver and next != stage:
		# Another world has its own places and its own clock.
		perceiver.hit_time = -INF
		for id: int in perceiver.memory.known.keys():
			perceiver.memory.forget(id)
	stage = next
	stage.add(member)


func make_noise(position: Vector3, loudness: float) -> void:
	if _is_in_tree("make a noise") and _is_amount("loudness", loudness):
		stage.senses.make_noise(member.thing, position, loudness)
		member.read()


func feel_hit(attacker: Node) -> void:
	if _is_in_tree("feel a hit") and _is_placed(attacker, "attacker"):
		stage.senses.hit(stage.thing_of(attacker), perceiver)


func share(distance: float, about: Node) -> void:
	if _is_in_tree("share") and _is_amount("distance", distance):
		stage.senses.share(perceiver, id_of(about), distance * SpNodes.scale_of(_node))


func share_with(listeners: Array, about: Node) -> void:
	if not _is_in_tree("share"):
		return
	var audience: Array[SpPerceiver] = []
	for listener: Variant in listeners:
		if is_instance_valid(listener):
			for each: SpMember in stage.members_of(listener):
				audience.append(each.perceiver)
	stage.senses.share_with(perceiver, id_of(about), audience)


func check(other: Node) -> SpPercept.Sighting:
	if not Engine.is_in_physics_frame():
		SpNodes.report(_node, "check casts a ray, so call it from _physics_process.")
	elif _is_in_tree("look") and _is_placed(other, "node to check"):
		member.read()
		return perceiver.check(stage.thing_of(other))
	return SpPercept.Sighting.TOO_FAR


func forget(other: Node) -> void:
	perceiver.memory.forget(id_of(other))
	member.announce()


func id_of(other: Node) -> int:
	return SpStage.id_of(other) if other else 0


func get_time() -> float:
	return stage.senses.time if stage else 0.0


func is_recent(time: float, seconds: float) -> bool:
	return time > -INF and get_time() - time <= seconds + SAME_TIME


func has_sensed(sense: SpPercept.Sense, seconds: float, of_anyone := false) -> bool:
	return is_recent(SpAwareness.time_of(SpAwareness.newest(perceiver, sense, of_anyone)), seconds)


func get_threat() -> SpPercept:
	var hostiles := SpAwareness.hostiles(perceiver)
	return null if hostiles.is_empty() else hostiles[0]


func get_threat_distance(otherwise: float) -> float:
	var threat := get_threat()
	if threat == null:
		return otherwise
	return member.thing.position.distance_to(threat.position_3d) / SpNodes.scale_of(_node)


func touches_hostile() -> bool:
	for hostile in SpAwareness.hostiles(perceiver):
		if perceiver.memory.is_active(hostile._thing.id, SpPercept.Sense.TOUCH):
			return true
	return false


## Of a node, or else of the threat.
func get_best(other: Node) -> SpPercept:
	return perceiver.memory.last_known(id_of(other)) if other else get_threat()


func predict(other: Node) -> Variant:
	var best := get_best(other)
	var sighting := perceiver.memory.find(best._thing.id, SpPercept.Sense.SIGHT) if best else null
	return _lower(perceiver.memory.predict(sighting, get_time())) if sighting else place_of(best)


## A Vector2 or a Vector3, or null without a percept.
func place_of(percept: SpPercept) -> Variant:
	return _lower(percept.position_3d) if percept else null


func _lower(point: Vector3) -> Variant:
	if _node is Node2D:
		return Vector2(point.x, point.y)
	return point


func _is_in_tree(deed: String) -> bool:
	var is_in := stage != null and stage.has(member)
	if not is_in:
		SpNodes.report(_node, "It cannot %s outside the scene tree." % deed)
	return is_in


func _is_placed(other: Node, role: String) -> bool:
	var is_placed := other != null and other.is_inside_tree()
	if not is_placed:
		SpNodes.report(_node, "The %s must be a node in the scene tree." % role)
	return is_placed


func _is_amount(what: String, value: float) -> bool:
	if not value >= 0.0:
		SpNodes.report(_node, "%s must be 0 or more, but is %s." % [what, value])
	return value >= 0.0
