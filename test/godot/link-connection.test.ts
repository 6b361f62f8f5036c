import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../runtime/link/protocol.js';
import { freePort } from '../support/ports.js';
import { createProject, GODOT } from './godot.mjs';
import { brainOf, CODE, pairing, soon, startBoth, startEditor, startGame } from './link/session.js';

let project;
beforeAll(async () => {
  project = await createProject({ copy: { link: 'test/godot/link', suite: 'test/godot/suite' } });
});
afterAll(() => project?.remove());

const flags = ({ port }) => [`--switchpoint-code=${CODE}`, `--switchpoint-port=${port}`];

const ONLY_OWN = { connections: 1, isNodePlain: true, isUnaskedClosed: true };

/** Gives a node time to connect, and then has the game's code open a link with a code. */
async function openOwnLink(editor, game) {
  await game.run('game.spawn("A")');
  await game.soon('a.doing').toBe('a');
  await game.rounds(2);
  await game.run(
    'game.kept.unasked = SwitchpointLink.open(a.agent.brain)',
    `var options = {"code": "${CODE}", "port": ${editor.port}, "name_of": func(_npc): return "Own"}`,
    'game.kept.agent = SwitchpointLink.open(a.agent.brain, options).create_agent(a)',
    'game.kept.agent.tick(0.1)',
  );
  await soon(editor.names).toEqual(['Own']);
  const plain = 'a.agent.instance.get_script() == SwitchpointInstance';
  const closed = 'game.kept.unasked.status == SwitchpointLink.Status.CLOSED';
  const [isNodePlain, isUnaskedClosed] = await game.run(`return [${plain}, ${closed}]`);
  return { connections: editor.heard('hello').length, isNodePlain, isUnaskedClosed };
}

describe('the link', () => {
  test('is off without a code', async () => {
    const editor = await startEditor();
    const env = { SWITCHPOINT_PORT: String(editor.port) };
    expect(await openOwnLink(editor, await startGame(project, { env }))).toEqual(ONLY_OWN);
  });

  // A release build needs an export template. This copy of the addon is told that it is in one.
  test('does not open by itself in a release build', async () => {
    const path = 'addons/switchpoint/link/settings.gd';
    const source = readFileSync(join(project.folder, path), 'utf8');
    onTestFinished(() => project.write(path, source));
    project.write(path, source.replaceAll('OS.is_debug_build()', 'false'));
    const editor = await startEditor();
    const game = await startGame(project, { env: pairing(editor), args: flags(editor) });
    expect(await openOwnLink(editor, game)).toEqual(ONLY_OWN);
  });

  test('takes the command line before the environment', async () => {
    const editor = await startEditor();
    const env = { SWITCHPOINT_CODE: 'WRONG', SWITCHPOINT_PORT: 'none' };
    await (await startGame(project, { env, args: flags(editor) })).run('game.spawn("A")');
    await soon(editor.names).toEqual(['A']);
    expect(editor.heard('refused')).toEqual([]);
  });

  test('says once that its code is wrong', async () => {
    const editor = await startEditor();
    const game = await startGame(project, { env: { ...pairing(editor), SWITCHPOINT_CODE: 'X' } });
    await game.run('game.spawn("A")');
    await soon(() => editor.heard('refused').length).toBeGreaterThan(2);
    expect((await game.end()).match(/^(WARNING|ERROR).*/gm)).toEqual([
      'WARNING: Switchpoint refused the live link. The pairing code is wrong.',
    ]);
  });

  test('says once that its port is wrong, and the game runs', async () => {
    const game = await startGame(project, { env: pairing({ port: '70000' }) });
    await game.run('game.spawn("B")', 'game.spawn("A")');
    await game.soon('a.doing').toBe('a');
    expect((await game.end()).match(/^(WARNING|ERROR).*/gm)).toEqual([
      'ERROR: The live link\'s port must be a number from 1 to 65535, but is "70000".',
    ]);
  });

  test('logs nothing while it waits for an editor, or loses one', async () => {
    const port = await freePort();
    const game = await startGame(project, { env: pairing({ port }) });
    await game.run('game.spawn("A")');
    for (let round = 0; round < 2; round++) {
      await game.rounds(3);
      const editor = await startEditor(port);
      await soon(editor.names).toEqual(['A']);
      await editor.close();
    }
    expect(await game.end()).toBe('');
  });

  test('takes a brain of 16 MB', async () => {
    const { editor, game } = await startBoth(project);
    const brain = brainOf(({ blackboard }) => (blackboard.nerve.default = 2));
    const empty = JSON.stringify({ type: 'brain', revision: 1, brain: { ...brain, note: '' } });
    brain.note = 'x'.repeat(LIMITS.editorMessageBytes - empty.length);
    expect(await editor.edit(brain)).toBeUndefined();
    await game.soon('a.doing').toBe('b');
  });

  test('ends on the last of a burst of large brains, and follows what came after it', async () => {
    const { editor, game } = await startBoth(project);
    const keys = Array.from({ length: 2000 }, (_, at) => [`key${at}`, { type: 'number' }]);
    for (let revision = 1; revision <= 30; revision++) {
      const late = revision === 30 ? [['late', { type: 'number' }]] : [];
      const added = Object.fromEntries([...keys, ...late]);
      const brain = brainOf(({ blackboard }) => Object.assign(blackboard, added));
      editor.send({ type: 'brain', revision, brain });
    }
    editor.send({ type: 'set', agent: 1, key: 'late', value: 4 });
    await soon(() => editor.heard('loaded').at(-1)?.revision).toBe(30);
    await game.soon('a.agent.get_key("late")').toBe(4);
    expect(editor.heard('loaded').length).toBeLessThan(30);
  });

  test('answers a brain that Godot cannot hold', async () => {
    const { editor } = await startBoth(project);
    expect(await editor.edit({ ...brainOf(), note: '\0' })).toMatch(/cannot hold the character/);
  });

  test.each([
    ['plain text', 'é😀'],
    ['control characters', '\u0001\v\\v\n"'],
  ])('keeps numbers exact both ways, beside %s', async (_, text) => {
    const { editor } = await startBoth(project);
    const edges = [0.1 + 0.2, 5e-324, Number.MAX_VALUE, 2 ** 53, 1e21, 1e-7, -1 / 3];
    const spread = Array.from({ length: 300 }, (__, at) => Math.sin(at) * 1.7 ** (at - 150));
    const values = Object.fromEntries([...edges, ...spread].map((each, at) => [`n${at}`, each]));
    const brain = brainOf(({ blackboard }) => {
      blackboard.text = { type: 'string', default: text };
      for (const [name, value] of Object.entries(values))
        blackboard[name] = { type: 'number', default: value };
    });
    await editor.edit(brain);
    editor.send({ type: 'set', agent: 1, key: 'post', value: [0.1, 1 / 3] });
    editor.send({ type: 'watch', agent: 1 });
    await soon(() => editor.heard('tick').length).toBeGreaterThan(0);
    expect(editor.heard('tick')[0].keys).toMatchObject({ ...values, text, post: [0.1, 1 / 3] });
  });
});

