import { example } from '../support/examples.js';
import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';
import { sceneOf } from './scene.js';

const { duel } = example('fighter').scenes;

test('a ready player sneaks to a goal that is dragged, and picking it is one undo step', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', ({ scenes }) => {
    delete scenes.duel.player.autoStrike;
  });
  const { click, drag } = await sceneOf(editor, duel);
  await click(duel.player.position);
  await editor.field('Plays').selectOption({ label: 'Sneaks past' });
  await expect(editor.field('Goal')).toHaveValue('-4, -1.5');
  await editor.button('Undo').click();
  await expect(editor.field('Plays').locator(':checked')).toHaveText('By hand');
  await expect(editor.button('Give it a goal')).toBeVisible();
  await editor.button('Redo').click();

  await drag([-4, -1.5], [5, -3]);
  await expect(editor.field('Goal')).toHaveValue('5, -3');
  await editor.button('Play').click();
  await expect(editor.panel('Sandbox')).toContainText('The player is at its goal');
  expect((await editor.saved()).scenes.duel.player).toMatchObject({
    plays: 'sneaks',
    goal: [5, -3],
  });

  await editor.type('Goal', '');
  await expect(editor.panel('Inspector')).toContainText('The player needs a goal to sneak to.');
});

test("a player that runs the project's tree is watched as an NPC is, through a rename", async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    project.trees.hero = { root: { id: 'rush', type: 'action', action: 'attack', label: 'Rush' } };
  });
  const { click } = await sceneOf(editor, duel);
  await click(duel.player.position);
  await editor.field('Plays').selectOption({ label: 'The tree hero' });
  await editor.button('Play').click();
  await editor.expectDoing('Rush');
  await editor.expectRunningPath(['Rush']);
  await editor.button('Pause').click();

  await editor.entry('Hero').click();
  await editor.type('Name', 'knight');
  await editor.button('Step one tick').click();
  await editor.expectDoing('Rush');
  expect((await editor.saved()).scenes.duel.player.tree).toBe('knight');
});

test('the form says that scripted moves come before a ready player, and removes them', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'squad');
  const { warehouse } = example('squad').scenes;
  await (await sceneOf(editor, warehouse)).click(warehouse.player.position);
  await editor.field('Plays').selectOption({ label: 'Fights' });
  await editor.button('Remove them').click();
  await expect(editor.button('Remove them')).toBeHidden();
  expect((await editor.saved()).scenes.warehouse.player).not.toHaveProperty('script');
});
