import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';
import { sceneOf } from './scene.js';

const bounds = { from: [-15, -10], to: [15, 10] };

async function openSmall(fixtures, change) {
  const editor = await openChanged(fixtures, 'fighter', change);
  await editor.page.setViewportSize({ width: 1280, height: 720 });
  return editor;
}

/** In the screen's pixels. */
const typeSizeOf = (text) =>
  text.evaluate(
    (each) =>
      (parseFloat(getComputedStyle(each).fontSize) * each.getBoundingClientRect().width) /
      each.offsetWidth,
  );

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
  await editor.button('Fit tree to view').click();
  await expect(editor.node('Selector').locator('small')).toBeHidden();
  await expect.poll(() => typeSizeOf(title)).toBeGreaterThan(7);
  await expect(title).toBeInViewport();
  await editor.button('Fit tree to view').click();
  await expect(editor.node('Look around').first()).toBeInViewport({ ratio: 0.99 });
  await expect(editor.node('Reload').last()).toBeInViewport({ ratio: 0.99 });
});

test('a second row of chips has a button, and the Variants table cuts nothing off', async ({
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

test('a tree that opens small can be read, and a long title takes two lines', async ({
  launch,
  folder,
}) => {
  const label = 'Look behind every barrel';
  const editor = await openSmall({ launch, folder }, ({ trees }) => {
    trees.main.root.children.push(
      { id: 'look', type: 'wait', seconds: 1, label },
      { id: 'test', type: 'condition', when: 'inCover' },
      ...['a', 'b', 'c'].map((id) => ({ id, type: 'wait', seconds: 1 })),
    );
  });
  const title = editor.node(label).locator('b');
  await expect(editor.node(label).locator('small')).toBeHidden();
  await expect.poll(() => typeSizeOf(title)).toBeGreaterThan(9.5);
  await expect(
    editor.page.getByRole('treeitem').getByText('inCover', { exact: true }),
  ).toBeVisible();

  await editor.command(label);
  await expect(editor.node(label).locator('.card-icon')).toBeVisible();
  expect(
    await title.evaluate(
      (each) => each.scrollWidth <= each.clientWidth && each.scrollHeight < each.clientHeight + 6,
    ),
  ).toBe(true);
});

test('tabs that have no room are in a list', async ({ editor }) => {
  const { page } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });
  await editor.openExample('Ambush');
  await editor.showTab('Changes');
  await editor.showTab('JSON');
  await editor.layout('Play');
  await expect(editor.tab('JSON')).not.toBeInViewport();
  await page.locator('.dv-tabs-overflow-dropdown-root').click();
  await page.locator('.dv-tabs-overflow-container').getByText('JSON', { exact: true }).click();
  await expect(editor.panel('JSON')).toBeVisible();
  await expect(editor.tab('JSON')).toBeInViewport();

  const last = page.getByRole('group', { name: 'Open trees' }).getByText('Raise alarm');
  await expect(last).not.toBeInViewport();
  await editor.button('List the open trees').click();
  await page.getByRole('menuitem', { name: 'Raise alarm' }).click();
  await expect(editor.tab('Tree')).toHaveText('Tree: Raise alarm');
  await expect(last).toBeInViewport({ ratio: 0.99 });
});

test('a chip stays where it is while its slider is dragged', async ({ launch, folder }) => {
  const editor = await openSmall({ launch, folder }, () => undefined);
  const slider = editor.page.getByLabel('Slide potions');
  await expect(slider).toBeInViewport({ ratio: 0.8 });
  const from = await editor.centreOf(slider);
  const before = await slider.boundingBox();
  await editor.grab(from, { x: before.x + before.width, y: from.y });
  await expect(editor.page.getByLabel('Chart with potions')).toHaveValue('5');
  await expect(editor.button('Follow the NPC again')).toBeVisible();
  expect(await slider.boundingBox()).toEqual(before);
  await editor.page.mouse.up();
  await expect(slider).toBeInViewport({ ratio: 0.8 });
});
