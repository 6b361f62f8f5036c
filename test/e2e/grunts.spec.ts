import { newScene } from '../../renderer/core/edits/templates.js';
import { expect, test } from './fixtures.js';
import { sceneOf } from './scene.js';

const GRUNTS = { 'Grunt 1': [4, 3], 'Grunt 2': [3.5, 2], 'Grunt 3': [4, 1] };

/** From the timeline: for each NPC, the first and last tick of each stretch of an action. */
async function stretchesOf(editor, action) {
  const lanes = await editor.page
    .locator('.stretches')
    .evaluateAll((all) => all.map((lane) => [...lane.children].map(({ title }) => title)));
  return lanes.map((titles) =>
    titles
      .filter((title) => title.startsWith(`${action},`))
      .map((title) => title.match(/\d+/g).map(Number))
      .map((ticks) => [ticks[0], ticks.at(-1)]),
  );
}

test('three grunts attack one at a time, each gets a turn, and they stagger when hit', async ({
  editor,
}) => {
  await editor.newProject();

  await test.step('declare the actions, and say what the sandbox does for them', async () => {
    for (const [action, behaviour] of [
      ['stagger', 'Stand-in'],
      ['attack', 'Strike'],
      ['circle', 'Face'],
    ]) {
      await editor.button('Add action').click();
      await editor.name(action);
      await editor.field('Plays as').selectOption({ label: behaviour });
    }
  });

  await test.step('build the tree', async () => {
    await editor.button('Start with a selector').click();
    await editor.addNode('On event');
    await editor.field('Event').selectOption({ label: 'New event…' });
    await editor.name('hit');
    await editor.addNode('stagger');
    await editor.node('Selector').click();
    await editor.addNode('Claim');
    await editor.addNode('attack');
    await editor.node('Selector').click();
    await editor.addNode('circle');
    await editor.expectRows(['Selector', 'On event, Claim, Circle', 'Stagger, Attack']);
    await editor.entry('hit').click();
    await editor.panel('Inspector').getByRole('button', { name: 'Was hit' }).click();
    await expect(await editor.problems()).toContainText('No problems');
  });

  await test.step('stand three grunts round the player', async () => {
    await (await sceneOf(editor, newScene())).click([-5, -3]);
    await editor.press('Delete');
    for (const [name, spot] of Object.entries(GRUNTS)) {
      await (await sceneOf(editor, newScene())).pick('Place NPC');
      await (await sceneOf(editor, newScene())).click(spot);
      await editor.type('Name', name);
    }
  });

  await test.step('they take turns', async () => {
    await editor.button('Play').click();
    await expect
      .poll(async () => (await stretchesOf(editor, 'Attack')).map(({ length }) => length > 0))
      .toEqual([true, true, true]);
    await editor.button('Pause').click();
    await expect(editor.button('Play')).toBeVisible();
    const turns = (await stretchesOf(editor, 'Attack')).flat().sort(([a], [b]) => a - b);
    // One may start in the very tick in which another finishes.
    for (const [index, [from]] of turns.slice(1).entries())
      expect(from).toBeGreaterThanOrEqual(turns[index][1]);
    expect((await stretchesOf(editor, 'Stagger')).flat()).toEqual([]);
  });

  await test.step('a hit of one tick starts a stagger that runs to its end', async () => {
    await editor.button('Play').click();
    await editor.button('Strike').click();
    const staggers = async () => (await stretchesOf(editor, 'Stagger')).flat();
    await expect
      .poll(async () => (await staggers()).map(([from, to]) => to - from >= 9))
      .toEqual([true]);
  });

  await test.step('one click makes the number of places a key, and undo takes it back', async () => {
    await editor.button('Pause').click();
    await editor.node('Claim').click();
    await editor.button('Take it from a key or formula').click();
    await editor.button('Make 1 a key').click();
    await expect(editor.field('Places')).toHaveValue('claimMax');
    await expect(editor.entry('claimMax')).toHaveText('claimMax1');
    await editor.button('Undo').click();
    await expect(editor.field('Places')).toHaveValue('1');
    await expect(editor.entry('claimMax')).toBeHidden();
  });
});
