import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, HEADER } from '../support/brains.js';
import { box } from '../support/scenes.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

const YARD = {
  bounds: { from: [-10, -6], to: [10, 6] },
  walls: [box(-8, 1, -6, 4), box(-4, 1, -2, 4), box(4, 1, 6, 4)],
  npcs: [{ id: 'guard', position: [-5, -2] }],
  player: { position: [8, -4] },
};

async function openYard({ launch, folder }, yard = YARD) {
  const file = join(folder, 'yard.switchpoint.json');
  const trees = { main: { root: act('rest') } };
  writeFileSync(
    file,
    JSON.stringify({ ...HEADER, actions: { rest: {} }, trees, scenes: { yard } }),
  );
  const editor = await launch({ file });
  const scene = await sceneOf(editor, yard);
  async function withShift(action) {
    await editor.page.keyboard.down('Shift');
    await action();
    await editor.page.keyboard.up('Shift');
  }
  return { editor, inspector: editor.panel('Inspector'), withShift, ...scene };
}

test('several pieces are selected, moved, duplicated and deleted, each in one undo step', async ({
  launch,
  folder,
}) => {
  const { editor, inspector, withShift, click, drag, onPage } = await openYard({ launch, folder });
  await withShift(() => drag([-9, 5], [5, -3]));
  await expect(inspector).toContainText('2 walls and 1 NPC');
  await withShift(() => click([5, 2]));
  await expect(inspector).toContainText('3 walls and 1 NPC');
  await withShift(() => click([-7, 2]));
  await expect(inspector).toContainText('2 walls and 1 NPC');
  await expect(editor.field('Position')).toHaveValue('-5, -2');

  await drag([-3, 2], [-1, 1]);
  await expect(editor.field('Position')).toHaveValue('-3, -3');
  await editor.grab(onPage([-1, 1]), onPage([2, 3]));
  await expect(editor.field('Position')).toHaveValue('0, -1');
  await editor.press('Escape');
  await editor.page.mouse.up();
  await expect(editor.field('Position')).toHaveValue('-3, -3');
  await editor.press('ArrowUp');
  await expect(editor.field('Position')).toHaveValue('-3, -2.5');
  await click([7, 2]);
  await expect(editor.field('From')).toHaveValue('6, 0.5');

  await editor.press('Mod+a');
  await expect(inspector).toContainText('3 walls, 1 NPC and the player');
  await editor.press('Mod+d');
  await expect(inspector).toContainText('3 walls and 1 NPC');
  await editor.press('Mod+a');
  await expect(inspector).toContainText('6 walls, 2 NPCs and the player');
  await editor.press('Delete');
  await expect(inspector).not.toContainText('Guard');
  await editor.press('Mod+z', 'Mod+z', 'Mod+z');
  await expect(editor.button('Undo')).toBeEnabled();
  await editor.press('Mod+z');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('once the scene has run, several bodies are moved for this run only', async ({
  launch,
  folder,
}) => {
  const opened = await openYard({ launch, folder });
  const { editor, inspector, withShift, click, drag } = opened;
  await editor.button('Step one tick').click();
  await editor.expectDoing('Rest');
  await click([-5, -2]);
  await withShift(() => click([8, -4]));
  await drag([-5, -2], [-8, -1]);
  await expect(editor.button('Undo')).toBeDisabled();
  await expect(async () => {
    await click([5, -3]);
    await expect(editor.field('Starts at')).toHaveValue('8, -4', { timeout: 500 });
  }).toPass({ timeout: 10_000 });
  await expect(inspector).not.toContainText('2 pieces');
});

test('an event is timed in seconds, and keeps its moment as a tick', async ({ launch, folder }) => {
  const events = [{ tick: 2, seconds: 0.2, event: 'setHealth', who: 'guard', health: 60 }];
  const { editor, inspector } = await openYard({ launch, folder }, { ...YARD, events });
  await editor.button('Scene settings').click();
  await inspector.getByText('Timed events').click();
  await expect(inspector).toContainText('It is timed both on tick 2 and after 0.2 s.');
  await editor.field('Timed in').selectOption({ label: 'Seconds' });
  await expect(inspector).not.toContainText('timed both');
  await editor.type('Tick rate', '10');
  const health = editor.page.getByLabel("Guard's health");
  await editor.button('Step one tick').click();
  await editor.expectDoing('Rest');
  await expect(health).toHaveValue('100');
  await editor.button('Step one tick').click();
  await expect(health).toHaveValue('60');

  await editor.field('Add event').selectOption({ label: 'Noise' });
  const noise = inspector.getByRole('group', { name: '2. Noise' });
  await expect(noise.getByLabel('After (s)')).toHaveValue('1.2');
  await noise.getByLabel('Timed in').selectOption({ label: 'Ticks' });
  await expect(noise.getByLabel('On tick')).toHaveValue('12');
});
