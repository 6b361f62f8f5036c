import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';
import { sceneOf } from './scene.js';

const bounds = { from: [-15, -10], to: [15, 10] };

async function openSmall(fixtures, change) {
  const editor = await openChanged(fixtures, 'fighter', change);
  await editor.page.setViewportSize({ width: 1280, height: 720 });
  return editor;
}

test("in a crowd only the watched NPC's cone is filled, and a drag in a run says what it moved", async ({
  launch,
  folder,
}) => {
  const npc = (id, x, y) => ({
    id,
    position: [x, y],
    facing: [x, 0],
    sight: { range: 12, fov: 90 },
  });
  const npcs = [npc('west', -3, 0), ...[-3, -1, 1, 3].map((y, index) => npc(`east${index}`, 3, y))];
  const editor = await openSmall({ launch, folder }, (project) => {
    project.scenes.duel = { bounds, npcs, player: { position: [0, 9] } };
  });
  await editor.layout('Play');
  const scene = await sceneOf(editor, { bounds });
  const filled = () =>
    Promise.all([-7.5, 7.5].map(async (x) => (await scene.colorAt([x, 0.5]))[3] > 0));
  await expect.poll(filled).toEqual([true, false]);
  await editor.button('Watch East 1').click();
  await expect.poll(filled).toEqual([false, true]);

  await scene.drag([-3, 0], [-6, 0]);
  await expect(editor.page.getByText('Moved for this run only')).toBeHidden();
  await editor.command('Step one tick');
  await expect(editor.page.getByRole('timer')).toContainText('tick 1 ');
  await scene.drag([0, 9], [0, 6]);
  await expect(editor.notice()).toContainText('Moved for this run only');
});

test('Fit stops where titles can be read, and then shows all', async ({ launch, folder }) => {
  const editor = await openSmall({ launch, folder }, ({ trees }) => {
    const branch = (id) => ({
      id,
      type: 'sequence',
      children: ['Look around', 'Take cover', 'Call for help', 'Reload'].map((label, index) => ({
        id: id + index,
        type: 'wait',
        seconds: 1,
        label,
      })),
    });
    trees.main.root = {
      id: 'top',
      type: 'selector',
      children: ['a', 'b', 'c', 'd', 'e'].map(branch),
    };
  });
  const title = editor.node('Selector').locator('b');
  const pixels = () =>
    title.evaluate(
      (each) =>
        (parseFloat(getComputedStyle(each).fontSize) * each.getBoundingClientRect().width) /
        each.offsetWidth,
    );
  await editor.button('Fit tree to view').click();
  await expect(editor.node('Selector').locator('small')).toBeHidden();
  await expect.poll(pixels).toBeGreaterThan(7);
  await expect(title).toBeInViewport();
  await editor.button('Fit tree to view').click();
  await expect(editor.node('Look around').first()).toBeInViewport({ ratio: 0.99 });
  await expect(editor.node('Reload').last()).toBeInViewport({ ratio: 0.99 });
});

test('a third row of chips has a button, and the Variants table cuts nothing off', async ({
  launch,
  folder,
}) => {
  const editor = await openSmall({ launch, folder }, (project) => {
    const [option] = project.decisions.combat.options;
    for (const key of ['distanceToLeader', 'distanceToHome', 'distanceToWater']) {
      project.blackboard[key] = { type: 'number', min: 0, max: 1, default: 1 };
      option.considerations.push({ id: key, input: key, curve: { type: 'linear' } });
    }
    for (const name of ['veteranCaptain', 'rookie', 'elite'])
      project.variants[name] = {
        decisions: { combat: { options: { [option.id]: { weight: 123456.789 } } } },
      };
  });
  const chip = editor.page.locator('.situation-chip').last();
  await expect(chip).not.toBeInViewport();
  await editor.button('Show more chips').click();
  await expect(chip).toBeInViewport({ ratio: 0.99 });
  await editor.button('Show fewer chips').click();

  await editor.showTab('Variants');
  const table = editor.panel('Variants').locator('table');
  await table.locator('td.overridden').last().click();
  await table.getByRole('button', { name: 'Elite', exact: true }).scrollIntoViewIfNeeded();
  await table.locator('td.overridden').first().locator('..').locator('td').last().click();
  await expect(table.locator('tr:has(#active-number) th')).toBeInViewport({ ratio: 0.9 });
  const cutOff = await table
    .locator('td.number span, thead button')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
  expect(cutOff).toEqual([]);
});