// Play starts a child process too, but cannot where GODOT is a script that calls the system's loader.
test("a game that Godot's editor starts gets the code from the Editor Settings", async () => {
  const editor = await startEditor();
  const made = await createProject({
    copy: { 'npc.gd': 'test/godot/link/npc.gd' },
    settings: `[editor_plugins]\nenabled=PackedStringArray("res://addons/player/plugin.cfg")`,
    files: {
      'sentry.brain.json': JSON.stringify(brainOf()),
      'a.tscn': `[gd_scene format=3]
[ext_resource type="Script" path="res://npc.gd" id="npc"]
[node name="A" type="CharacterBody2D"]
script = ExtResource("npc")`,
      'addons/player/plugin.cfg':
        '[plugin]\nname="Player"\ndescription=""\nauthor=""\nversion=""\nscript="plugin.gd"',
      'addons/player/plugin.gd': `@tool
extends EditorPlugin
func _ready():
	if "play" not in OS.get_cmdline_user_args():
		return
	await get_tree().process_frame
	EditorInterface.get_editor_settings().set_setting("switchpoint/live_link/pairing_code", "${CODE}")
	EditorInterface.get_editor_settings().set_setting("switchpoint/live_link/port", ${editor.port})
	var folder = ProjectSettings.globalize_path("res://")
	var game = OS.create_process(${JSON.stringify(GODOT)}, ["--headless", "--path", folder, "a.tscn"])
	while not FileAccess.file_exists("res://done.txt"):
		await get_tree().process_frame
	OS.kill(game)
	get_tree().quit()`,
    },
  });
  const ports = ['--debug-server', `tcp://127.0.0.1:${await freePort()}`];
  for (const flag of ['--lsp-port', '--dap-port']) ports.push(flag, String(await freePort()));
  const { done } = made.godot(['--editor', ...ports, '--', 'play'], { seconds: 300 });
  try {
    await soon(editor.names).toEqual(['A']);
    expect(readFileSync(join(made.folder, 'project.godot'), 'utf8')).not.toContain(CODE);
  } finally {
    made.write('done.txt', '');
    await done.finally(made.remove);
  }
});
