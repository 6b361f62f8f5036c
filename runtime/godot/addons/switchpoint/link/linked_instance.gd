extends SwitchpointInstance
## An agent that takes on the editor's brain between its ticks, and reports them while it is watched.

const SpCommands := preload("commands.gd")
const SpRefusals := preload("refusals.gd")
const SpSenders := preload("senders.gd")
const SpStartingValues := preload("starting_values.gd")
const SpTickReporter := preload("tick_reporter.gd")
const SpWire := preload("wire.gd")

## The editor holds it still, or lets it go.
signal hold_changed(is_held: bool)
## Its link has accepted an edit.
@warning_ignore("unused_signal")
signal outdated

var _link: SwitchpointLink
var _id: int
var _name: String
var _commands := SpCommands.new()
## The link's brain, and its count of connections, as of this agent's last tick.
var _known: SwitchpointBrain
var _connections := 0
var _is_working := false
## A restore halts what is running, but the agent stays listed and held.
var _is_restoring := false
var _game_tracer: SwitchpointTracer
## Only while it is watched.
var _reporter: SpTickReporter
## By decision. It gives these while it is held.
var _choices := {}


func _init(name: String) -> void:
	_name = SpWire.shortened(name)
	set_meta(SpTickReporter.NAME, _name)
	_commands.declined.connect(_on_declined)
	_commands.pins_changed.connect(_on_pins_changed)
	_commands.hold_changed.connect(_on_hold_changed)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _link:
		_link._roster.remove(_id)


func set_key(key: StringName, value: Variant) -> bool:
	if not (_commands.pins and _commands.keeps_aside(self, key, value)) and not super(key, value):
		return false
	_commands.game_keys[key] = true
	return true


func send(event: StringName) -> bool:
	var sent := SpSenders.count_sent(self)
	if not super(event):
		return false
	SpSenders.tell(self, sent, null)
	if _reporter:
		_reporter.senders.expect(event, null)
	return true


func tick(delta: float) -> Switchpoint.Status:
	if _is_working or _phase != _RESTING:
		return super(delta)
	if not _may_run():
		return Switchpoint.Status.RUNNING
	var sent := _begin_work()
	var status := super(delta)
	_end_work(sent, delta)
	return status


func decide(decision: String) -> String:
	if _is_working or _phase != _RESTING:
		_choices[decision] = super(decision)
	elif _may_run():
		var sent := _begin_work()
		_choices[decision] = super(decision)
		_end_work(sent, 0.0)
	return _choices.get(decision, "")


## It leaves the editor's list until it ticks again.
func halt() -> void:
	super()
	if not _is_restoring:
		_link._roster.note_idle(_id)
		_commands.is_held = false


func restore(snapshot: Dictionary) -> Array[Dictionary]:
	_is_restoring = true
	var losses := super(snapshot)
	_is_restoring = false
	return losses


## The editor's next edit takes over again.
func swap(other: SwitchpointBrain) -> bool:
	if not super(other):
		return false
	_known = _link._brain
	return true


func trace(tracer: SwitchpointTracer) -> void:
	_game_tracer = tracer
	if _reporter:
		_reporter.game = tracer if tracer else SwitchpointTracer.new()
	super(_reporter if _reporter else tracer)


## It may have been another's, as when a node is given another variant.
func _join(link: SwitchpointLink) -> void:
	if _link:
		_commands.waiting.clear()
		_commands.end_all(self)
		_link._roster.remove(_id)
	_link = link
	_id = link._roster.add(self)
	_known = _brain
	_connections = link._connections


## Takes a link's brain now. Gives why it keeps its own, or "".
func _follow(link: SwitchpointLink) -> String:
	if link != _link:
		_join(link)
	return _take_edit() if _known != link._brain else ""


func _entry() -> Dictionary:
	var entry := {"id": _id, "name": _name, "tree": _tree.name}
	if _commands.is_held:
		entry.isHeld = true
	if _commands.pins:
		entry.pinned = _commands.pins.keys()
	return entry


func _may_run() -> bool:
	_link._roster.has_ticked = true
	_catch_up()
	return not _commands.is_held


func _catch_up() -> void:
	_link._roster.note_active(_id, _group)
	if _known != _link._brain:
		_take_edit()
	if (_reporter != null) != (_link._watched == _id):
		_reporter = null if _reporter else SpTickReporter.new(self)
		trace(_game_tracer)
	if _connections != _link._connections:
		_connections = _link._connections
		_commands.end_all(self)
	if _commands.waiting or _commands.pins:
		_commands.catch_up(self)


## The link refuses a brain that an agent cannot run, but it cannot know of a group that was idle or
## of an NPC that had not come.
func _take_edit() -> String:
	var next := _link._brain
	var refusal := SpRefusals.clash_in(_group, next, _brain)
	if not refusal:
		refusal = SpRefusals.lack_of(npc, tree, next)
	_known = next
	var before := _tree.scope
	if refusal:
		refusal = SpWire.shortened("%s keeps its last brain. %s" % [_name, refusal], SpWire.REASON)
		_link._send({"type": "loaded", "revision": _link._revision, "warning": refusal})
	elif swap(next):
		SpStartingValues.take(self, before, _commands.game_keys)
	return refusal


func _begin_work() -> Dictionary:
	_is_working = true
	if _reporter:
		_reporter.begin(self)
	return SpSenders.count_sent(self)


func _end_work(sent: Dictionary, delta: float) -> void:
	_is_working = false
	if sent:
		SpSenders.tell(self, sent, _name)
	if not _reporter:
		return
	var report := _reporter.end()
	if report and _brain == _link._brain:
		var head := {"type": "tick", "agent": _id, "revision": _link._revision, "time": _state.now(), "dt": delta}
		_link._send(head.merged(report))


func _on_declined(reason: String) -> void:
	_link._send({"type": "declined", "message": SpWire.shortened(reason, SpWire.REASON)})


func _on_pins_changed() -> void:
	_link._send_list()


func _on_hold_changed() -> void:
	_link._send_list()
	hold_changed.emit(_commands.is_held)
	_link.hold_changed.emit(npc, _commands.is_held)
