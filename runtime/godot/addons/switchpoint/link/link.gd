class_name SwitchpointLink
extends RefCounted
## The live link: the editor watches this link's agents, steers them and sends them its edits.
##
## A [SwitchpointAgent] needs none of this in code. Without one, create the agents here in place of
## the brain. The link lasts while you keep it or one of its agents.

const SpConnection := preload("connection.gd")
const SpInbox := preload("inbox.gd")
const SpLetter := preload("letter.gd")
const SpLinkedInstance := preload("linked_instance.gd")
const SpOptions := preload("../internal/format/options.gd")
const SpProgram := preload("../internal/compile/program.gd")
const SpRefusals := preload("refusals.gd")
const SpRoster := preload("roster.gd")
const SpSettings := preload("settings.gd")
const SpWire := preload("wire.gd")

signal status_changed(status: SwitchpointLink.Status)
## The editor holds an NPC still or lets it go. For a body that moves without its brain.
@warning_ignore("unused_signal")
signal hold_changed(npc: Object, is_held: bool)

enum Status { CLOSED, CONNECTING, CONNECTED, REFUSED }

const _ROUND_MSEC := 500

var status: SwitchpointLink.Status:
	get:
		return _status

var _status := Status.CLOSED
var _code := ""
var _port := 0
var _name_of: Callable
## The game's own, and the one that its agents are to run.
var _first: SwitchpointBrain
var _brain: SwitchpointBrain
var _revision := 0
## An agent's id, or 0.
var _watched := 0
## Goes up whenever the editor comes or goes.
var _connections := 0
var _listed: Variant = null
var _next_round := 0
var _roster := SpRoster.new()
var _connection := SpConnection.new()
var _inbox := SpInbox.new()


## The options are [code]code[/code], [code]port[/code] and [code]name_of[/code], which gives an
## NPC's name in the editor. Without a code it looks where a [SwitchpointAgent] does. With none there
## either, or with "", the link stays closed and its agents are plain ones.
static func open(brain: SwitchpointBrain, options := {}) -> SwitchpointLink:
	var link := SwitchpointLink.new()
	link._first = brain
	link._brain = brain
	var kinds := {"code": SpOptions.TEXT, "port": [TYPE_INT], "name_of": [TYPE_CALLABLE]}
	var refusal := SpOptions.refusal(options, kinds) if brain else "There is no brain to link."
	if not SwitchpointBrain._succeeds(refusal) or not brain._program():
		return link
	link._code = SpOptions.given(options, "code", SpSettings.find("code"))
	link._name_of = SpOptions.given(options, "name_of", Callable())
	if link._code:
		link._connect_to(str(SpOptions.given(options, "port", SpSettings.find("port"))))
	return link


## See [method SwitchpointBrain.create_agent].
func create_agent(npc: Object, options := {}) -> SwitchpointInstance:
	if not _port:
		return _first.create_agent(npc, options) if _first else null
	# Seeds are counted here, since each brain from the editor would count from 1 again.
	if options.get("seed") == null:
		_first._last_seed += 1
		options = options.merged({"seed": _first._last_seed}, true)
	# An edit must not make the game's own call fail.
	var group := options.get("group") as SwitchpointGroup if options.get("group") is Object else null
	var tree := str(SpOptions.given(options, "tree", ""))
	var fits := not SpRefusals.clash_in(group, _brain, null) and not SpRefusals.lack_of(npc, tree, _brain)
	var agent := SpLinkedInstance.new(_name_for(npc))
	if not (_brain if fits else _first)._start(agent, npc, options):
		return null
	agent._join(self)
	return agent


## Its agents run on with the last edit.
func close() -> void:
	_connection.close()
	_set_status(Status.CLOSED)


## The scene tree calls this on each frame, paused or not. Call it yourself under another main loop.
func poll() -> void:
	if _status == Status.CLOSED:
		return
	_connection.poll()
	var letter := _inbox.take()
	while letter:
		_receive(letter)
		letter = _inbox.take()
	if _status != Status.CLOSED and Time.get_ticks_msec() >= _next_round:
		_next_round = Time.get_ticks_msec() + _ROUND_MSEC
		_connection.open(_port)
		_roster.end_round()
		_send_list()


func _connect_to(port: String) -> void:
	if port and not (port.is_valid_int() and port.length() <= 5 and int(port) >= 1 and int(port) <= 0xFFFF):
		push_error('The live link\'s port must be a number from 1 to 65535, but is "%s".' % port)
		return
	_port = int(port) if port else SpSettings.DEFAULT_PORT
	_status = Status.CONNECTING
	_connection.opened.connect(_say_hello)
	_connection.received.connect(_on_received)
	_connection.ended.connect(_on_ended)
	var scene_tree := Engine.get_main_loop() as SceneTree
	if scene_tree:
		scene_tree.process_frame.connect(poll)


