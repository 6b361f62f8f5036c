import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { example, examplePath, exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

const LAYOUTS = ['Overview', 'Build', 'Tune', 'Play'];
const EIGHT = ['Inspector', 'Nodes', 'Problems', 'Project', 'Sandbox', 'Scores', 'Tree', 'Why'];

function copied(folder, name) {
  const file = join(folder, `${name}.switchpoint.json`);
  copyFileSync(examplePath(name), file);
  return file;
}

const expectLayout = (editor, name) =>
  expect(editor.button(`${name} layout`)).toHaveAttribute('aria-pressed', 'true');

/** The eight that every project has, and these. */
const expectTabs = (editor, ...more: string[]) =>
  expect
    .poll(async () =>
      (await editor.page.getByRole('tab').allTextContents())
        .map((text) => text.split(':')[0])
        .toSorted(),
    )
    .toEqual([...EIGHT, ...more].toSorted());

const boxOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());
const tabsWith = (editor, name) =>
  editor.page
    .getByRole('tablist')
    .filter({ has: editor.tab(name) })
    .getByRole('tab');

async function shareOfWindow(editor, name) {
  const { width, height } = await boxOf(editor.panel(name));
  return (width * height) / (await editor.page.evaluate(() => innerWidth * innerHeight));
}

async function expectInside(inner, outer) {
  const [a, b] = [await boxOf(inner), await boxOf(outer)];
  const margins = [a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom];
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
}

test('a key, a click or the menu gives one panel the room, while the scene plays on', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await editor.node('Attack').click();
  await editor.button('Play').click();
  for (const [layout, panel, choose] of [
    ['Build', 'Tree', () => editor.press('Mod+2')],
    ['Tune', 'Scores', () => editor.layout('Tune')],
    ['Play', 'Sandbox', () => editor.chooseFromMenu('View', 'Play layout')],
  ]) {
    await editor.press('Mod+1');
    await expectLayout(editor, 'Overview');
    const before = await shareOfWindow(editor, panel);
    await choose();
    await expectLayout(editor, layout);
    await expect.poll(() => shareOfWindow(editor, panel)).toBeGreaterThan(2 * before);
    const clock = editor.page.getByRole('timer');
    await expect(clock).not.toHaveText(await clock.textContent());
    await expect(editor.button('Pause')).toBeVisible();
    await expect(editor.field('Weight')).toBeVisible();
  }
  await expect(editor.panel('Why')).toContainText(/tick/i);
  await expect(editor.button('Timeline')).toHaveAttribute('aria-expanded', 'true');

  await test.step('an example opens in the overview', async () => {
    await editor.command('Close project');
    await editor.openExample('Guard');
    await expectLayout(editor, 'Overview');
  });
});

test('switching keeps half-typed text, the JSON view and a scrolled list, and fits the tree', async ({
  editor,
}) => {
  await editor.page.setViewportSize({ width: 1280, height: 680 });
  await editor.openExample('Fighter');
  await editor.node('Heal').click();
  await editor.field('Only when').fill('potions >');
  await editor.press('Mod+3');
  await editor.layout('Build');
  await expectLayout(editor, 'Build');
  await editor.enter(' 2');
  await expect(editor.field('Only when')).toHaveValue('potions > 2');
  await expect(editor.notice()).not.toContainText('Not changed');

  for (let press = 0; press < 5; press++) await editor.button('Zoom in on the tree').click();
  await expect(editor.node('Attack')).not.toBeInViewport({ ratio: 1 });
  await editor.entry('Duel').hover();
  await editor.page.mouse.wheel(0, 2000);
  await expect(editor.button('Add tree')).not.toBeInViewport();
  await editor.layout('Overview');
  await expect(async () => {
    for (const name of ['Priorities', 'Attack', 'Patrol'])
      await expectInside(editor.node(name), editor.page.getByRole('tree'));
  }).toPass({ timeout: 20_000 });
  await expect(editor.button('Add tree')).not.toBeInViewport();

  await editor.showTab('JSON');
  await editor.panel('JSON').getByText('"case"').last().click();
  await editor.press('End');
  await editor.page.keyboard.type(' oops');
  await editor.press('Mod+4');
  await expect(editor.panel('Sandbox')).toBeVisible();
  await editor.press('Mod+1');
  await expect(editor.panel('JSON')).toContainText('oops');
  await editor.panel('JSON').getByText('"case"').last().click();
  await editor.press('Mod+z', 'Mod+z');
  await expect(editor.panel('JSON')).not.toContainText('oops');
});

