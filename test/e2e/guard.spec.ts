import { example } from '../support/examples.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

const { courtyard } = example('guard').scenes;
const HIDEOUT = courtyard.player.position;

test.beforeEach(({ editor }) => editor.openExample('Guard'));

test('walls cut the view cone, and hide the player', async ({ editor }) => {
  const { isLit, drag } = await sceneOf(editor, courtyard);
  const [beforeWall, behindWall] = [
    [-2.4, -1.4],
    [2.4, 1.4],
  ];
  expect([await isLit(beforeWall), await isLit(behindWall), await isLit([2.4, -2.4])]).toEqual([
    true,
    false,
    true,
  ]);
  for (const [from, to, sight] of [
    [HIDEOUT, [2.4, 1.6], 'A wall hides the player'],
    [[2.4, 1.6], [2.4, -2.4], 'Sees the player'],
  ]) {
    await drag(from, to);
    await editor.button('Step one tick').click();
    await expect(editor.panel('Sandbox')).toContainText(sight);
  }
});

test('the guard patrols, chases, attacks, searches and flees', async ({ editor }) => {
  const { canvas, drag } = await sceneOf(editor, courtyard);
  const spot = [3, -5];
  await editor.button('Step one tick').click();
  await editor.expectRunningPath(['Priorities', 'Patrol']);

  await drag(HIDEOUT, spot);
  await editor.button('Play').click();
  await editor.expectRunningPath(['Priorities', 'Alerted', 'Engage', 'Fight', 'Chase']);
  await editor.expectDoing('Attack');

  await editor.button('Pause').click();
  await drag(spot, HIDEOUT);
  await editor.button('Play').click();
  await editor.expectRunningPath(['Priorities', 'Investigate', 'Search']);

  await editor.button('Pause').click();
  await drag(HIDEOUT, [spot[0] - 2, spot[1] - 2]);
  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  await canvas.focus();
  await editor.page.keyboard.down('Space');
  await editor.expectRunningPath(['Priorities', 'Badly hurt', 'Flee']);
});

test('the keyboard steers the player', async ({ editor }) => {
  await editor.panel('Project').getByRole('button', { name: 'Courtyard' }).click();
  await editor.panel('Inspector').getByRole('button', { name: 'Guard', exact: true }).click();
  await editor.type('Speed', '0');
  await (await sceneOf(editor, courtyard)).drag(HIDEOUT, [0, -3]);
  await editor.button('Play').click();
  await expect(editor.panel('Sandbox')).toContainText('Sees the player');
  await editor.page.keyboard.down('d');
  await expect(editor.panel('Sandbox')).toContainText('out of range');
  await editor.page.keyboard.up('d');
  await editor.page.keyboard.down('a');
  await expect(editor.panel('Sandbox')).toContainText('Sees the player');
});

test('after steering, Space strikes and does not press the button that was last clicked', async ({
  editor,
}) => {
  await (await sceneOf(editor, courtyard)).drag(HIDEOUT, [-3.5, -3]);
  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  await editor.press('s', 'Space');
  await expect(editor.page.getByRole('slider', { name: "Guard's health" })).toHaveValue('80');
  await expect(editor.button('Pause')).toBeVisible();
});
