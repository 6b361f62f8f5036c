import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { newScene } from '../../renderer/core/edits/templates.js';
import { act, HEADER, node } from '../support/brains.js';
import { example } from '../support/examples.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

async function step(editor, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) await editor.button('Step one tick').click();
}

async function declare(editor, noun, name, type?) {
  await editor.button(`Add ${noun}`).click();
  await editor.name(name, type);
}

test.describe('a new project', () => {
  test.beforeEach(({ editor }) => editor.newProject());

  test('a new NPC with its own names is bound, and loses sight of the player behind a drawn wall', async ({
    editor,
  }) => {
    await declare(editor, 'key', 'spottedThief', 'Yes or no');
    await editor.panel('Inspector').getByRole('button', { name: 'Sees a hostile' }).click();
    await declare(editor, 'action', 'glare');
    await editor.field('Plays as').selectOption({ label: 'Face' });
    await declare(editor, 'action', 'stroll');
    await editor.showTab('Bindings');
    await editor.button('Use the suggestion').click();
    await expect(editor.page.getByLabel('stroll plays as').locator(':checked')).toHaveText(
      'Patrol',
    );

    await editor.showTab('Tree');
    await editor.addNode('Selector');
    await editor.addNode('Guard');
    await editor.type('While', 'spottedThief');
    await editor.addNode('glare');
    await editor.node('Selector').click();
    await editor.addNode('stroll');

    const { pick, click } = await sceneOf(editor, newScene());
    await pick('Place NPC');
    await click([1.5, 4]);
    await editor.type('Name', 'shopkeeper');
    await step(editor);
    await editor.expectDoing('Glare');
    await expect(editor.entry('spottedThief')).toHaveText('spottedThiefyes');

    await editor.button('Draw wall').click();
    // The new NPC's lane has made the scene smaller.
    await (await sceneOf(editor, newScene())).drag([3, 5], [3.5, 1]);
    await expect(editor.field('To')).toHaveValue('3.5, 1');
    await step(editor);
    await expect(editor.panel('Sandbox')).toContainText('A wall hides the player');
    await expect(editor.entry('spottedThief')).toHaveText('spottedThiefno');
    await editor.expectDoing('Stroll');

    await editor.field('Made of').selectOption({ label: 'Glass' });
    await step(editor);
    await editor.expectDoing('Glare');
  });

  test('a wall is moved, resized, copied and deleted, each in one undo step', async ({
    editor,
  }) => {
    const { click, drag, onPage } = await sceneOf(editor, newScene());
    const expectSpan = async (from, to) => {
      await expect(editor.field('From')).toHaveValue(from);
      await expect(editor.field('To')).toHaveValue(to);
    };
    await drag([0, 0], [2.1, -2.9]);
    await expectSpan('1.5, -4.5', '2.5, -1.5');
    await drag([2.5, -4.5], [6, -5]);
    await expectSpan('1.5, -5', '6, -1.5');
    await editor.grab(onPage([3, -3]), onPage([0, 0]));
    await editor.press('Escape');
    await editor.page.mouse.up();
    await expectSpan('1.5, -5', '6, -1.5');

    await editor.press('Mod+c', 'Mod+v', 'ArrowUp');
    await expect(editor.panel('Inspector')).toContainText('Wall 2');
    await expectSpan('2.5, -5.5', '7, -2');
    await editor.press('Delete');
    await click([6.5, -4]);
    await expect(editor.panel('Inspector')).not.toContainText('Wall 2');
    await editor.press(...Array(5).fill('Mod+z'));
    await expect(editor.button('Undo')).toBeDisabled();
  });

  test('handles set facing, range and cone, a route is drawn, and impossible settings are named at the field', async ({
    editor,
  }) => {
    const { click, drag, onPage } = await sceneOf(editor, newScene());
    await click([-5, -3]);
    await drag([5, -3], [1, -3]);
    await expect(editor.field('Sight range')).toHaveValue('6');
    await drag([-3.5, -0.4], [-3, -1]);
    await expect(editor.field('Field of view (±45°)')).toHaveValue('90');
    const edge = onPage([-4.6, -3]);
    await editor.drag({ x: edge.x + 22, y: edge.y }, onPage([-5, 2]));
    await expect(editor.field('Facing')).toHaveValue('0, 1');

    await editor.button('Draw route').click();
    for (const point of [
      [3, -4],
      [6, -4],
      [6, 0],
    ])
      await click(point);
    await editor.press('Enter');
    await click([6, -4], { clickCount: 2 });
    await editor.page.getByText('Patrol route').click();
    await expect(editor.field('Point 2')).toHaveValue('6, 0');

    await editor.type('Lose range', '2');
    await editor.type('Facing', '0, 0');
    await expect(editor.panel('Inspector')).toContainText('at least the sight range (6)');
    await expect(editor.panel('Inspector')).toContainText('points nowhere');
  });

  test('a need drifts, and an action restores it at a tagged place', async ({ editor }) => {
    const { pick, click } = await sceneOf(editor, newScene());
    await pick('Place tagged place');
    await click([-7, -3]);
    await editor.type('Tag', 'bed');
    await declare(editor, 'key', 'fatigue');
    await editor.panel('Inspector').getByRole('button', { name: 'Drifts' }).click();
    await editor.type('Per second', '0.2');
    await declare(editor, 'action', 'sleepInBed');
    await editor.panel('Inspector').getByRole('button', { name: 'Use a place: bed' }).click();
    await editor.field('Each second, add to a key').selectOption({ label: 'fatigue' });
    await editor.type('fatigue', '-5');
    await editor.addNode('Sequence');
    await editor.addNode('Wait');
    await editor.node('Sequence').click();
    await editor.addNode('sleepInBed');
    await editor.button('Play').click();
    const fatigue = expect.poll(() => editor.entry('fatigue').textContent(), { intervals: [50] });
    await fatigue.toMatch(/0\.[23]/);
    await fatigue.toBe('fatigue0');
  });
});

