extends "control.gd"
## Plays cases under the live link, as test/link-ports/index.mjs describes.

const PushedErrors := preload("../suite/pushed_errors.gd")


class LinkedPlayer extends "../suite/player.gd":
	var link: SwitchpointLink
	var holds := []
	var _linked: SwitchpointBrain
	var _creator: Creator

	func start(code: String, port: int) -> void:
		_linked = _load(_case.text, _case.get("variant"))
		link = SwitchpointLink.open(_linked, {"code": code, "port": port, "name_of": _name_of})
		link.hold_changed.connect(_note_hold)
		_creator = Creator.new()
		_creator.link = link
		_create(_creator, _case)

	func _perform(subject: Object) -> Variant:
		var parent: SwitchpointInstance = _agents.get(_name(), _agents.A)
		if "create" in _step and "brain" not in _step.create and parent.get_meta("is_of_link", false):
			_create(_creator, _step.create)
			return null
		var brain: SwitchpointBrain = subject.brain if "swap" in _step else null
		var gives: Variant = super(subject)
		if brain and subject.brain != brain:
			subject.remove_meta("is_of_link")
		return gives

	func _name_of(npc: Object) -> String:
		return npc.name

	func _note_hold(npc: Object, is_held: bool) -> void:
		holds.append("%s %s" % [npc.name, is_held])


## Stands where the player expects a brain.
class Creator extends SwitchpointBrain:
	var link: SwitchpointLink

	func create_agent(npc: Object, options := {}) -> SwitchpointInstance:
		var agent := link.create_agent(npc, options)
		if agent:
			agent.set_meta("is_of_link", true)
		return agent


var _errors := PushedErrors.new()
var _player: LinkedPlayer


func _initialize() -> void:
	OS.add_logger(_errors)
	OS.low_processor_usage_mode_sleep_usec = 200
	super()


func _finalize() -> void:
	OS.remove_logger(_errors)


func _answer(request: Dictionary) -> Dictionary:
	if "play" in request:
		var seen := _player._play(request.play)
		seen.status = SwitchpointLink.Status.find_key(_player.link.status).to_lower()
		seen.holds = _player.holds
		_player.holds = []
		return seen
	if _player:
		_player.link.close()
	if "start" in request:
		_player = LinkedPlayer.new(request.start, _errors.messages)
		_player.start(request.code, request.port)
	return {}
