extends RefCounted
## The guard of ../runtime/scenarios.mjs, which thinks either by hand or by its brain.

enum { FLEE, ATTACK, CHASE, SEARCH, PATROL }

const SUCCESS := Switchpoint.Status.SUCCESS
const RUNNING := Switchpoint.Status.RUNNING

var agent: SwitchpointInstance
var action_ticks := 1
var choice := -1
var busy := 0
var health := 0.5
var sees_player := false
var ticks_seen := 0.0
var distance := 0.5
var suspicious := false


func think_by_hand() -> void:
	if health <= 25.0:
		perform(FLEE)
	elif ticks_seen >= 3.0:
		suspicious = true
		perform(ATTACK if distance <= 1.5 else CHASE)
	elif suspicious:
		suspicious = not perform(SEARCH)
	else:
		perform(PATROL)


func think_by_brain() -> void:
	agent.set_key("health", health)
	agent.set_key("ticksSeen", ticks_seen)
	agent.set_key("seesPlayer", sees_player)
	agent.set_key("distance", distance)
	agent.tick(1.0 / 60.0)


## Notes the choice, and says whether the action is over.
func perform(action: int) -> bool:
	busy = busy + 1 if choice == action else 1
	choice = action
	return busy % action_ticks == 0


func tick_flee(_context: SwitchpointContext) -> Switchpoint.Status:
	return SUCCESS if perform(FLEE) else RUNNING


func tick_attack(_context: SwitchpointContext) -> Switchpoint.Status:
	return SUCCESS if perform(ATTACK) else RUNNING


func tick_chase(_context: SwitchpointContext) -> Switchpoint.Status:
	return SUCCESS if perform(CHASE) else RUNNING


func tick_search(_context: SwitchpointContext) -> Switchpoint.Status:
	return SUCCESS if perform(SEARCH) else RUNNING


func tick_patrol(_context: SwitchpointContext) -> Switchpoint.Status:
	return SUCCESS if perform(PATROL) else RUNNING
