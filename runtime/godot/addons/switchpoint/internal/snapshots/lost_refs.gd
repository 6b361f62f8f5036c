extends RefCounted
## Starts afresh what ran on a ref that a snapshot could not bring back.

const SpHost := preload("../state/host.gd")
const SpOutline := preload("../carry/outline.gd")
const SpOutlined := preload("../carry/outlined.gd")
const SpSlot := preload("../state/slot.gd")
const SpState := preload("../state/state.gd")
const SpTokens := preload("../formulas/tokens.gd")
const SpValues := preload("../format/values.gd")

const NUMBER_FIELDS: Array[String] = ["seconds", "count", "attempts", "max", "probability"]


## Halts each running node that uses one of these slots' keys, without calling the game. With
## `writes_later`, their cleanups write nothing now.
static func restart_users(
	lost: Array, agent: SpState, outline: SpOutline, host: SpHost, writes_later: bool
) -> void:
	var users := _users(_names_of(lost, outline), agent, outline, host)
	var halted := {}
	var outermost: Array[SpOutlined] = []
	for instance: String in outline.nodes:
		var node := outline.nodes[instance]
		var is_running_user: bool = users.get(instance, false)
		if node.parent not in halted and is_running_user:
			outermost.append(node)
		if node.parent in halted or is_running_user:
			halted[instance] = true
	for slot: SpSlot in outline.layout.slots:
		var is_ended := writes_later and slot.kind == SpSlot.ACTION and slot.owner in halted
		if is_ended and outline.nodes[slot.owner].place.type == "cleanup":
			agent.objects[slot.index] = null
	# A tracer never saw these nodes start.
	var tracer := agent.tracer
	agent.tracer = null
	for node: SpOutlined in outermost:
		node.node.halt(agent)
	agent.tracer = tracer
	for slot: SpSlot in outline.layout.slots:
		if slot.is_place() and slot.owner in users:
			agent.cells[slot.index] = 0.0


## By the instance of each node that uses one of the names, whether it is running.
static func _users(
	names: Dictionary, agent: SpState, outline: SpOutline, host: SpHost
) -> Dictionary:
	var running := {}
	for slot: SpSlot in outline.layout.slots:
		var tells := slot.kind == SpSlot.ACTION or (slot.is_child_choice() and not slot.is_place())
		if tells and agent.is_set(slot):
			running[slot.owner] = true
	var users := {}
	var above_users := {}
	var from_below := outline.nodes.values()
	from_below.reverse()
	for node: SpOutlined in from_below:
		var instance := node.place.instance
		# A sequence's steps build on one another, so it goes back to the step that found the ref.
		# So does an If, to its tests.
		var is_user := node.place.type in ["sequence", "if"] and instance in above_users
		is_user = is_user or SpValues.has_any(names, _names_used_by(node, host))
		if instance in running:
			running[node.parent] = true
		if is_user:
			users[instance] = instance in running
		if is_user or instance in above_users:
			above_users[node.parent] = true
	return users


## As a set, what formulas and callbacks call these keys, and the parameters and records taken from
## them.
static func _names_of(lost: Array, outline: SpOutline) -> Dictionary:
	var names := {}
	for slot: SpSlot in lost:
		names[slot.name.trim_prefix(slot.owner + "." if slot.owner else "root:")] = true
	for node: SpOutlined in outline.nodes.values():
		if node.option and node.option.into_name != null and node.option.list_name in names:
			names[node.option.into_name] = true
	for node: SpOutlined in outline.nodes.values():
		var bind: Dictionary = node.place.definition.get("bind", {})
		for param: String in bind:
			if SpValues.has_any(names, _names_in_argument(bind[param])):
				names[param] = true
	return names


## A node runs on when only its bindings or its transitions name the ref.
static func _names_used_by(node: SpOutlined, host: SpHost) -> Array:
	var definition := node.place.definition
	var names: Array = [definition.get("event"), definition.get("per")]
	names.append_array(SpTokens.names_in(definition.get("when")))
	for argument: Variant in (
		definition.get("args", {}).values() + SpValues.pick(definition, NUMBER_FIELDS)
	):
		names.append_array(_names_in_argument(argument))
	for key: String in definition.get("values", {}):
		names.append(key)
		names.append_array(SpTokens.names_in(definition["values"][key]))
	if node.callback():
		names.append_array(host.keys_used_by(node.callback()))
	if node.option:
		names.append_array([node.option.list_name, node.option.into_name])
	return names


static func _names_in_argument(argument: Variant) -> Array[String]:
	return SpTokens.names_in(argument.get("expr") if argument is Dictionary else null)
