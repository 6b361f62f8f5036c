import { startGodot } from '../godot/godot.mjs';
import { inEditor } from '../godot/node-editor.mjs';
import { script } from '../godot/node-support.mjs';

const SHOWN = ['--rendering-method', 'gl_compatibility', '--audio-driver', 'Dummy'];
const SHOOT = `
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(input)`;

const ARENA = `
	change_scene_to_file("res://arena.tscn")
	await scene_changed
	var doing = current_scene.get_node("Fighter/Doing")
	while doing.text != "Attack":
		await process_frame
	Input.action_press("shoot")
	while doing.text != "Take Cover":
		await process_frame
	for frame in 12:
		await process_frame${SHOOT}`;

const NODE = `
	var agent = add_agent(new_scene("Fighter"))
	agent.brain = load("res://brains/fighter.brain.json")
	agent.variant = "brute"
	EditorInterface.set_main_screen_editor("2D")
	EditorInterface.get_file_system_dock().navigate_to_path(agent.brain.resource_path)
	await warns("lacks")
	EditorInterface.get_selection().add_node(agent)
	EditorInterface.get_inspector().custom_minimum_size.x = 440
	await get_tree().create_timer(3).timeout
	var button = agent_row().get_button_id(0, warning_button())
	dock().button_clicked.emit(agent_row(), 0, button, MOUSE_BUTTON_LEFT)
	await get_tree().create_timer(3).timeout
	RenderingServer.force_draw.call_deferred()${SHOOT}`;

/** The pictures that Godot takes: what its project holds, and how to take one to a path. */
export const GODOT_PICTURES = {
  'godot-arena.png': {
    copy: { '.': 'examples/godot-arena' },
    take: (project, path) => {
      project.write('picture.gd', script(ARENA, path));
      const args = ['--path', project.folder, '--fixed-fps', '60', '--script', 'picture.gd'];
      return startGodot([...SHOWN, ...args], { env: project.env, seconds: 300 }).done;
    },
  },
  'godot-node.png': {
    copy: { brains: 'examples/godot-arena/brains' },
    take: (project, path) =>
      inEditor(project, NODE, {
        input: path,
        args: [...SHOWN, '--single-window', '--windowed', '--resolution', '1400x720'],
      }),
  },
};
