extends SwitchpointTracer
## Writes down a watched agent's ticks, with all that the editor cannot work out from its keys.

const SpDecision := preload("../internal/scoring/decision.gd")
const SpNodeNotes := preload("node_notes.gd")
const SpOption := preload("../internal/scoring/option.gd")
const SpReadings := preload("readings.gd")
const SpSenders := preload("senders.gd")
const SpTerms := preload("terms.gd")
const SpWire := preload("wire.gd")

## What the editor calls a linked agent is kept on it, under this name.
const NAME := &"switchpoint_link_name"
const STATUSES := {
	Switchpoint.Status.SUCCESS: "success",
	Switchpoint.Status.FAILURE: "failure",
	Switchpoint.Status.RUNNING: "running",
}
const KEY_SETTERS: Array[String] = ["action", "custom", "set", "cleanup"]

## The game's own tracer, which hears all too.
var game := SwitchpointTracer.new()
var senders: SpSenders

## Only during a tick, since the agent holds this.
var _agent: SwitchpointInstance
var _report := {}
var _events: Array[Array] = []
var _halted: Array[String] = []
var _open: Array[SpPlace] = []
var _entered := 0
## The keys and the places as they were last noted.
var _keys := {}
var _places: Array[Dictionary] = []
var _readings: SpReadings
var _notes: SpNodeNotes


func _init(agent: SwitchpointInstance) -> void:
	senders = SpSenders.new(agent)


func begin(agent: SwitchpointInstance) -> void:
	_agent = agent
	if not _readings or _readings.layout != agent._tree.layout:
		_readings = SpReadings.new(agent._tree.layout)
		_notes = SpNodeNotes.new(agent._tree.layout)
	_events = []
	_open = []
	_entered = 0
	_keys = {}
	_report = {"keys": _changed_keys(), "events": _events, "cut": [], "halted": _halted, "params": {}, "terms": {}}
	_halted = []
	for name: String in _keys:
		var key := agent._tree.scope.find(name)
		if key.definition.type == "list" and key.read(agent._state).size() > SpWire.MOST_RECORDS:
			_report.cut.append(name)
	_places = _held_places()
	if _places:
		_report.places = _places


## Empty if nothing happened, or too much.
func end() -> Dictionary:
	var places := _held_places()
	_agent = null
	if _events and places != _places:
		_events.append(["places", places])
	return _report if _events and _events.size() <= SpWire.MOST_EVENTS else {}


func _enter(node: SpPlace) -> void:
	if _agent:
		_open.append(node)
		_note("enter", node.instance)
		if SpTerms.formulas_of_node(node.definition):
			_note_readings(node, str(_entered))
		_entered += 1
	game._enter(node)


func _force(node: SpPlace, halt_node: Callable) -> Variant:
	return game._force(node, halt_node)


func _exit(node: SpPlace, status: Switchpoint.Status) -> void:
	var note: Variant = _notes.note_of(node, _agent._state) if _agent else null
	if note != null:
		_note("note", note)
	_note("exit", STATUSES[status], _may_set_keys(node))
	_open.pop_back()
	game._exit(node, status)


func _halt(node: SpPlace) -> void:
	if not _agent:
		_halted.append(node.instance)
	_note("halt", node.instance, _may_set_keys(node))
	game._halt(node)


func _transition(node: SpPlace, index: int) -> void:
	_note("transition", index)
	game._transition(node, index)


func _decide(trace: Dictionary) -> void:
	if _agent:
		_note("decide", _sent_decision(trace), true)
	game._decide(trace)


func _claim(node: SpPlace, trace: Dictionary) -> void:
	var attempt := {"max": trace.max, "isTaken": trace.is_taken}
	_note("claim", attempt.merged(_place(trace.name, trace.record, trace.holders)))
	game._claim(node, trace)


func _problem(report: Dictionary) -> void:
	_note("problem", SpWire.shortened(report.message))
	game._problem(report)


func _note(kind: String, value: Variant, may_have_written := false) -> void:
	if not _agent:
		return
	# The clock has moved and the events are raised only once the agent's tick has begun.
	if _events.is_empty():
		_report.times = _readings.times(_agent._program.declared, _agent._state)
		_report.arrivals = senders.take_arrivals(_agent)
		if kind == "enter":
			_report["keys"].merge(_changed_keys(), true)
	var changed := _changed_keys() if may_have_written else {}
	if changed:
		_events.append(["keys", changed])
	_events.append([kind, value])


func _note_readings(node: SpPlace, place: String) -> void:
	if node.scope.params:
		_report.params[place] = SpWire.keys(node.scope.params, _agent._state)
	var terms := _readings.of_node(node, _agent._state)
	if terms:
		_report.terms[place] = terms


func _may_set_keys(node: SpPlace) -> bool:
	return node.type in KEY_SETTERS or "call" in node.definition


func _sent_decision(trace: Dictionary) -> Dictionary:
	var sent := {"decision": trace.decision, "scores": trace.scores}
	for field: String in ["previous", "choice"]:
		sent[field] = trace[field] if trace[field] else null
	if trace.kept_by:
		sent.keptBy = trace.kept_by
	if "failed" in trace:
		sent.failed = trace.failed
	var decision := _decision_named(trace.decision)
	if "params" in trace:
		sent.params = SpWire.keys(decision.scope.params, _agent._state)
	elif not _readings.reads_more_than_keys(decision):
		return sent
	sent.terms = _readings.of_decision(decision, _agent._state)
	sent.breakdowns = {}
	for option: SpOption in decision.options:
		sent.breakdowns[option.id] = _readings.breakdown(option, _agent._state)
	return sent


## As the entered node binds it, if that is a utility node. A game may also decide without one.
func _decision_named(name: String) -> SpDecision:
	if _open and _open[-1].type == "utility" and _open[-1].definition.decision == name:
		return _agent._tree.nodes[_open[-1].instance].inner.decision
	return _agent._program.declared.decisions[name]


func _changed_keys() -> Dictionary:
	var changed := {}
	var scope := _agent._tree.scope
	for name: String in scope.blackboard:
		var key := scope.find(name)
		var value: Variant = SpWire.key(key.definition, key.read(_agent._state))
		if name not in _keys or typeof(value) != typeof(_keys[name]) or value != _keys[name]:
			changed[name] = value
			_keys[name] = value
	return changed


func _held_places() -> Array[Dictionary]:
	var places: Array[Dictionary] = []
	var group := _agent._state.group
	for each: Dictionary in group.claims.list() if group else []:
		var holders: Array = each.holders.map(instance_from_id)
		if holders:
			var is_own := _agent in holders
			holders.erase(_agent)
			places.append(_place(each.name, each.record, holders).merged({"isOwn": is_own}))
	return places


func _place(name: String, record: Variant, others: Array) -> Dictionary:
	var place := {"name": name, "others": []}
	for holder: Object in others:
		place.others.append(holder.get_meta(NAME, "an unlinked agent"))
	if typeof(record) != TYPE_NIL:
		place.record = SpWire.record_id(record)
	return place
