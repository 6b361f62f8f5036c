@tool
extends RefCounted
## What an agent shows in Godot's editor: warnings in the Scene dock, and names in the inspector.

const SpObstacles := preload("obstacles.gd")

var _shown := PackedStringArray()
var _next_look := 0


static func suggest_names(property: Dictionary, brain: SwitchpointBrain) -> void:
	if property.name in ["tree", "variant"]:
		var names := brain.get_trees() if property.name == "tree" else brain.get_variants()
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		# A comma would part the name in two. Such a name can be typed.
		property.hint_string = ",".join(Array(names).filter(func(each: String) -> bool: return "," not in each))


static func find_warnings(agent: SwitchpointAgent) -> PackedStringArray:
	if agent._file and agent._file.error:
		return [agent._file.error]
	if agent.brain and agent.brain.is_built_in():
		return ["Its brain is a copy, which no export will reach. Drag the file onto Brain."]
	return SpObstacles.of(agent._file, agent.variant, agent.tree, agent._find_npc())


func show_warnings(agent: SwitchpointAgent) -> PackedStringArray:
	_shown = find_warnings(agent)
	return _shown


## No one signal tells of an edit to the NPC's script, or to one that it extends.
func watch_warnings(agent: SwitchpointAgent) -> void:
	if Time.get_ticks_msec() >= _next_look:
		_next_look = Time.get_ticks_msec() + 1000
		if find_warnings(agent) != _shown:
			agent.update_configuration_warnings()
