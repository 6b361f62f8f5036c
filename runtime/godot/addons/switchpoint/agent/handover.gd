extends RefCounted
## What a node carries from one instance, or one version of its brain, to the next.


## A snapshot has no room for game objects and fits only its own tree, so the keys are copied too.
## Of the shared ones, only those in [param shared_too] are.
static func carry(
	from: SwitchpointInstance, to: SwitchpointInstance, with_state: bool, shared_too: Dictionary
) -> void:
	var before := from.brain.get_keys()
	var after := to.brain.get_keys()
	var fits := from.tree == to.tree and from.brain.text == to.brain.text
	var snapshot := from.save() if with_state and fits else {}
	from.halt()
	if snapshot:
		to.restore(snapshot)
	for key: String in after:
		var type: String = after[key].type
		if key not in before or before[key].type != type or type == "event":
			continue
		if after[key].get("shared", false) and key not in shared_too:
			continue
		if not is_same(from.get_key(key), to.get_key(key)):
			to.set_key(key, from.get_key(key))


## Gives each of these keys its new starting value if it still has the old one. Otherwise tuning a
## key that never changes would do nothing.
static func take_starting_values(
	instance: SwitchpointInstance, former: SwitchpointBrain, is_untouched: Callable
) -> void:
	var before := former.get_keys()
	var after := instance.brain.get_keys()
	for key: String in after:
		if key not in before or before[key].type != after[key].type or after[key].get("shared", false):
			continue
		var old: Variant = _start_of(before[key])
		var next: Variant = _start_of(after[key])
		if not is_same(old, next) and is_same(instance.get_key(key), old) and is_untouched.call(key):
			instance.set_key(key, next)


static func _start_of(key: Dictionary) -> Variant:
	match key.type:
		"number":
			return float(key.get("default", 0.0))
		"boolean":
			return key.get("default", false)
		"string":
			return key.get("default", "")
		"vector" when key.get("default") is Array:
			var at: Array = key.default
			if at.size() == 2:
				return Vector2(at[0], at[1])
			return Vector3(at[0], at[1], at[2])
	return null
