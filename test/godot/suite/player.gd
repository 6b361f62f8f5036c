extends RefCounted
## Plays a case through the addon's public API, as docs/conformance.md describes. A pushed error
## counts as thrown, and a callback throws by `context.fail`.

const Npc := preload("npc.gd")
const LoggingTracer := preload("logging_tracer.gd")
const STATUSES := LoggingTracer.STATUSES

var _case: Dictionary
var _errors: Array[String]
var _answers := {}
var _step := {}
var _seen := {}
var _agents := {}
var _npcs := {}
var _groups := {}
var _snapshots := {}


func _init(test_case: Dictionary, errors: Array[String]) -> void:
	_case = test_case
	_errors = errors


func play_all() -> Dictionary:
	var brain := _load(_case.text, _case.get("variant"))
	if not brain or not _create(brain, _case):
		return {"refusal": SwitchpointBrain.last_error}
	return {"steps": _case.get("steps", []).map(_play)}


func _name() -> String:
	return _step.get("group", _step.get("agent", "A"))


func _subject() -> Object:
	return _group(_name()) if "group" in _step else _agents.get(_name())


func _group(name: Variant) -> SwitchpointGroup:
	return _groups.get_or_add(name, SwitchpointGroup.new()) if name else null


func _load(text: String, variant: Variant = null) -> SwitchpointBrain:
	var options := {"variant": variant}
	if _case.get("onProblem"):
		options.on_problem = _take_problem
	if _case.get("refHooks"):
		options.encode_ref = _encode
		options.decode_ref = _decode
	return SwitchpointBrain.from_json(text, options)


func _create(brain: SwitchpointBrain, setup: Dictionary) -> bool:
	var npc: Npc = _npcs.get_or_add(_name(), Npc.new())
	npc.name = _name()
	npc.on_call = _callback
	var options := {"tree": setup.get("tree"), "seed": setup.get("seed"), "group": _group(setup.get("group"))}
	var agent := brain.create_agent(npc, options)
	if agent:
		# The other players' agents live on when their name goes to another, and keep their places.
		_agents[_agents.size()] = _agents.get(_name())
		_agents[_name()] = agent
	return agent != null


func _play(step: Dictionary) -> Dictionary:
	_step = step
	_seen = {"calls": [], "trace": [], "reported": [], "claimed": [], "decided": []}
	_answers.merge(step.get("answers", {}), true)
	_errors.clear()
	var subject := _subject()
	if subject is SwitchpointInstance:
		subject.trace(_tracer() if ["trace", "claimed", "decided"].any(Callable.create(step, &"has")) else null)
	var gives: Variant = _perform(subject) if _give_inputs(subject) else null
	_seen.merge({"throws": _errors[0]} if _errors else {"gives": gives})
	_seen.calls = ", ".join(_seen.calls)
	_seen.trace = ", ".join(_seen.trace)
	_seen["keys"] = {}
	for key in step.get("keys", {}):
		_seen["keys"][key] = _subject().get_key(key)
	_seen.saved = {}
	for field in step.get("saved", {}):
		_seen.saved[field] = _subject().save().get(field)
	return _plain(_seen)


func _tracer() -> SwitchpointTracer:
	var tracer := LoggingTracer.new()
	tracer.seen = _seen
	tracer.forced = _step.get("force", {})
	return tracer


func _give_inputs(subject: Object) -> bool:
	for key in _step.get("set", {}):
		if not subject.set_key(key, _step["set"][key]):
			return false
	for key in _step.get("alters", {}):
		subject.get_key(key)[0].merge(_step.alters[key], true)
	for event in _step.get("send", []):
		subject.send(event)
	return _errors.is_empty()


func _perform(subject: Object) -> Variant:
	if "tick" in _step:
		return STATUSES.find_key(subject.tick(_step.tick))
	if "decide" in _step:
		var choice: String = subject.decide(_step.decide)
		return choice if choice else null
	if "scores" in _step:
		return subject.scores(_step.scores)
	if "halt" in _step:
		subject.halt()
	if "save" in _step:
		_seen.text = Switchpoint.to_json(subject.save())
		_snapshots[_name()] = _seen.text
	if "restore" in _step:
		var kept := Switchpoint.from_json(_snapshots.get(_step.get("from", _name()), "{}"))
		var losses: Array = subject.restore(kept.merged(_step.restore, true))
		if not losses or losses[0].kind != "snapshot":
			_seen.lost = ", ".join(losses.map(func(loss): return loss.kind + " " + loss.name))
	if "swap" in _step:
		var brain := _load(_step.swap)
		if brain:
			subject.swap(brain)
	if "create" in _step:
		var setup: Dictionary = _step.create
		_create(_load(setup.brain) if "brain" in setup else _agents.get(_name(), _agents.A).brain, setup)
	return null


func _callback(stage: String, name: String, context: SwitchpointContext) -> Variant:
	if stage == "resume" and name not in _case.get("resumes", []):
		stage = "start"
	var call := (stage + " " + name).strip_edges()
	_seen.calls.append(call)
	_seen.args = context.args
	_do(_step.get("does", {}).get(call, {}), context)
	if name == "ask":
		return _answers.get(name, true)
	var status: Variant = null
	for steer in _step.get("steers", []) if call == "tick Steer" else []:
		status = context.call(steer[0] + "_child", steer[1])
	if name in _answers:
		return STATUSES.get(_answers[name], _answers[name])
	return status if status != null else STATUSES.running


func _do(effects: Dictionary, context: SwitchpointContext) -> void:
	for key in effects.get("set", {}):
		context.set_key(key, effects["set"][key])
	for key in effects.get("copy", {}):
		context.set_key(key, context.get_key(effects.copy[key]))
	if "count" in effects:
		context.state.count = context.state.get("count", 0) + 1
		context.set_key(effects.count, context.state.count)
	if "send" in effects:
		context.send(effects.send)
	if "peek" in effects:
		_subject().get_key(effects.peek)
	if "call" in effects:
		var count := _errors.size()
		_subject().callv(effects.call, [0.0] if effects.call == "tick" else [])
		if _errors.size() > count:
			context.fail(_errors.pop_back())
	if "throw" in effects:
		context.fail("broken")


func _take_problem(problem: Dictionary) -> void:
	_seen.reported.append(problem.path)


func _encode(ref: Variant) -> String:
	return "saved:%s" % (ref.get("id", ref) if ref is Dictionary else ref)


func _decode(saved: String) -> Variant:
	return null if saved == "saved:dead" else saved.trim_prefix("saved:")


## A Vector2 or a Vector3 is marked, since it can be right only to 32 bits.
func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_FLOAT when not is_finite(value):
			return "NaN" if is_nan(value) else "Infinity" if value > 0 else "-Infinity"
		TYPE_VECTOR2:
			return {"$32": _plain([value.x, value.y])}
		TYPE_VECTOR3:
			return {"$32": _plain([value.x, value.y, value.z])}
		TYPE_ARRAY:
			return value.map(_plain)
		TYPE_DICTIONARY:
			var copy := {}
			for name in value:
				if not name.ends_with(":exact"):
					copy[name] = _plain(value[name])
			return copy
	return value
