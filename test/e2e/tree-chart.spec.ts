import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, node } from '../support/brains.js';
import { example } from '../support/examples.js';
import { writeFiles } from '../support/libraries.js';
import { expectAccessible } from './axe.js';
import { expect, ROOT } from './fixtures.js';
import { npcs, test } from './linked-game.js';
import { openChanged } from './project-file.js';

const itemsOf = (editor, name) =>
  editor.page.getByRole('list', { name, exact: true }).getByRole('listitem');
const labelsOf = (editor, name = 'Picks') =>
  expect.poll(() =>
    itemsOf(editor, name).evaluateAll((all) => all.map((each) => each.getAttribute('aria-label'))),
  );
const edge = (editor, name) => editor.panel('Scores').getByRole('slider', { name });
const note = (editor) => editor.page.getByRole('status', { name: 'Edge' });
const chartAgainst = (editor, key) =>
  editor.page.getByRole('combobox', { name: 'Action against' }).selectOption({ label: key });

/** Takes hold of an edge's label, and moves it by a share of a list's width. */
async function grabEdge(editor, name, share, list = 'Picks') {
  const { width } = await editor.page.getByRole('list', { name: list, exact: true }).boundingBox();
  const from = await editor.centreOf(edge(editor, name).locator('text'));
  await editor.grab(from, { x: from.x + share * width, y: from.y });
}

const fleesAt = (at) => [`Flee from 0 to ${at}`, `Patrol from ${at} to 100`];

test("the guard's edge is dragged, cancelled, nudged and typed, each as one undo step", async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'guard', (project) => {
    project.trees.priorities.root.children[0].when = 'health<=25  and  !suspicious';
  });
  await labelsOf(editor).toEqual(fleesAt(25));
  await expect(edge(editor, 'Badly hurt')).toHaveAttribute('aria-valuetext', '≤ 25');
  await expectAccessible(editor, "a tree's chart");

  await grabEdge(editor, 'Badly hurt', 0.35);
  await labelsOf(editor).toEqual(fleesAt(60));
  await editor.press('Escape');
  await editor.page.mouse.up();
  await labelsOf(editor).toEqual(fleesAt(25));
  await expect(editor.button('Undo')).toBeDisabled();

  await grabEdge(editor, 'Badly hurt', 0.15);
  await editor.page.mouse.up();
  await labelsOf(editor).toEqual(fleesAt(40));
  expect((await editor.saved()).trees.priorities.root.children[0].when).toBe(
    'health<=40  and  !suspicious',
  );

  await edge(editor, 'Badly hurt').focus();
  await editor.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await labelsOf(editor).toEqual(fleesAt(42));
  await editor.enter('33.5');
  await labelsOf(editor).toEqual(fleesAt(33.5));
  await expect(edge(editor, 'Badly hurt')).toBeFocused();
  await editor.enter('300');
  await expect(editor.notice()).toContainText('It must be from 0 to 100');
  for (const at of [42, 40, 25]) {
    await editor.button('Undo').click();
    await labelsOf(editor).toEqual(fleesAt(at));
  }
  await expect(editor.button('Undo')).toBeDisabled();

  await edge(editor, 'Badly hurt').locator('text').click();
  await expect(editor.node('Badly hurt').locator('.selected')).toBeVisible();
  await editor.button('Select Patrol from 25 to 100').click();
  await expect(editor.node('Patrol').locator('.selected')).toBeVisible();
});

test('the chips and the state follow the guard, and a moved edge reaches the scene', async ({
  editor,
}) => {
  await editor.openExample('Guard');
  await chartAgainst(editor, 'distance');
  await editor.button('Try ticksSeen: 10').click();
  await labelsOf(editor).toEqual(['Attack from 0 to 1.5', 'Chase from 1.5 to 10']);
  await editor.button('Follow the NPC again').click();
  await chartAgainst(editor, 'ticksSeen');
  await labelsOf(editor).toEqual(['Patrol from 0 to 2', 'Chase from 3 to 10']);
  await editor.button('suspicious: no').click();
  await labelsOf(editor).toEqual(['Search from 0 to 2', 'Chase from 3 to 10']);
  await editor.button('Situations').click();
  await editor.page.getByRole('menuitem', { name: 'Keep its choice here as a check' }).click();
  await expect(editor.panel('Inspector')).toContainText('It does "Search".');
  await editor.button('Follow the NPC again').click();

  await editor.entry('Behind the wall').click();
  await expect(editor.page.getByText('Scores: States')).toBeVisible();
  await chartAgainst(editor, 'distance');
  await labelsOf(editor).toEqual(['Patrol from 0 to 10']);
  await expect(editor.panel('Scores')).toContainText('With these chips, distance changes nothing');
  await editor.press(...Array(3).fill('Mod+.'));
  await editor.expectDoing('Chase');
  await labelsOf(editor).toEqual(['Attack from 0 to 1.5', 'Chase from 1.5 to 10']);
  await edge(editor, 'distance ≤ 1.5').focus();
  await editor.enter('9');
  await expect(note(editor)).toHaveText('distance ≤ 1.5 → distance ≤ 9');
  await editor.press('Mod+.');
  await editor.expectDoing('Attack');
});

