extends RefCounted
## The senses of one World2D or World3D. The first of its nodes to run in a physics step moves
## all on, so it needs no autoload, and stands still when they do.

const SpStage := preload("stage.gd")
const SpThing := preload("../core/thing.gd")
const SpSenses := preload("../core/senses.gd")
const SpMember := preload("member.gd")
const SpNodes := preload("nodes.gd")
const SpRays := preload("rays.gd")

## By world. A stage lasts for as long as a node holds it.
static var _stages: Dictionary[int, WeakRef] = {}

var senses: SpSenses
var rays: SpRays

var _members: Dictionary[SpMember, bool] = {}
## The members of each actor, by its id.
var _actors: Dictionary[int, Array] = {}
## The actors that have left since the last step.
var _left: Array[int] = []
var _frame := -1


static func of(node: Node) -> SpStage:
	var world: Resource = node.call(&"get_world_2d" if node is Node2D else &"get_world_3d")
	var held: WeakRef = _stages.get(world.get_instance_id())
	var stage: SpStage = held.get_ref() if held else null
	if stage == null:
		for id: int in _stages.keys():
			if _stages[id].get_ref() == null:
				_stages.erase(id)
		stage = SpStage.new()
		stage.senses = SpSenses.new(node is Node2D)
		stage.rays = SpRays.new(world.get(&"space"), node is Node2D)
		_stages[world.get_instance_id()] = weakref(stage)
	return stage


func add(member: SpMember) -> void:
	var actor := SpNodes.actor_of(member.node)
	member.thing.id = actor.get_instance_id()
	member.thing.body = SpNodes.body_of(actor)
	if member.perceiver:
		member.perceiver.is_open = _is_open
	_members[member] = true
	_actors.get_or_add(member.thing.id, []).append(member)
	senses.add(member.thing, member.perceiver)


func remove(member: SpMember) -> void:
	if not _members.erase(member):
		return
	var id := member.thing.id
	_actors[id].erase(member)
	if _actors[id].is_empty():
		_actors.erase(id)
		_left.append(id)
	senses.remove(member.thing)


func has(member: SpMember) -> bool:
	return _members.has(member)


## Takes a character, or a node of the senses in its place.
static func id_of(node: Node) -> int:
	var is_sense := node.has_method(&"make_noise_at") and node.is_inside_tree()
	return (SpNodes.actor_of(node) if is_sense else node).get_instance_id()


func members_of(node: Node) -> Array:
	return _actors.get(id_of(node), [])


## As it is now. A node that is not perceivable, such as a trap, has no team.
func thing_of(node: Node) -> SpThing:
	for member: SpMember in members_of(node):
		member.read()
		return member.thing
	var thing := SpThing.new()
	thing.id = node.get_instance_id()
	thing.body = SpNodes.body_of(node)
	thing.position = SpNodes.position_of(node)
	return thing


func step(delta: float) -> void:
	if _frame == Engine.get_physics_frames():
		return
	_frame = Engine.get_physics_frames()
	_forget_the_fallen()
	for member in _members:
		member.read()
	senses.update(delta)
	for member: SpMember in _members.keys():
		if member.perceiver and not member.perceiver.memory.events.is_empty():
			member.announce()


## As in the sandbox, characters hide nobody, and an obstacle does not hide itself.
func lets_through(collider: Node, own_id: int, other_id: int) -> bool:
	var above := collider
	while above:
		var id := above.get_instance_id()
		for member: SpMember in _actors.get(id, []):
			var blocks: bool = member.node.get(&"is_obstacle") and id != own_id and id != other_id
			if not blocks and SpNodes.owns(member.node, above, collider, rays):
				return true
		above = above.get_parent()
	return false


func _is_open(from: Vector3, to: Vector3, mask: int, own: SpThing, other: SpThing) -> bool:
	var passes := lets_through.bind(own.id, other.id)
	return mask == 0 or rays.cast(from, to, mask, [own.body, other.body], passes).is_empty()


## Whoever saw a character as it was freed has nobody left to look for.
func _forget_the_fallen() -> void:
	var fallen: Dictionary[int, bool] = {}
	for id in _left:
		if not is_instance_id_valid(id):
			fallen[id] = true
	_left.clear()
	if fallen.is_empty():
		return
	for member in _members:
		if member.perceiver:
			var memory := member.perceiver.memory
			for id: int in memory.known.keys():
				if fallen.has(id) and memory.is_active(id, SwitchpointPercept.Sense.SIGHT):
					memory.forget(id)