## A new export becomes the game's own brain. Unless it is what the editor last sent, the link starts
## afresh, so that the editor learns what the game now has and sends its brain again.
func _take_export(next: SwitchpointBrain) -> void:
	next._last_seed = _first._last_seed
	_first = next
	if _status == Status.CONNECTED and _revision > 0 and _content_of(next, next) == _content_of(_brain, next):
		return
	_brain = next
	if _status != Status.CLOSED:
		_connection.close()
		_set_status(Status.CONNECTING)


## The editor names the main tree, and leaves out the callbacks of the export's that no node uses.
func _content_of(brain: SwitchpointBrain, exported: SwitchpointBrain) -> String:
	var json := brain._program().json.merged({"main": brain._program().main_tree})
	for section: String in ["actions", "conditions"]:
		json[section] = brain._section(section).merged(exported._section(section))
	return JSON.stringify(json, "", true, true)


func _name_for(npc: Object) -> String:
	if _name_of.is_valid():
		return str(_name_of.call(npc))
	# Godot calls all but the first of a scene's copies something like "@Node2D@7".
	var node := npc as Node
	if node and node.name and not node.name.begins_with("@"):
		return node.name
	var scene := node.scene_file_path.get_file().get_basename().to_pascal_case() if node else ""
	return "%s %d" % [scene if scene else "NPC", _roster.last_id + 1]


func _say_hello() -> void:
	var json := _first._program().json
	var hello := {
		"type": "hello",
		"protocol": SpWire.PROTOCOL,
		"formatVersion": int(SpProgram.VERSION),
		"code": _code,
		"brain": _first.brain_name,
		"trees": _first._section("trees").keys(),
		"decisions": _first._section("decisions").keys(),
		"takesCommands": true,
	}
	if _first.variant:
		hello.variant = _first.variant
	if json.get("writtenVariant") is String:
		hello.writtenVariant = json.writtenVariant
	_connection.send(hello)


func _on_received(text: String) -> void:
	_inbox.add(SpLetter.new(text, _first))


func _on_ended(has_refused: bool, reason: String) -> void:
	if has_refused and _status != Status.REFUSED:
		push_warning("Switchpoint refused the live link. " + reason)
	_set_status(Status.REFUSED if has_refused else Status.CONNECTING)


func _set_status(next: SwitchpointLink.Status) -> void:
	if next != Status.CONNECTED:
		_inbox.clear()
	if _status == next or _status == Status.CLOSED:
		return
	_status = next
	_watched = 0
	_listed = null
	_revision = 0
	_connections += 1
	for agent: SpLinkedInstance in _roster.all():
		agent._commands.waiting.clear()
	status_changed.emit(next)


func _receive(letter: SpLetter) -> void:
	var message := letter.message
	var type: String = message.get("type", "")
	if type == "welcome":
		_set_status(Status.CONNECTED)
	elif _status != Status.CONNECTED or not type:
		return
	elif type == "watch":
		_watched = 0 if message.agent == null else int(message.agent)
	elif type == "brain":
		_load(letter, int(message.revision))
	elif _roster.find_active(int(message.agent)):
		(_roster.find_active(int(message.agent)) as SpLinkedInstance)._commands.waiting.append(message)


func _load(letter: SpLetter, revision: int) -> void:
	var error := letter.error if letter.error else _refusal_of(letter.brain)
	if error:
		_send({"type": "loaded", "revision": revision, "error": SpWire.shortened(error, SpWire.REASON)})
		return
	_brain = letter.brain
	_revision = revision
	_send({"type": "loaded", "revision": revision})
	for agent: SpLinkedInstance in _roster.all():
		agent.outdated.emit()


func _refusal_of(next: SwitchpointBrain) -> String:
	var refusal := SpRefusals.lack_in(next, _first, _roster.all())
	if not refusal:
		refusal = SpRefusals.loss_in(next, _first)
	for group: SwitchpointGroup in _roster.active_groups():
		if not refusal:
			refusal = SpRefusals.clash_in(group, next, _brain)
	return refusal


## Only if it has changed since it was last sent.
func _send_list() -> void:
	if _status != Status.CONNECTED:
		return
	var agents := _roster.listed().map(func(agent: SpLinkedInstance) -> Dictionary: return agent._entry())
	if (_listed == null or agents != _listed) and _send({"type": "agents", "agents": agents}):
		_listed = agents


func _send(message: Dictionary) -> bool:
	return _status == Status.CONNECTED and _connection.send(message)
