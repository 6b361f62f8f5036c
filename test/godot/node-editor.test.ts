import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gdscriptStub } from '../../schemas/export/bindings/gdscript.js';
import { ADDON, createProject, inRepository } from './godot.mjs';
import { inEditor } from './node-editor.mjs';
import { exampleBrain } from './node-support.mjs';
import { uidChanges } from './uids.mjs';

const FIGHTER = exampleBrain('fighter');
const BRAIN = 'brains/fighter.brain.json';

let project;
beforeAll(async () => {
  project = await createProject({
    files: {
      [BRAIN]: JSON.stringify(FIGHTER),
      'items.json': '{}',
      'base.gd': gdscriptStub(FIGHTER).replace('tick_heal', 'tick_heel'),
      'npc.gd': 'extends "base.gd"\n',
    },
  });
});
afterAll(() => project?.remove());

test('each script has a .uid that Godot keeps; if not, run node test/godot/uids.mjs', () => {
  expect(uidChanges()).toEqual({ missing: [], stray: [] });
  const uidIn = (addon) => readFileSync(join(addon, 'agent.gd.uid'), 'utf8');
  expect(uidIn(join(project.folder, 'addons/switchpoint'))).toBe(uidIn(ADDON));
});

test("the addon carries the project's licence", () => {
  expect(readFileSync(join(ADDON, 'LICENSE'), 'utf8')).toBe(
    readFileSync(inRepository('LICENSE'), 'utf8'),
  );
});

test('every node has a base class that Godot knows, or Create New Node would not list it', () => {
  const cache = readFileSync(join(project.folder, '.godot/global_script_class_cache.cfg'), 'utf8');
  const classes = [...cache.matchAll(/"base": &"(.*)",\n"class": &"(.*)"/g)];
  expect(classes.map(([, , name]) => name)).toContain('SwitchpointPerceiver2D');
  expect(classes.filter(([, base]) => !base).map(([, , name]) => name)).toEqual([]);
});

test('the Scene dock warns of each lack until it is mended, and the menus follow the file', async () => {
  const renamed = JSON.stringify(FIGHTER).replace('"coward"', '"timid"');
  const { result, errors } = await inEditor(
    project,
    `
	var npc = new_scene("Fighter")
	var agent = add_agent(npc)
	var seen = [await warns("no brain")]
	agent.brain = load("res://${BRAIN}")
	seen.append(await warns("tick_attack"))
	npc.set_script(load("res://npc.gd"))
	await until(func(): return "tick_attack" not in warning())
	seen.append(await warns("lacks tick_heal()."))
	var base = load("res://base.gd")
	base.source_code = base.source_code.replace("tick_heel", "tick_heal")
	base.reload(true)
	await warns("")
	agent.tree = "gone"
	seen.append(await warns("no tree"))
	agent.tree = ""
	agent.variant = "coward"
	await warns("")
	await until(func(): return "coward" in choices("variant"))
	var menus = [choices("tree"), choices("variant")]
	write("res://${BRAIN}", "{")
	seen.append(await warns("cannot be loaded"))
	write("res://${BRAIN}", input)
	seen.append(await warns("no variant"))
	await until(func(): return "timid" in choices("variant"))
	agent.variant = "timid"
	await warns("")
	EditorInterface.save_scene_as("res://fighter.tscn", false)
	EditorInterface.save_all_scenes()
	agent.brain = agent.brain.duplicate()
	seen.append(await warns("is a copy"))
	return [seen, menus, EditorInterface.get_resource_filesystem().get_file_type("res://items.json")]`,
    { input: renamed },
  );
  const [seen, menus, otherType] = result;
  expect(seen).toEqual(
    [
      'Drag a .brain.json file onto Brain',
      'The NPC "Fighter" lacks tick_take_cover().',
      'lacks tick_heal().',
      'no tree named "gone"',
      `res://${BRAIN}`,
      'no variant named "coward"',
      'no export will reach',
    ].map((text) => expect.stringContaining(text)),
  );
  expect(menus).toEqual([
    ['', 'main'],
    ['', 'brute', 'coward'],
  ]);
  expect(otherType).toBe('JSON');
  expect(errors.filter((error) => !error.includes('cannot be loaded'))).toEqual([]);
  expect(readFileSync(join(project.folder, BRAIN), 'utf8')).toBe(renamed);
  expect(readFileSync(join(project.folder, 'fighter.tscn'), 'utf8')).toContain(`res://${BRAIN}`);
});
