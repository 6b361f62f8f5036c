extends RefCounted
## Works out who sent a watched agent its events. A group only counts them.

const SpEventKey := preload("../internal/keys/event_key.gd")
const SpSenders := preload("senders.gd")

## As a set, the ids of all that exist, since a group may have agents of several links.
static var _all := {}

## Its own, which it cannot ask for as it is deleted.
var _id := get_instance_id()
var _agent_id: int
var _group: SwitchpointGroup
## By event, its sender's name, or null for the game.
var _waiting := {}
## How often each event had come at the last report.
var _counts := {}


func _init(agent: SwitchpointInstance) -> void:
	_agent_id = agent.get_instance_id()
	_group = agent.group
	if _group:
		_all[_id] = true
	take_arrivals(agent)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_all.erase(_id)


## What `tell` needs after an agent's work. Empty unless a teammate is watched.
static func count_sent(agent: SwitchpointInstance) -> Dictionary:
	return agent._state.group.sent.duplicate() if _all and _watching(agent) else {}


## Tells the watched members of an agent's group what it has sent since it was counted.
static func tell(agent: SwitchpointInstance, before: Dictionary, sender: Variant) -> void:
	for event: String in before:
		if agent._state.group.sent[event] != before[event]:
			for each: SpSenders in _watching(agent):
				each.expect(event, sender)


func expect(event: String, sender: Variant) -> void:
	_waiting[event] = sender


func take_arrivals(agent: SwitchpointInstance) -> Array[Dictionary]:
	var arrivals: Array[Dictionary] = []
	var scope := agent._tree.scope
	for name: String in scope.blackboard.merged(scope.params):
		var key := scope.find(name) as SpEventKey
		if not key:
			continue
		var count := agent._state.cells[key.count_cell]
		if count > _counts.get(name, 0.0):
			arrivals.append({"event": name, "from": _waiting[name]} if name in _waiting else {"event": name})
			_waiting.erase(name)
		_counts[name] = count
	return arrivals


static func _watching(agent: SwitchpointInstance) -> Array[SpSenders]:
	var watching: Array[SpSenders] = []
	for id: int in _all:
		var each: SpSenders = instance_from_id(id)
		if each._group == agent.group and each._agent_id != agent.get_instance_id():
			watching.append(each)
	return watching
