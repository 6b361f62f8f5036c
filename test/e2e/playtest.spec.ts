import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { expect } from './fixtures.js';
import { clock, lastTick, npcs, test } from './linked-game.js';

const STARTLED = edited(example('fighter'), (draft) => {
  draft.blackboard.hit = { type: 'event' };
  draft.actions.flinch = {};
  draft.trees.main.root.children.unshift({
    type: 'on',
    id: 'startled',
    event: 'hit',
    children: [{ type: 'action', id: 'flinch', action: 'flinch' }],
  });
});

test("the designer sets a game's key, sends it an event and holds one NPC still", async ({
  editor,
  folder,
  link,
}) => {
  const file = join(folder, 'fighter.switchpoint.json');
  writeFileSync(file, JSON.stringify(STARTLED));
  await editor.answerFileDialog(file);
  await editor.button('Open…').click();
  const game = await link(editor, STARTLED);
  const [orc, elf] = [game.spawn('orc'), game.spawn('elf')];
  for (const agent of [orc, elf]) agent.set('enemyVisible', true);
  orc.set('health', 0.9);
  await npcs(editor).getByText('orc').click();
  await editor.showTab('Debugger');
  const health = editor.panel('Debugger').getByLabel('health', { exact: true });
  await health.fill('0.3');
  await health.press('Enter');
  await expect.poll(() => game.doing).toEqual({ orc: 'takeCover', elf: 'attack' });
  orc.set('health', 0.8);
  await editor.button('Let health follow the game again').click();
  await expect.poll(() => game.doing.orc).toBe('attack');
  await expect(health).toHaveValue('0.8');

  await editor.button('Hold it still').click();
  await expect(clock(editor)).toContainText('held still');
  const { time } = orc.save();
  await expect(editor.panel('Why')).toContainText('Attack won with 0.88');
  await health.fill('0.35');
  await health.press('Enter');
  await editor.button('Send hit').click();
  await expect(editor.button('Send hit')).toHaveText('Sent');
  await editor.showTab('Game');
  await npcs(editor).getByText('elf').click();
  await expect(editor.panel('Game')).toContainText('orc is held still. Held for orc: health.');
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(5);
  expect([orc.save().time, game.doing.orc]).toEqual([time, 'attack']);

  await editor.button('Let all go').click();
  await expect.poll(() => game.doing).toEqual({ orc: 'flinch', elf: 'attack' });
  expect(orc.get('health')).toBe(0.8);
  await editor.button('Hold it still').click();
  await expect(editor.button('Let it go')).toBeVisible();
  const held = elf.save().time;
  await editor.button('Switch off').click();
  await expect.poll(() => elf.save().time).toBeGreaterThan(held);
});

test('a playtest is saved, opened later with Why, and its moment kept as a check', async ({
  editor,
  folder,
  link,
}) => {
  await editor.openExample('Guard');
  const game = await link(editor, example('guard'), 'states');
  const guard = game.spawn('sentry');
  await npcs(editor).click();
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(5);
  for (const [key, value] of Object.entries({ seesPlayer: true, ticksSeen: 3, distance: 5 }))
    guard.set(key, value);
  await expect(editor.panel('Why')).toContainText('goes on with Chase');
  guard.set('ticksSeen', 0);
  const ticks = await lastTick(editor);
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(ticks + 20);
  const file = join(folder, 'playtest.json');
  await editor.answerFileDialog(file);
  await editor.command('Save recording');
  await expect(editor.notice()).toContainText('Saved playtest.json');

  await editor.page.reload();
  await editor.button('Open…').click();
  await expect(clock(editor)).toContainText('recorded in a game');
  await expect(editor.panel('Why')).toContainText('goes on with Chase');
  await editor.button('Keep this moment as a check').click();
  const result = editor.page.getByRole('status', { name: 'Result' });
  await expect(result).toHaveText('It does "Chase".');
  await expect(editor.panel('Inspector')).toContainText(/From the game.*ticks/);
  await editor.press('Shift+F8');
  await expect(editor.panel('Why')).toContainText('ticksSeen ≥ 3');

  await editor.field('Does').selectOption('search');
  await expect(result).toHaveText('It does "Chase", not "Search".');
  await editor.button('Show the moment').click();
  await expect(clock(editor)).toContainText("a check's moment");
  await expect(editor.panel('Why')).toContainText('goes on with Chase');
  await editor.press('Mod+z');
  await expect(result).toHaveText('It does "Chase".');
  await editor.button('Remove what led to the moment').click();
  await expect(result).toHaveText('It does "Patrol", not "Chase".');
  await editor.button('Run before').click();
  await expect(clock(editor)).toContainText('recorded in a game');
});
