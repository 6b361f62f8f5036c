extends RefCounted
## What the game gave with a brain, and what has been learnt of its callbacks.

const SpFingerprint := preload("../carry/fingerprint.gd")
const SpHost := preload("host.gd")
const SpReader := preload("../format/reader.gd")
const SpState := preload("state.gd")

var on_problem: Callable
var encode_ref: Callable
var decode_ref: Callable
## The ref and list keys that some callback has read through the instance.
var keys_of_any := {}

## By callback, the ref and list keys that it has been seen to use, for any of the brain's agents.
## Nothing else tells what an action needs when it takes no argument.
var _keys_by_callback := {}


## Tells the tracer and the game's `on_problem`.
func warn(state: SpState, at: SpReader, message: String) -> void:
	if not state.tracer and not on_problem.is_valid():
		return
	var problem := {"message": message, "path": at.path(), "npc": instance_from_id(state.npc_id)}
	if state.tracer:
		state.tracer._problem(problem)
	if on_problem.is_valid():
		on_problem.call(problem)


## The same, but with no `on_problem` to take it, it is pushed as an error.
func fail(state: SpState, at: SpReader, message: String) -> void:
	warn(state, at, message)
	if not on_problem.is_valid():
		push_error("%s: %s" % [at.path(), message])


func note_key(callback: String, key: String) -> void:
	_keys_by_callback.get_or_add(callback, {})[key] = true


func keys_used_by(callback: String) -> Array:
	return SpFingerprint.sorted(keys_of_any.merged(_keys_by_callback.get(callback, {})).keys())


func learn_from(other: SpHost) -> void:
	keys_of_any.merge(other.keys_of_any)
	for callback: String in other._keys_by_callback:
		_keys_by_callback.get_or_add(callback, {}).merge(other._keys_by_callback[callback])
