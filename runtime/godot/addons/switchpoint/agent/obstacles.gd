@tool
extends RefCounted
## Why an agent could not run. The scene dock shows it, and a game reports it.

const SpBrainFile := preload("brain_file.gd")
## Many more would not fit on the screen.
const MOST_NAMED := 6


static func of(file: SpBrainFile, variant: String, tree: String, npc: Node) -> PackedStringArray:
	if not file:
		return ["It has no brain. Drag a .brain.json file onto Brain."]
	if not file.brain:
		return [file.error]
	var warnings := PackedStringArray()
	if variant and variant not in file.brain.get_variants():
		warnings.append('The brain has no variant named "%s".' % variant)
	if tree and tree not in file.brain.get_trees():
		warnings.append('The brain has no tree named "%s".' % tree)
	elif not npc:
		warnings.append("It has no NPC. Put it under one, or set Npc.")
	else:
		# In the editor, a script that is not a tool has its methods, but its node cannot run them.
		var script: Script = npc.get_script() if Engine.is_editor_hint() else null
		var missing := file.brain.missing_callbacks(script as Object if script else npc as Object, tree)
		for method in missing.slice(0, MOST_NAMED):
			warnings.append('The NPC "%s" lacks %s().' % [npc.name, method])
		if missing.size() > MOST_NAMED:
			warnings.append("It lacks %d more." % (missing.size() - MOST_NAMED))
	return warnings