test('with a variant in use, a number becomes a key first, and only the variant changes', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'guard', (project) => {
    project.variants = { coward: {} };
  });
  await editor.page.getByRole('combobox', { name: 'Variant' }).selectOption({ label: 'Coward' });
  await editor.press('Mod+.');
  await grabEdge(editor, 'Badly hurt', 0.25);
  await editor.page.mouse.up();
  await expect(note(editor)).toContainText(
    '25 is in a formula, which Coward shares with the base.',
  );
  await expect(editor.button('Undo')).toBeDisabled();
  await note(editor).getByRole('button', { name: 'Make 25 a key' }).click();
  await expect(edge(editor, 'health ≤ healthLimit')).toBeVisible();
  await grabEdge(editor, 'Badly hurt', 0.25);
  await labelsOf(editor).toEqual(fleesAt(50));
  await editor.page.mouse.up();
  await expect(note(editor)).toHaveText('healthLimit: 25 → 50, in Coward');
  await labelsOf(editor).toEqual(fleesAt(50));
  await expect(editor.page.getByLabel('Chart with healthLimit')).toHaveValue('50');
  await expect(editor.page.locator('.tree-chart')).toHaveAttribute('aria-busy', 'false');
  await edge(editor, 'Badly hurt').focus();
  await editor.press('ArrowRight');
  await labelsOf(editor).toEqual(fleesAt(51));
  const { blackboard, variants } = await editor.saved();
  expect([blackboard.healthLimit.default, variants.coward]).toEqual([
    25,
    { blackboard: { healthLimit: { default: 51 } } },
  ]);
});

test('the hatching names what runs instead, its edge drags, and the whole tree has its own chart', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    const { root } = project.trees.main;
    root.children[0] = node(
      'guard',
      { id: 'fit', label: 'Fit', when: 'health > 0.1' },
      root.children[0],
    );
    root.children.unshift(
      node(
        'guard',
        { id: 'dry', label: 'Dry', when: 'potions == 0' },
        act('takeCover', { id: 'hide' }),
      ),
    );
  });
  const hatching = labelsOf(editor, 'Taken over by the tree');
  await hatching.toEqual(['Patrol takes over from 0% to 10%']);
  await grabEdge(editor, 'Fit', 0.1, 'Winners');
  await editor.page.mouse.up();
  await hatching.toEqual(['Patrol takes over from 0% to 20%']);
  await expect(note(editor)).toHaveText('health > 0.1 → health > 0.2');

  await editor.button('Chart what the whole tree does').click();
  await labelsOf(editor).toEqual([
    'Patrol from 0% to 20%',
    'Heal from 20% to 25%',
    'Take cover from 25% to 41.7%',
    'Attack from 41.7% to 100%',
  ]);
  await chartAgainst(editor, 'potions');
  await labelsOf(editor).toEqual(['Take cover at 0', 'Attack from 1 to 5']);
  await chartAgainst(editor, 'health');
  await edge(editor, 'Combat: a crossover').first().focus();
  await editor.press('ArrowRight');
  await note(editor).getByRole('button', { name: 'Show them' }).click();
  await editor.expectCrossovers(['25%', '41.7%']);
});

test("a claim in a library's subtree is moved in the library, and the chart stays on its tree", async ({
  launch,
  folder,
}) => {
  const library = 'lib/combat.switchpoint.json';
  const at = writeFiles(folder, {
    'ambush.switchpoint.json': readFileSync(join(ROOT, 'examples/ambush.switchpoint.json'), 'utf8'),
    [library]: readFileSync(join(ROOT, 'examples', library), 'utf8'),
  });
  const editor = await launch({ file: at('ambush.switchpoint.json') });
  await editor.entry('Grunt').click();
  await chartAgainst(editor, 'claims("attack")');
  await labelsOf(editor).toEqual(['Strike from 0 to 1', 'Wait turn from 2 to 4']);
  await expect(
    editor.panel('Scores').getByRole('note', { name: 'Library' }),
  ).toHaveAccessibleDescription(/combat/);
  await edge(editor, 'Two at a time').locator('text').click();
  await expect(editor.node('Two at a time').locator('.selected')).toBeVisible();
  await expect(editor.page.getByText('Scores: Grunt')).toBeVisible();
  await edge(editor, 'Two at a time').focus();
  await editor.press('ArrowRight');
  await expect(note(editor)).toHaveText("Two at a time's places: 2 → 3");
  await labelsOf(editor).toEqual(['Strike from 0 to 2', 'Wait turn from 3 to 6']);
  await editor.press('Mod+s');
  await expect
    .poll(
      () =>
        JSON.parse(readFileSync(at(library), 'utf8')).trees.takeTurns.root.children[0].children[0]
          .max,
    )
    .toBe(3);
});

test("a linked game's NPC is on the chart, follows a moved edge, and Why names the part that decided", async ({
  launch,
  folder,
  link,
}) => {
  const change = (project) => {
    project.trees.priorities.root.children[0].when = 'since(suspicious) > 1 and health <= 25';
    return project;
  };
  const editor = await openChanged({ launch, folder }, 'guard', change);
  const game = await link(editor, change(example('guard')));
  game.spawn('Sentry').set('health', 40);
  await npcs(editor).click();
  await expect(editor.panel('Scores')).toContainText('now 40');
  await expect(editor.panel('Why')).toContainText(
    'is false, because health ≤ 25 is false (health is 40)',
  );
  await grabEdge(editor, 'Badly hurt', 0.25);
  await editor.page.mouse.up();
  await expect.poll(() => game.doing.Sentry).toBe('flee');
});
