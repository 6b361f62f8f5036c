import { Camera } from '../../renderer/sandbox/camera.js';
import { example } from '../support/examples.js';
import { expect, test } from './fixtures.js';

const { courtyard } = example('guard').scenes;
const HIDEOUT = courtyard.player.position;

test.beforeEach(({ editor }) => editor.openExample('Guard'));

async function sceneOf(editor) {
  const canvas = editor.page.getByLabel('The scene');
  await canvas.hover();
  const box = await canvas.boundingBox();
  const camera = new Camera(courtyard, box);
  const onPage = (point) => ({
    x: box.x + camera.toScreen(point)[0],
    y: box.y + camera.toScreen(point)[1],
  });
  return {
    canvas,
    movePlayer: (from, to) => editor.drag(onPage(from), onPage(to)),
    /** The view cone is the only yellow thing on the ground. */
    isLit: (point) =>
      canvas.evaluate((element, [x, y]) => {
        const [red, , blue] = element
          .getContext('2d')
          .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
        return red > blue + 20;
      }, camera.toScreen(point)),
  };
}

test('walls cut the view cone, and hide the player', async ({ editor }) => {
  const { isLit, movePlayer } = await sceneOf(editor);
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
    await movePlayer(from, to);
    await editor.button('Step one tick').click();
    await expect(editor.panel('Sandbox')).toContainText(sight);
  }
});

test('the guard patrols, chases, attacks, searches and flees', async ({ editor }) => {
  const { canvas, movePlayer } = await sceneOf(editor);
  const spot = [3, -5];
  await editor.button('Step one tick').click();
  await editor.expectRunningPath(['Priorities', 'Patrol']);

  await movePlayer(HIDEOUT, spot);
  await editor.button('Play').click();
  await editor.expectRunningPath(['Priorities', 'Alerted', 'Engage', 'Fight', 'Chase']);
  await editor.expectDoing('Attack');

  await editor.button('Pause').click();
  await movePlayer(spot, HIDEOUT);
  await editor.button('Play').click();
  await editor.expectRunningPath(['Priorities', 'Investigate', 'Search']);

  await editor.button('Pause').click();
  await movePlayer(HIDEOUT, [spot[0] - 2, spot[1] - 2]);
  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  await canvas.focus();
  await editor.page.keyboard.down('Space');
  await editor.expectRunningPath(['Priorities', 'Badly hurt', 'Flee']);
});

test('the keyboard steers the player', async ({ editor }) => {
  await editor.panel('Project').getByRole('button', { name: 'Courtyard' }).click();
  await editor.panel('Inspector').getByRole('button', { name: 'Guard' }).click();
  await editor.type('Speed', '0');
  await (await sceneOf(editor)).movePlayer(HIDEOUT, [0, -3]);
  await editor.button('Play').click();
  await expect(editor.panel('Sandbox')).toContainText('Sees the player');
  await editor.page.keyboard.down('d');
  await expect(editor.panel('Sandbox')).toContainText('out of range');
  await editor.page.keyboard.up('d');
  await editor.page.keyboard.down('a');
  await expect(editor.panel('Sandbox')).toContainText('Sees the player');
});

test('a wall and an NPC are added with forms', async ({ editor }) => {
  await (await sceneOf(editor)).movePlayer(HIDEOUT, [4, -3]);
  await editor.button('Step one tick').click();
  await expect(editor.panel('Sandbox')).toContainText('Sees the player');
  await editor.panel('Project').getByRole('button', { name: 'Courtyard' }).click();
  await editor.page.getByText('Walls and bounds').click();
  await editor.field('Add wall').selectOption({ label: 'Circle' });
  await editor.button('Step one tick').click();
  await expect(editor.panel('Sandbox')).toContainText('A wall hides the player');

  await editor.button('Add NPC').click();
  await editor.type('Name', 'lookout');
  await editor.field('Tree').selectOption({ label: 'states' });
  await editor.type('Starts at', '2, -3');
  await editor.button('Restart scene').click();
  await editor.page.getByRole('slider', { name: "Lookout's health" }).fill('10');
  await editor.button('Step one tick').click();
  await editor.expectDoing('Flee');
});
