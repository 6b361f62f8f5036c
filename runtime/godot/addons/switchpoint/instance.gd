class_name SwitchpointInstance
extends RefCounted
## One NPC's keys, clock and place in its tree. It comes from
## [method SwitchpointBrain.create_agent].
##
## A wrong use, such as an unknown key, pushes an error and changes nothing.

const SpCarryOver := preload("internal/carry/carry_over.gd")
const SpCompiledTree := preload("internal/compile/compiled_tree.gd")
const SpDecision := preload("internal/scoring/decision.gd")
const SpEventKey := preload("internal/keys/event_key.gd")
const SpGroupState := preload("internal/groups/group_state.gd")
const SpKey := preload("internal/keys/key.gd")
const SpOutline := preload("internal/carry/outline.gd")
const SpProgram := preload("internal/compile/program.gd")
const SpRestoration := preload("internal/snapshots/restoration.gd")
const SpSnapshotWriter := preload("internal/snapshots/snapshot_writer.gd")
const SpState := preload("internal/state/state.gd")
const SpValues := preload("internal/format/values.gd")

## An action has had its start, or its resume.
signal action_started(action: String)
## An action has finished with this status. RUNNING means that it was halted.
signal action_stopped(action: String, status: Switchpoint.Status)
## A decision has another option, or "" for none.
signal choice_changed(decision: String, option: String)

enum { _RESTING, _BUSY, _HALT_WANTED }

var brain: SwitchpointBrain:
	get:
		return _brain
## Null once it has been freed.
var npc: Object:
	get:
		return instance_from_id(_state.npc_id)
## The game's group, or null.
var group: SwitchpointGroup:
	get:
		return _group
## The name of the tree that it runs, or "".
var tree: String:
	get:
		return "" if _tree.name == null else _tree.name

var _brain: SwitchpointBrain
var _group: SwitchpointGroup
var _program: SpProgram
var _tree: SpCompiledTree
var _state := SpState.new()
var _phase := _RESTING
## The group's count of restores as of the last tick.
var _restores_seen := 0
## A restore whose lost cleanups wait for the group.
var _unsettled: SpRestoration
# The state's and the tree's, which are quicker to reach here.
var _cells: PackedFloat64Array
var _number_cells: Dictionary
var _flag_cells: Dictionary
var _has_upkeep := false


func _notification(what: int) -> void:
	# Its own methods cannot be called any more, but its places must not stay taken.
	if what == NOTIFICATION_PREDELETE and _tree:
		for leave: Callable in _tree.layout.on_leave:
			leave.call(_state.objects, _state.group)


## A vector is given as a Vector2 or a Vector3, and what is unset as null.
func get_key(key: StringName) -> Variant:
	var found := _find(key)
	if not found:
		return null
	# A callback is using it. A tracer reads every key, so it is ignored.
	if _phase != _RESTING and not _state.tracer and found.definition.holds_game_objects():
		_program.declared.host.keys_of_any[String(key)] = true
	return found.definition.to_game(found.read(_state))


## Gives whether the key took the value. A list is kept as it is given, and not copied.
func set_key(key: StringName, value: Variant) -> bool:
	var kind := typeof(value)
	var cell := -1
	if kind == TYPE_FLOAT or kind == TYPE_INT:
		cell = _number_cells.get(key, -1)
	elif kind == TYPE_BOOL:
		cell = _flag_cells.get(key, -1)
	if cell >= 0:
		_cells[cell] = float(value)
		return true
	var found := _find(key)
	if not found or not _allows(found.refusal(key, value)):
		return false
	found.write(_state, found.definition.from_game(value))
	return true


## Makes an event true in the next tick. Gives whether there is such an event.
func send(event: StringName) -> bool:
	var found := _find(event)
	if found is SpEventKey:
		found.send(_state)
		return true
	return found != null and _allows('"%s" is not an event.' % event)


## Adds [param delta] seconds to the clock and ticks the tree. With no tree, it answers SUCCESS.
func tick(delta: float) -> Switchpoint.Status:
	if _phase != _RESTING or not (delta >= 0.0 and delta < INF):
		if _is_resting("tick"):
			var given := SpValues.describe(delta)
			push_error("delta must be a number of seconds, 0 or more, but is %s." % given)
		return Switchpoint.Status.FAILURE
	var before := _cells[SpState.TIME]
	_cells[SpState.TIME] = before + delta
	_cells[SpState.DELTA] = delta
	if _has_upkeep:
		_begin_tick(before)
	var root := _tree.root
	if not root:
		return Switchpoint.Status.SUCCESS
	_phase = _BUSY
	var status := root.tick(_state)
	_cells[_tree.running_cell] = 1.0 if status == Switchpoint.Status.RUNNING else 0.0
	if _phase == _HALT_WANTED:
		_halt_root()
	_phase = _RESTING
	return status as Switchpoint.Status


## Makes a decision without a tree. Gives the chosen option, or "".
func decide(decision: String) -> String:
	var found := _decision(decision)
	if not found:
		return ""
	var choice := found.weigh(_state)
	found.adopt(_state, choice)
	return found.memory.id_of(choice.option)


## Each option's score before inertia. Changes nothing.
func scores(decision: String) -> Dictionary[String, float]:
	var found := _decision(decision)
	if found:
		return found.scores_of(_state)
	return {}


## Halts what is running. From a callback, it takes effect as the tick ends.
func halt() -> void:
	if _phase != _RESTING:
		_phase = _HALT_WANTED
		return
	_end_lost_cleanups()
	_phase = _BUSY
	_halt_root()
	_phase = _RESTING