test('each layout is remembered as it was left, and Reset puts back only the present one', async ({
  launch,
  folder,
}) => {
  const file = copied(folder, 'fighter');
  const first = await launch({ file });
  await first.layout('Tune');
  await first.dock('Why', first.tab('Inspector'));
  await first.layout('Build');
  await first.showTab('JSON');
  await expect(first.panel('JSON')).toContainText('"format"');
  const { right, top, height } = await boxOf(first.panel('JSON'));
  await first.dock('JSON', { x: right - 30, y: top + height / 2 });
  await expect(tabsWith(first, 'JSON')).toHaveCount(1);
  const { left } = await boxOf(first.panel('JSON'));
  await first.button('Timeline').click();

  await test.step('a project without that tab leaves its place alone', async () => {
    await first.newProject('Empty', () => first.press('Mod+n'));
    await expectTabs(first);
    await first.showTab('Nodes');
  });
  await first.app.close();

  const second = await launch({ file });
  await expectLayout(second, 'Build');
  await expect(second.panel('Tree')).toBeVisible();
  expect(Math.abs((await boxOf(second.panel('JSON'))).left - left)).toBeLessThan(3);
  await expect(second.button('Timeline')).toHaveAttribute('aria-expanded', 'true');
  await second.command('Reset this layout');
  await expect(tabsWith(second, 'JSON').first()).toContainText('Tree');
  await expect(second.button('Timeline')).toHaveAttribute('aria-expanded', 'false');
  await second.layout('Tune');
  await expect(tabsWith(second, 'Inspector')).toHaveText(['Why', 'Inspector']);
  await second.layout('Overview');
  await expect(tabsWith(second, 'Inspector')).toHaveText(['Inspector']);
  expect(readFileSync(file, 'utf8')).toBe(exampleText('fighter'));
});

test('a new project has eight tabs in every layout, and gains others as it needs them', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  const used = ['Bindings', 'Decision map', 'Table', 'Variants'];
  await expectTabs(editor, ...used);
  const chart = await boxOf(editor.panel('Scores'));
  const others = ['JSON', 'Game', 'Changes', 'Conflicts', 'Debugger', 'Over time', 'Many runs'];
  for (const name of others) await editor.chooseFromMenu('View', `${name} panel`);
  for (const layout of LAYOUTS) {
    await editor.layout(layout);
    await expectTabs(editor, ...used, ...others);
  }

  await editor.newProject('Empty', () => editor.press('Mod+n'));
  for (const layout of LAYOUTS.toReversed()) {
    await editor.layout(layout);
    await expectTabs(editor);
  }
  expect((await boxOf(editor.panel('Scores'))).height).toBeLessThan(chart.height / 2);

  await editor.button('Add key').click();
  await editor.name('fear');
  await expectTabs(editor, 'Bindings');
  await expect(editor.panel('Tree')).toBeVisible();
  await expect(editor.tab('Bindings')).not.toBeFocused();

  await test.step('the chart has its room back after a visit to another layout', async () => {
    await editor.layout('Tune');
    await editor.layout('Overview');
    await editor.command('New decision');
    await editor.name('mood');
    await expectTabs(editor, 'Bindings', 'Decision map', 'Table');
    await expect
      .poll(async () => Math.abs((await boxOf(editor.panel('Scores'))).height - chart.height))
      .toBeLessThan(4);
  });
});