test('the squad hears a thrown noise, and the chart sweeps a candidate', async ({ editor }) => {
  await editor.openExample('Squad');
  const { click, isLit } = await sceneOf(editor, example('squad').scenes.warehouse);
  await click([-0.8, -1.5]);
  await editor.button('Throw').click();
  await click([4, -1]);
  await step(editor);
  await editor.expectDoing('Search');
  await expect(editor.panel('Inspector')).toContainText('Heard a thrown noise just now');

  await expect.poll(() => isLit([-9, 7.4])).toBe(true);
  await editor.button('Overlays').click();
  await editor.page.getByRole('menuitemcheckbox', { name: 'View cones' }).click();
  await expect.poll(() => isLit([-9, 7.4])).toBe(false);
  await editor.press('Escape');

  await editor.button('Restart scene').click();
  await editor.page.getByLabel('Score against').selectOption({ label: 'enemies.distance' });
  await editor.page.getByLabel('Chart with health').fill('0.5');
  await editor.page.getByLabel('Chart with covers.distance').fill('15');
  await editor.press('Enter');
  await editor.expectCrossovers(['12.13']);

  await editor.button('Situations').click();
  await editor.page.getByRole('menuitem', { name: 'Save this situation…' }).click();
  await editor.name('exposed');
  await editor.button('Follow the NPC again').click();
  await expect(editor.page.getByLabel('Chart with covers.distance')).toHaveValue('5');
  await editor.entry('Exposed').click();
  await expect(editor.field('covers.distance')).toHaveValue('15');
  await editor.expectCrossovers(['12.13']);
});

test('the patroller turns at a ledge, and a probe too shallow for the slope is named', async ({
  editor,
}) => {
  await editor.openExample('Patroller');
  const { drag } = await sceneOf(editor, example('patroller').scenes.ledges);
  await drag([-10, 1], [7.5, 5]);
  await expect(editor.field('Starts at')).toHaveValue('7.5, 5');
  await step(editor);
  await editor.expectDoing('Turn round');
  await step(editor);
  await editor.expectDoing('Walk');
  await editor.type('Look-ahead', '2');
  await expect(editor.panel('Inspector')).toContainText('Shorten the look-ahead to under 1.5');
});

test('in a narrow panel, every control is whole and the sliders have room', async ({ editor }) => {
  await editor.openExample('Guard');
  const tab = (name) => editor.page.getByRole('tab', { name });
  await editor.dock('Sandbox', tab('Project'));
  const panel = editor.panel('Sandbox');
  await expect.poll(async () => (await panel.boundingBox()).width).toBeLessThan(200);
  for (const button of await panel.getByRole('button').all())
    await expect(button).toBeInViewport({ ratio: 1 });
  for (const name of ["Guard's health", "Player's health"])
    expect((await panel.getByRole('slider', { name }).boundingBox()).width).toBeGreaterThan(50);
});

test('a seed gives the same run in the editor and on the command line', async ({
  editor,
  folder,
}) => {
  const names = ['Left', 'Middle', 'Right'];
  const file = join(folder, 'luck.switchpoint.json');
  const project = {
    ...HEADER,
    actions: Object.fromEntries(names.map((name) => [name, {}])),
    trees: { main: { root: node('random', {}, ...names.map((name) => act(name))) } },
    scenes: { s: { tickRate: 1, seed: 77, npcs: [{ id: 'npc', position: [0, 0] }] } },
  };
  writeFileSync(file, JSON.stringify(project));
  const cli = new URL('../../dist/lib/app/cli/bin.js', import.meta.url);
  const lines = execFileSync(process.execPath, [
    fileURLToPath(cli),
    'simulate',
    file,
    '--scene',
    's',
    '--ticks',
    '15',
    '--json',
  ]);
  const actions = String(lines)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).agents.npc.action);
  expect(new Set(actions).size).toBe(3);

  await editor.answerFileDialog(file);
  await editor.button('Open…').click();
  for (const [index, action] of actions.entries()) {
    await step(editor);
    await expect(editor.page.getByRole('timer')).toContainText(`tick ${index + 1} `);
    await expect(editor.doing()).toHaveText(action);
  }
});
