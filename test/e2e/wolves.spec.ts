import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProject } from '../godot/godot.mjs';
import { objectLayer, pointAt, tmx } from '../support/maps.js';
import { expect, test as base } from './fixtures.js';

const FOREST = tmx(
  ['#'.repeat(16), ...Array(7).fill('.'.repeat(16)), '#'.repeat(16)],
  objectLayer(
    'Things',
    ...[2, 4, 6].map((row, index) => pointAt(index + 1, `Wolf ${index + 1}`, [4, row])),
    pointAt(4, 'Player', [12, 4]),
  ),
);

/** As the manual has it: the exported script, and an agent that is given nothing but its brain. */
const WOLF_SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://brains/wolf_npc.gd" id="1"]
[ext_resource type="Script" path="res://addons/switchpoint/agent.gd" id="2"]
[ext_resource type="Resource" path="res://brains/wolf.brain.json" id="3"]
[node name="Wolf" type="Node2D"]
script = ExtResource("1")
[node name="SwitchpointAgent" type="Node" parent="."]
script = ExtResource("2")
brain = ExtResource("3")
`;

const HUNT = `extends SceneTree
func _initialize() -> void:
	var wolves := []
	for count in 3:
		wolves.append(load("res://wolf.tscn").instantiate())
		root.add_child(wolves[-1])
	await report(wolves)
	wolves[0].sees_prey = true
	await report(wolves)
	for wolf: Node in wolves:
		wolf.prey_distance = 1.0
	await report(wolves)
	wolves[0].health = 0.0
	await report(wolves)
	quit()
func report(wolves: Array) -> void:
	for frame in 90:
		await physics_frame
	print(" ".join(wolves.map(func(wolf: Node) -> String: return wolf.get_child(0).get_running_actions()[0])))
`;

const test = base.extend({
  /** An empty Godot project, without the addon. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  game: async ({}, provide) => {
    const game = await createProject({ isEmpty: true });
    await provide(game);
    game.remove();
  },
});

test.describe.configure({ timeout: 300_000 });

test('a pack of wolves, from a new project to a hunt in Godot', async ({
  editor,
  folder,
  game,
}) => {
  const { page } = editor;
  const pick = (label, choice) => editor.field(label).selectOption({ label: choice });
  const why = editor.panel('Why');

  await test.step('its keys and actions', async () => {
    await editor.newProject();
    await editor.type('Name', 'Wolf');
    for (const [name, type, fact] of [
      ['health', 'Number', 'Health, 0 to 1'],
      ['preyDistance', 'Number', 'Distance to threat'],
      ['seesPrey', 'Yes or no', 'Sees a hostile'],
      ['hunting', 'Yes or no'],
    ]) {
      await editor.button('Add key').click();
      await editor.name(name, type);
      await expect(editor.field('Name')).toHaveValue(name);
      if (fact) await pick('Follows', fact);
    }
    await editor.field('Shared').check();
    await expect(editor.entry('hunting')).toHaveAttribute('title', /Shared by the team/);
    for (const name of ['bite', 'stalk', 'roam']) {
      await editor.button('Add action').click();
      await editor.name(name);
    }
    await editor.showTab('Bindings');
    await editor.button('Use all 3 suggestions').click();
    await editor.showTab('Tree');
  });

  await test.step('its tree', async () => {
    await editor.button('Start with a selector').click();
    await editor.addNode('Guard');
    await editor.type('While', 'seesPrey and not hunting');
    await editor.addNode('Set keys');
    await pick('Set a key', 'hunting');
    await editor.node('Selector').click();
    await editor.addNode('Guard');
    await editor.type('While', 'hunting');
    await editor.addNode('Utility');
    await editor.button('Add an option').click();
    await editor.name('bite');
    await editor.button('Add option').click();
    await editor.name('stalk');
    await editor.type('Input', 'preyDistance');
    await editor.button('Flip left to right').click();
    await editor.fromContextMenu(editor.node('Bite'), 'Wrap in…');
    await editor.choose('Claim');
    await expect(editor.node('Bite (claim)')).toBeVisible();
    await editor.node('Selector').click();
    await editor.addNode('roam');
    await expect(editor.mark()).toHaveAccessibleName(/^No problems/);
  });

  await test.step('its level', async () => {
    await editor.answerFileDialog(join(folder, 'wolf.switchpoint.json'));
    await editor.button('Save').click();
    await expect(editor.notice()).toContainText('Saved');
    writeFileSync(join(folder, 'forest.tmx'), FOREST);
    await editor.answerFileDialog(join(folder, 'forest.tmx'));
    await editor.button('Add to the scene').click();
    await page.getByRole('menuitem', { name: 'Import a level…' }).click();
    await expect(editor.dialog()).toContainText('3 NPCs');
    await editor.dialog().getByRole('button', { name: 'Import' }).click();
  });

  await test.step('it should have stalked from so far off', async () => {
    await editor.fromContextMenu(editor.node('Bite'), 'Break when it starts');
    await editor.button('Play').click();
    await expect(why).toContainText('Bite won');
    await editor.button('It should have…').click();
    await page.getByRole('menuitem', { name: 'Stalk' }).click();
    await page.getByRole('button', { name: /^Apply/ }).click();
    await expect(editor.entry('passes Chooses Stalk')).toBeVisible();
    await expect(editor.mark()).toHaveAccessibleName(/^No problems/);

    await editor.button('Watch Wolf 3').click();
    await expect(why).toContainText('the only attack place is held, by Wolf 2');
    await expect(why).toContainText('pick a tick on which Bite has not just failed');
  });

  await test.step('in Godot', async () => {
    await editor.button('Export').click();
    await editor.dialog().getByText('Godot', { exact: true }).click();
    await editor.answerFileDialog(game.folder);
    await editor.button('Choose…').click();
    await expect(editor.dialog()).toContainText('wolf_npc.gd');
    await editor.dialog().getByRole('button', { name: 'Export' }).click();
    await expect(page.getByRole('list', { name: 'Next steps' })).toContainText('Group');
    await editor.button('Done').click();
    await editor.button('Save').click();
    await expect
      .poll(() => readFileSync(join(folder, 'wolf.switchpoint.json'), 'utf8'))
      .toContain('Chooses Stalk');

    game.write('wolf.tscn', WOLF_SCENE);
    game.write('hunt.gd', HUNT);
    await game.import();
    const hunt = await game.godot(['--fixed-fps', '60', '--script', 'hunt.gd']).done;
    expect([...hunt.errors, ...hunt.warnings]).toEqual([]);
    expect(hunt.stdout.trim().split('\n')).toEqual([
      'roam roam roam',
      'stalk stalk stalk',
      'bite stalk stalk',
      'stalk bite stalk',
    ]);
  });
});