## Each of them once.
func get_running_actions() -> PackedStringArray:
	var running := PackedStringArray()
	var slots := _tree.layout.action_slots
	for action: String in slots:
		for slot: int in slots[action]:
			if _state.objects[slot] != null:
				running.append(action)
				break
	return running


## Its keys, clock, random state, timers and place in the tree as plain JSON. To make text of it,
## use [method Switchpoint.to_json].
func save() -> Dictionary:
	if not _is_resting("save"):
		return {}
	_end_lost_cleanups()
	_state.catch_up()
	return SpSnapshotWriter.new().write(_state, _program.name, _program.declared, _outline())


## Halts what is running and takes on all of a snapshot that still matches the brain. Gives what it
## could not bring back, each with a [code]kind[/code] and a [code]name[/code]. A damaged snapshot,
## or another brain's, changes nothing: it pushes an error and gives one loss of the kind
## "snapshot".
func restore(snapshot: Dictionary) -> Array[Dictionary]:
	if not _is_resting("restore"):
		return [{"kind": "snapshot", "name": "An agent's own callback cannot restore it."}]
	var restoration := SpRestoration.new(
		snapshot, _program.name, _program.declared.host, _outline()
	)
	if not _allows(restoration.opened.error):
		return [{"kind": "snapshot", "name": restoration.opened.error}]
	# A run from before the group was restored must not clean up in the restored keys.
	if _group and _tree.layout.has_shared_keys and _restores_seen != _state.group.restores:
		_group._keeping_values(halt)
	else:
		halt()
	_move_into(restoration.carried.cells, restoration.carried.objects, _tree)
	var losses := restoration.settle(_state, _group != null)
	_unsettled = restoration if restoration.waiting else null
	return losses


## Carries on in another brain's tree of the same name, with all that still matches. Running actions
## that do not are halted. Gives whether it could.
func swap(other: SwitchpointBrain) -> bool:
	if not _is_resting("swap") or not _allows("" if other else "There is no brain to swap to."):
		return false
	var next := other._tree(tree)
	if not next or not _allows(next.refusal_of(npc)):
		return false
	var program := other._program()
	if _group and not _allows(_group._clash_with(program.declared, _program.declared)):
		return false
	next = program.tree(next.name, _state.tracer != null)
	_end_lost_cleanups()
	_phase = _BUSY
	var carried := SpCarryOver.for_swap(_state, _outline(), program.outline_of(next))
	program.declared.host.learn_from(_program.declared.host)
	_brain = other
	_program = program
	_move_into(carried.cells, carried.objects, next)
	if _phase == _HALT_WANTED:
		_halt_root()
	_phase = _RESTING
	return true


## Reports each step of the following ticks to a tracer. Null stops it.
func trace(tracer: SwitchpointTracer) -> void:
	_state.tracer = tracer
	_use(_program.tree(_tree.name, tracer != null))


func _begin(
	of: SwitchpointBrain,
	compiled: SpCompiledTree,
	body: Object,
	first_seed: int,
	team: SwitchpointGroup,
) -> void:
	_brain = of
	_program = of._program()
	_group = team
	_state.npc_id = body.get_instance_id() if body else 0
	_state.instance_id = get_instance_id()
	_state.action_started = action_started
	_state.action_stopped = action_stopped
	_state.choice_changed = choice_changed
	var cells := compiled.layout.cells.duplicate()
	cells[SpState.RANDOM] = first_seed & SpState.WORD
	_move_into(cells, compiled.layout.new_objects(), compiled)


func _use(compiled: SpCompiledTree) -> void:
	_tree = compiled
	_state.layout = compiled.layout
	_number_cells = compiled.number_cells
	_flag_cells = compiled.flag_cells
	_has_upkeep = compiled.layout.has_shared_keys or not compiled.layout.on_tick.is_empty()


## It takes its claims again before it gives the old ones back, so that nobody gets in between.
func _move_into(cells: PackedFloat64Array, objects: Array, compiled: SpCompiledTree) -> void:
	var old_tree := _tree
	var old_objects := _state.objects
	var old_group := _state.group
	_cells = cells
	_state.cells = cells
	_state.objects = objects
	_use(compiled)
	if _group:
		_state.group = _group._admit(_program.declared)
		_restores_seen = _state.group.restores
	else:
		# A group of its own is made anew, and takes its keys from the agent's slots.
		_state.group = SpGroupState.new() if compiled.layout.needs_group else null
	for join: Callable in compiled.layout.on_join:
		join.call(_state)
	if old_tree:
		for leave: Callable in old_tree.layout.on_leave:
			leave.call(old_objects, old_group)


func _begin_tick(before: float) -> void:
	_end_lost_cleanups()
	if _group:
		_restores_seen = _state.group.restores
	for work: Callable in _tree.layout.on_tick:
		work.call(_state, before)


func _end_lost_cleanups() -> void:
	if _unsettled:
		_unsettled.end_cleanups(_state)
		_unsettled = null


func _halt_root() -> void:
	if _cells[_tree.running_cell] == 1.0 and _tree.root:
		_tree.root.halt(_state)
	_cells[_tree.running_cell] = 0.0


func _outline() -> SpOutline:
	return _program.outline_of(_tree)


func _find(key: String) -> SpKey:
	var found := _tree.scope.find(key)
	if not found:
		push_error(SpValues.unknown("key", key))
	return found


func _decision(name: String) -> SpDecision:
	if name not in _program.declared.decisions:
		push_error(SpValues.unknown("decision", name))
	return _program.declared.decisions.get(name)


func _is_resting(method: String) -> bool:
	return _phase == _RESTING or _allows("An agent's own callback cannot call its %s()." % method)


func _allows(refusal: String) -> bool:
	if refusal:
		push_error(refusal)
	return refusal.is_empty()
