extends RefCounted
## While this lives, a held NPC does not process, but can be hit. Its agent cannot tick then, so
## this has it follow the editor.

var _agent: WeakRef
var _body: Node
var _has_begun := false
## The body's own, or DISABLED if it has not been frozen here.
var _process_mode := Node.PROCESS_MODE_DISABLED
## By id, the collision objects that would leave the physics world while they do not process.
var _colliders := PackedInt64Array()


## It begins between two frames, since physics refuses such changes during its callbacks.
func _init(agent: Node, body: Node) -> void:
	_agent = weakref(agent)
	_body = body
	(Engine.get_main_loop() as SceneTree).process_frame.connect(_poll)


func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE:
		return
	# A mode that the game has given it since then stays.
	if is_instance_valid(_body) and _body.process_mode == Node.PROCESS_MODE_DISABLED:
		_body.set_deferred(&"process_mode", _process_mode)
	for id: int in _colliders:
		if is_instance_id_valid(id):
			instance_from_id(id).set_deferred(&"disable_mode", CollisionObject2D.DISABLE_MODE_REMOVE)


func _poll() -> void:
	# Following the editor may end the hold, which drops the last reference to this.
	var _alive := self
	if not _has_begun and is_instance_valid(_body):
		_has_begun = true
		_freeze()
	_agent.get_ref()._follow_editor()


func _freeze() -> void:
	if _body.process_mode == Node.PROCESS_MODE_DISABLED:
		return
	# The 2D and the 3D modes have the same numbers.
	for node: Node in [_body] + _body.find_children("*", "", true, false):
		var collides := node is CollisionObject2D or node is CollisionObject3D
		if collides and node.disable_mode == CollisionObject2D.DISABLE_MODE_REMOVE and _inherits_mode(node):
			node.disable_mode = CollisionObject2D.DISABLE_MODE_MAKE_STATIC
			_colliders.append(node.get_instance_id())
	_process_mode = _body.process_mode
	_body.process_mode = Node.PROCESS_MODE_DISABLED


## A hitbox that the game has disabled must not come back.
func _inherits_mode(node: Node) -> bool:
	while node != _body and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node == _body
