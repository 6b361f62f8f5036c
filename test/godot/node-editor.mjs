// Works Godot's own editor from a script.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGodot } from './godot.mjs';
import { resultOf, script } from './node-support.mjs';

const HELPERS = `
func until(test):
	while not test.call():
		await process_frame
func opened():
	var files = EditorInterface.get_resource_filesystem()
	await until(func(): return not files.is_scanning() and files.get_filesystem().get_subdir_count() > 0)
	await until(func(): return files.get_file_type("res://brains/fighter.brain.json") == "Resource")
func new_scene(name):
	var npc = Node2D.new()
	npc.name = name
	EditorInterface.add_root_node(npc)
	return npc
func add_agent(npc):
	var agent = SwitchpointAgent.new()
	agent.name = "SwitchpointAgent"
	npc.add_child(agent)
	agent.owner = npc
	EditorInterface.edit_node(agent)
	return agent
func dock():
	var scene_dock = root.find_children("*", "SceneTreeDock", true, false)[0]
	var editors = scene_dock.find_children("*", "SceneTreeEditor", true, false)
	return editors.filter(func(each): return each.get_window() == root)[0].find_children("*", "Tree", false, false)[0]
func agent_row():
	return dock().get_root().get_first_child() if dock().get_root() else null
## The index of the button with which the Scene dock warns of the agent, or -1.
func warning_button():
	var row = agent_row()
	for index in row.get_button_count(0) if row else 0:
		if "warning" in row.get_button_tooltip_text(0, index).to_lower():
			return index
	return -1
func warning():
	return agent_row().get_button_tooltip_text(0, warning_button()).replace("\\n", " ") if warning_button() >= 0 else ""
func warns(text):
	await until(func(): return text in warning() if text else warning() == "")
	return warning()
## Gives what a property's field in the inspector holds of one class.
func field(property, kind):
	for editor in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		if editor.get_edited_property() == property and not editor.is_queued_for_deletion():
			return editor.find_children("*", kind, true, false).pop_front()
func choices(property):
	var menu = field(property, "OptionButton")
	return range(menu.item_count).map(menu.get_item_text) if menu else []
func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
`;

const PLUGIN = `[plugin]
name="Driver"
description=""
author=""
version=""
script="driver.gd"
`;

/**
 * Runs a body, as `script` takes it, in the editor of a project that has the Fighter's brain. It is
 * a plugin, since Godot leaks when it is given both --editor and --script.
 */
export async function inEditor(project, body, { input, args = ['--headless'] } = {}) {
  const head = `@tool
extends EditorPlugin
@onready var root = get_tree().root
@onready var process_frame = get_tree().process_frame`;
  const driver = script(`await opened()\n\t${body.trim()}`, input)
    .replace('extends SceneTree', head)
    .replace('_initialize', '_ready')
    .replace('quit()', 'get_tree().quit()');
  const settings = readFileSync(join(project.folder, 'project.godot'), 'utf8');
  const enabled = '[editor_plugins]\nenabled=PackedStringArray("res://addons/driver/plugin.cfg")';
  project.write('addons/driver/plugin.cfg', PLUGIN);
  project.write('addons/driver/driver.gd', driver + HELPERS);
  project.write('project.godot', `${settings}\n${enabled}\n`);
  try {
    const limits = { env: project.env, seconds: 400 };
    const output = await startGodot(['--editor', '--path', project.folder, ...args], limits).done;
    return { result: resultOf(output), errors: output.errors };
  } finally {
    project.write('project.godot', settings);
  }
}
