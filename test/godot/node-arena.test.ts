import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { createProject, inRepository, startGodot } from './godot.mjs';
import { exampleBrain, script } from './node-support.mjs';

const HELPERS = `
func press(key, is_down = true):
	var event = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
func until(test):
	while not test.call():
		await process_frame
func doing(label):
	await until(func(): return current_scene and current_scene.get_node("Fighter/Doing").text == label)
`;
/** The game's time runs as fast as it can, and alike on every machine. */
const FAST = ['--fixed-fps', '60'];

const EXPORT_PRESET = `[preset.0]
name="Game"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
`;

let project;
beforeAll(async () => {
  project = await createProject({ copy: { '.': 'examples/godot-arena' } });
});
afterAll(() => project?.remove());

function linesOf({ stdout, errors, warnings }) {
  expect([...errors, ...warnings]).toEqual([]);
  return stdout.match(/^(Fighter:|You) .*/gm);
}

async function play(body) {
  const start = 'change_scene_to_file("res://arena.tscn")\n\tawait scene_changed';
  project.write('play.gd', script(`${start}\n\t${body.trim()}`) + HELPERS);
  return linesOf(await project.godot([...FAST, '--script', 'play.gd']).done);
}

const OPENING = ['Fighter: patrol, at 100% health', 'Fighter: attack, at 100% health'];
const SHOOTING = 'await doing("Attack")\n\tpress(KEY_SPACE)';

test('its brain and its constants are those of the Fighter', async () => {
  const paths = ['fighter.brain.json', 'fighter_brain.gd'];
  const [brain, constants] = paths.map((name) =>
    inRepository(`examples/godot-arena/brains/${name}`),
  );
  const fighter = inRepository('examples/fighter.switchpoint.json');
  expect(await cli('export', fighter, '-o', brain, '--gdscript', constants, '--check')).toEqual({
    code: 0,
    out: 'The export is up to date.',
    err: '',
  });
});

test('with nobody at the keys, the fighter finds the player, wins, and starts again', async () => {
  expect(await play('await scene_changed\n\tawait doing("Attack")')).toEqual([
    ...OPENING,
    'You lose.',
    ...OPENING,
  ]);
});

test('under fire it takes cover, heals and falls', async () => {
  const lines = await play(`${SHOOTING}\n\tawait until(func(): return paused)`);
  expect(lines.slice(0, 3)).toEqual([...OPENING, 'Fighter: takeCover, at 34% health']);
  expect(lines).toContainEqual(expect.stringMatching(/^Fighter: heal/));
  expect(lines.at(-1)).toBe('You win.');
});

test('it goes back to its patrol when the player runs off, and R restarts', async () => {
  const lines = await play(`
	await doing("Attack")
	press(KEY_A)
	press(KEY_W)
	await doing("Patrol")
	press(KEY_R)
	await scene_changed
	await doing("Patrol")`);
  expect(lines).toEqual([...OPENING, OPENING[0], OPENING[0]]);
});

test('an export with the crossover moved changes its choice in the running game', async () => {
  const brain = exampleBrain('fighter');
  brain.decisions.combat.options[1].considerations[0].curve.to = 0.9;
  project.write('moved.txt', JSON.stringify(brain));
  const path = join(project.folder, 'brains/fighter.brain.json');
  const before = readFileSync(path, 'utf8');
  const lines = await play(`
	${SHOOTING}
	var fighter = current_scene.get_node("Fighter")
	await until(func(): return fighter.health < 0.8)
	press(KEY_SPACE, false)
	paused = true
	DirAccess.rename_absolute("res://moved.txt", "res://brains/fighter.brain.json")
	await fighter.get_node("SwitchpointAgent").brain_reloaded
	paused = false
	await doing("Take Cover")`).finally(() => project.write('brains/fighter.brain.json', before));
  expect(lines).toEqual([...OPENING, 'Fighter: takeCover, at 78% health']);
});

test('an exported game has the brain, with no filter set for it', async () => {
  project.write('export_presets.cfg', EXPORT_PRESET);
  const pack = join(project.folder, '..', 'game.pck');
  await project.godot(['--export-pack', 'Game', pack], { seconds: 300 }).done;
  const args = ['--headless', '--main-pack', pack, ...FAST, '--quit-after', '600'];
  expect(linesOf(await startGodot(args, { env: project.env }).done)).toEqual(OPENING);
});
