// Follows docs/godot.md from an empty Godot project, with the page's own commands and code.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { read, ROOT } from '../docs/pages.js';
import { createProject } from './godot.mjs';
import { inEditor } from './node-editor.mjs';
import { resultOf, script } from './node-support.mjs';

const PAGE = read('docs/godot.md');
const section = (heading) => PAGE.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
const block = (heading, language) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(section(heading))[1];
const quotedIn = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, name]) => name);
const firstCells = (heading) => section(heading).match(/^\| [`*][^|]*/gm);
const [ROOT_NAME, NODE, BRAIN, SCRIPT, SCENE] = quotedIn(section('Make the NPC'));

let project;
beforeAll(async () => {
  project = await createProject();
  for (const made of ['addons', '.godot']) rmSync(join(project.folder, made), { recursive: true });
});
afterAll(() => project?.remove());

function printed({ stdout, errors, warnings }) {
  expect([...errors, ...warnings]).toEqual([]);
  return stdout.trim().split(/\r?\n/);
}

test('the command gives the game what the table lists', async () => {
  const [npx, name, ...args] = block('Export the brain', 'sh').trim().split(' ');
  expect([npx, name]).toEqual(['npx', 'switchpoint']);
  const bin = JSON.parse(read('package.json')).bin[name];
  const inGame = args.map((arg) => (arg === 'my-game' ? project.folder : arg));
  execFileSync(process.execPath, [bin, ...inGame], { cwd: ROOT });
  const listed = firstCells('Export the brain').flatMap(quotedIn);
  expect(listed).toHaveLength(4);
  expect(listed.filter((path) => !existsSync(join(project.folder, path)))).toEqual([]);
  expect((await project.import()).errors).toEqual([]);
});

test("the steps in Godot's editor raise the warning and clear it", async () => {
  const steps = `
	var npc = new_scene("${ROOT_NAME}")
	var agent = add_agent(npc)
	agent.brain = load("res://${BRAIN}")
	var warned = await warns("lacks")
	npc.set_script(load("res://${SCRIPT}"))
	await warns("")
	EditorInterface.save_scene_as("res://${SCENE}", false)
	return [agent.get_script().get_global_name(), warned]`;
  expect(await inEditor(project, steps)).toEqual({
    result: [NODE, expect.stringContaining('tick_take_cover()')],
    errors: [],
  });
});

test('the NPC decides as the page says', async () => {
  const heading = 'Give it something to decide';
  appendFileSync(join(project.folder, SCRIPT), `\n\n${block(heading, 'gdscript')}`);
  const output = await project.godot([SCENE, '--fixed-fps', '60', '--quit-after', '600']).done;
  expect(printed(output)).toEqual(block(heading, 'text').trim().split('\n'));
});

test('the code without a node prints what it says', async () => {
  const code = block('Without a node', 'gdscript');
  const stub = readFileSync(join(project.folder, SCRIPT), 'utf8');
  project.write('bare.gd', `${stub}\nfunc run() -> void:\n${code.replace(/^(?=.)/gm, '\t')}`);
  project.write(
    'main.gd',
    script('var npc = load("res://bare.gd").new()\n\tnpc.run()\n\tnpc.free()'),
  );
  const said = [...code.matchAll(/# Prints: (.*)/g)].map(([, line]) => line);
  expect(said).not.toEqual([]);
  expect(printed(await project.run('main.gd')).slice(0, -1)).toEqual(said);
});

test("the page lists all the node's properties and signals, and only real constants", async () => {
  const body = `
	var agent = load("res://addons/switchpoint/agent.gd")
	var shown = agent.get_script_property_list().filter(func(each): return each.usage & PROPERTY_USAGE_EDITOR)
	var signals = agent.get_script_signal_list().map(func(each): return each.name)
	return [shown.map(func(each): return each.name.capitalize()) + signals, load("res://brains/fighter_brain.gd").get_script_constant_map().keys()]`;
  project.write('main.gd', script(body));
  const [members, constants] = resultOf(await project.run('main.gd'));
  const listed = firstCells('The node').map((cell) => /\w[\w ]*/.exec(cell)[0]);
  expect(new Set(listed)).toEqual(new Set(members));
  const named = quotedIn(section('Constants')).filter((name) => /^[A-Z_]+[A-Z]$/.test(name));
  expect(named).not.toEqual([]);
  expect(constants).toEqual(expect.arrayContaining(named));
});
