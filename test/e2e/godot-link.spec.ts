import { createProject } from '../godot/godot.mjs';
import { freePort } from '../support/ports.js';
import { chartOf, marker } from './chart.js';
import { expect, test as base } from './fixtures.js';
import { clock, npcs } from './linked-game.js';

/** The example as it is, with a player who fires five shots and cannot die, however slow the test. */
const PLAYER = `extends SceneTree
func _initialize() -> void:
	change_scene_to_file("res://arena.tscn")
	await scene_changed
	var fighter: Node = current_scene.get_node("Fighter")
	var player: Node = current_scene.get_node("Player")
	fighter.damage = 0.0
	var was_frozen := false
	while not FileAccess.file_exists("res://quit.txt"):
		await physics_frame
		if fighter.enemy_visible and fighter.health > 0.5 and not current_scene.get_children().any(is_shot):
			player.shoot_at(fighter.position)
		if was_frozen == fighter.can_process():
			was_frozen = not was_frozen
			print("The body is ", "frozen" if was_frozen else "free")
	quit()
func is_shot(node: Node) -> bool:
	return node is Shot
`;

const test = base.extend({
  /** Starts examples/godot-arena, and gives a function for the lines that it has printed. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  play: async ({}, provide) => {
    const project = await createProject({
      copy: { '.': 'examples/godot-arena' },
      files: { 'play.gd': PLAYER },
    });
    let game;
    await provide((args) => {
      let printed = '';
      game = project.start('play.gd', { args, seconds: 300 });
      game.child.stdout.on('data', (text) => (printed += text));
      return () => printed.trimEnd().split('\n');
    });
    project.write('quit.txt', '');
    const { errors = [], warnings = [] } = (await game?.done.finally(project.remove)) ?? {};
    expect([...errors, ...warnings]).toEqual([]);
  },
});

test.describe.configure({ timeout: 300_000 });

test('the designer tunes, steers and holds the NPC of a Godot game', async ({ editor, play }) => {
  const port = await freePort();
  await editor.openExample('Fighter');
  await editor.showTab('Game');
  await editor.panel('Game').getByLabel('Port').fill(String(port));
  await editor.button('Switch the link on').click();
  const code = await editor.page.getByRole('status', { name: 'Pairing code' }).textContent();
  const lines = play([`--switchpoint-code=${code}`, `--switchpoint-port=${port}`]);
  await npcs(editor).getByText('Fighter').click({ timeout: 60_000 });
  await expect(editor.entry('health')).toContainText('0.45', { timeout: 60_000 });
  await editor.expectRunningPath(['Priorities', 'Combat', 'Attack']);
  await expect(editor.panel('Why')).toContainText(
    'Attack won with 0.67, ahead of Take cover by 0.04.',
  );
  expect(lines().at(-1)).toBe('Fighter: attack, at 100% health');

  await editor.showTab('Inspector');
  const at = await chartOf(editor);
  const from = await editor.centreOf(marker(editor, 'Take cover / Attack'));
  await editor.drag(from, { x: at(0.5, 0).x, y: from.y });
  await expect.poll(lines).toContain('Fighter: takeCover, at 45% health');
  await expect.poll(lines, { timeout: 60_000 }).toContain('Fighter: attack, at 45% health');

  await editor.showTab('Debugger');
  const health = editor.panel('Debugger').getByLabel('health', { exact: true });
  await health.fill('0.1');
  await health.press('Enter');
  await expect.poll(lines).toContain('Fighter: heal, at 45% health');
  await editor.button('Hold it still').click();
  await expect(clock(editor)).toContainText('held still');
  await expect.poll(lines).toContain('The body is frozen');
  await editor.button('Let health follow the game again').click();
  await expect(editor.button('Let health follow the game again')).toBeHidden();
  expect(lines().at(-1)).toBe('The body is frozen');
  await editor.button('Let it go').click();
  await expect.poll(lines).toContain('The body is free');
  await expect(health).not.toHaveValue('0.1');
});