test('a tab that was closed stays closed in that project, until it is asked for', async ({
  launch,
  folder,
}) => {
  const file = copied(folder, 'fighter');
  const first = await launch({ file });
  await first.fromContextMenu(first.node('Heal'), 'Break when it starts');
  await expectTabs(first, 'Bindings', 'Decision map', 'Table', 'Variants', 'Debugger');
  await expect(first.panel('Inspector')).toBeVisible();

  await first.showTab('Problems');
  await first.showTab('Decision map');
  await first.tab('Table').hover();
  await first.page.getByTitle('Close Table').click();
  await expect(first.panel('Decision map')).toBeVisible();
  await first.command('Bindings panel');
  await first.press('Delete');
  await expect(first.tab('Tree')).toBeFocused();
  await first.button('Add key').click();
  await first.name('fear');
  await first.press('Mod+z');
  await expectTabs(first, 'Decision map', 'Variants', 'Debugger');
  await first.app.close();

  const second = await launch({ file });
  // The breakpoint is remembered, and brings the Debugger.
  await expectTabs(second, 'Decision map', 'Variants', 'Debugger');
  await second.command('Table panel');
  await expect(tabsWith(second, 'Table')).toHaveText([
    /^Scores/,
    'Decision map',
    'Table',
    'Variants',
  ]);
  await expect(second.panel('Table')).toContainText('Attack');
});

test('a layout of an older release keeps its places, and a damaged one is replaced', async ({
  launch,
  folder,
}) => {
  const editor = await launch({ file: copied(folder, 'guard') });
  const leaf = (id, size, ...views) => ({ type: 'leaf', size, data: { id, views } });
  const data = [
    leaf('1', 300, 'inspector', 'debugger', 'why', 'no such panel'),
    leaf('2', 700, 'tree', 'json', 'bindings', 'scores', 'map', 'table'),
    leaf('3', 400, 'project', 'palette', 'problems', 'findings'),
  ];
  const root = { type: 'branch', size: 800, data };
  const grid = { root, width: 1400, height: 800, orientation: 'HORIZONTAL' };
  async function startWith(text) {
    await expect(editor.node('Priorities')).toBeVisible();
    await editor.page.addInitScript((old) => localStorage.setItem('switchpoint.panels', old), text);
    await editor.page.reload();
  }

  await startWith(JSON.stringify({ grid: { ...grid, maximizedNode: { location: [2] } } }));
  await expect(tabsWith(editor, 'Inspector')).toHaveText(['Inspector', 'Why']);
  expect((await boxOf(editor.panel('Inspector'))).left).toBe(0);
  await expectTabs(editor, 'Bindings');

  await startWith('{"grid":{"root":[');
  await expect(tabsWith(editor, 'Inspector')).toHaveText(['Inspector']);
  await expectTabs(editor, 'Bindings');
});

for (const where of ['the app', 'a browser'])
  test(`at 1280 × 720 in ${where}, long names leave the top bar and the sliders usable`, async ({
    launch,
    browse,
    folder,
  }) => {
    const project = structuredClone(example('fighter'));
    project.variants.aVeryCarefulVeteranOfManyWars = {};
    const file = join(folder, 'borderland-skirmishers-of-the-north.switchpoint.json');
    writeFileSync(file, JSON.stringify(project));
    const editor =
      where === 'the app' ? await launch({ file }) : await browse('cli/bin.js', ['edit', file]);
    // A window that shrinks leaves the sandbox less room than one that starts small.
    await expect(editor.node('Priorities')).toBeVisible();
    await editor.page.setViewportSize({ width: 1280, height: 720 });
    await editor.page
      .getByLabel('Variant in use')
      .selectOption({ label: 'A very careful veteran of many wars' });
    await editor.type('Note', 'Unsaved');
    const bar = editor.page.getByRole('banner');
    await expect(editor.mark()).toBeVisible();

    const boxes = await Promise.all((await bar.locator('button, select').all()).map(boxOf));
    for (const [index, { left }] of boxes.entries())
      expect(left).toBeGreaterThanOrEqual((boxes[index - 1]?.right ?? 0) - 0.5);
    expect(boxes.at(-1).right).toBeLessThanOrEqual(1280);
    const name = bar.getByRole('button', { name: /^borderland/ });
    expect((await boxOf(name)).width).toBeGreaterThan(80);
    for (const layout of LAYOUTS) {
      await editor.layout(layout);
      await editor.showTab('Sandbox');
      const slider = editor.page.getByRole('slider', { name: "Player's health" });
      expect((await boxOf(slider)).width).toBeGreaterThan(50);
    }
  });
