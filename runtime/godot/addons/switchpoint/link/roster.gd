extends RefCounted
## A link's agents, and which of them and of their groups tick. It keeps none of them alive.

const SpWire := preload("wire.gd")

## An agent that sits out this many rounds in which others tick is taken to be gone.
const IDLE_ROUNDS := 10

var has_ticked := false
var last_id := 0

## By its id in the editor, each agent's id in Godot.
var _agents: Dictionary[int, int] = {}
## With the round in which each last ticked.
var _active: Dictionary[int, int] = {}
var _active_groups: Dictionary[int, int] = {}
var _round := 0


## Gives its id.
func add(agent: SwitchpointInstance) -> int:
	last_id += 1
	_agents[last_id] = agent.get_instance_id()
	return last_id


func remove(id: int) -> void:
	_agents.erase(id)
	_active.erase(id)


func note_active(id: int, group: SwitchpointGroup) -> void:
	_active[id] = _round
	if group:
		_active_groups[group.get_instance_id()] = _round


func note_idle(id: int) -> void:
	_active.erase(id)


func end_round() -> void:
	_round += int(has_ticked)
	has_ticked = false
	for rounds: Dictionary in [_active, _active_groups]:
		for id: int in rounds.keys():
			if _round - rounds[id] > IDLE_ROUNDS:
				rounds.erase(id)


## Null unless it is in the editor's list.
func find_active(id: int) -> SwitchpointInstance:
	return instance_from_id(_agents[id]) if id in _active else null


func all() -> Array[SwitchpointInstance]:
	return Array(_agents.values().map(instance_from_id), TYPE_OBJECT, &"RefCounted", SwitchpointInstance)


func listed() -> Array:
	return _active.keys().slice(0, SpWire.MOST_AGENTS).map(find_active)


func active_groups() -> Array:
	return _active_groups.keys().filter(is_instance_id_valid).map(instance_from_id)
