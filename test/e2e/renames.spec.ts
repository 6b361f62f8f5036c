import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

const remark = (editor) => editor.page.getByRole('status', { name: 'Remark' });
const clock = (editor) => editor.page.getByRole('timer');

async function rename(editor, entry, name) {
  await editor.showTab('Inspector');
  await editor.entry(entry).click();
  await editor.type('Name', name);
}

test("a text key's value is renamed in formulas, Set nodes and its starting value", async ({
  launch,
  folder,
}) => {
  const project = JSON.parse(exampleText('fighter'));
  project.blackboard.mood = { type: 'string', values: ['calm', 'angry'], default: 'angry' };
  project.trees.main.root.children.unshift({
    type: 'guard',
    when: "mood != 'angry'",
    children: [{ type: 'set', values: { mood: "'angry'" } }],
  });
  const file = join(folder, 'moody.switchpoint.json');
  writeFileSync(file, JSON.stringify(project));
  const editor = await launch({ file });

  await editor.entry('mood').click();
  await editor.type('One of', 'calm, furious');
  await expect(editor.field('Starts at').locator('option:checked')).toHaveText('furious');
  await expect(editor.node('Guard')).toContainText("mood ≠ 'furious'");
  await expect(editor.node('Set keys')).toContainText("mood = 'furious'");
  await expect(await editor.problems()).toContainText('No problems');
  await editor.chooseFromMenu('Edit', 'Undo');
  await expect(editor.node('Guard')).toContainText("mood ≠ 'angry'");
  await expect(editor.field('One of')).toHaveValue('calm, angry');
});

test('a run keeps its lane and the values set by hand through renames, and a replay finds no difference', async ({
  editor,
}) => {
  await editor.openExample('Guard');
  await editor.entry('Behind the wall').click();
  await editor.showTab('Debugger');
  await editor.panel('Debugger').getByLabel('health', { exact: true }).fill('5');
  await editor.press('Enter');
  for (let tick = 0; tick < 4; tick++) await editor.button('Step one tick').click();
  await editor.expectDoing('Flee');

  await rename(editor, 'health', 'life');
  await rename(editor, 'flee', 'bolt');
  await rename(editor, 'Behind the wall', 'alley');
  await editor.panel('Inspector').getByRole('button', { name: 'Guard', exact: true }).click();
  await editor.type('Name', 'sentry');
  await expect(editor.button('Watch Sentry')).toBeVisible();
  await expect(editor.page.getByTitle('Bolt, ticks 1–4')).toBeVisible();
  await expect(editor.entry('life')).toContainText('5');
  await expect(editor.button('Replay with my edits')).toBeHidden();

  await editor.chooseFromMenu('Edit', 'New key…');
  await editor.name('spare');
  await editor.button('Replay with my edits').click();
  await expect(remark(editor)).toHaveText('Your edits change nothing in this run.');
});

test('a playing scene plays on through a rename', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  const tick = async () => Number(/tick (\d+)/.exec(await clock(editor).textContent())[1]);
  const before = await tick();
  await rename(editor, 'Duel', 'ring');
  await expect(editor.page.getByText('Sandbox: Ring')).toBeVisible();
  expect(await tick()).toBeGreaterThanOrEqual(before);
  const after = await tick();
  await expect.poll(tick).toBeGreaterThan(after);
  await expect(editor.button('Run before')).toBeHidden();
});

test('undoing a rename takes along breakpoints, held chips, tabs, Many runs and the variant in use', async ({
  editor,
}) => {
  const { page } = editor;
  await editor.openExample('Fighter');
  const tabs = page.getByRole('group', { name: 'Open trees' });
  const variant = page.getByLabel('Variant in use').locator('option:checked');
  await editor.button('Add tree').click();
  await editor.name('part');
  await editor.entry('Main').click();
  await page.getByLabel('Chart with potions').fill('0');
  await editor.press('Enter');
  await editor.showTab('Debugger');
  await page.getByLabel('Break when', { exact: true }).fill('potions < 1');
  await editor.press('Enter');
  await editor.showTab('Many runs');
  await editor.panel('Many runs').getByLabel('Seeds', { exact: true }).fill('1');
  await editor.press('Enter');
  await editor.button('Play Duel 3 times').click();
  const survival = editor.panel('Many runs').getByRole('list', { name: 'Survival' });
  await expect(survival).toContainText('Coward');

  await rename(editor, 'Part', 'errand');
  await rename(editor, 'potions', 'flasks');
  await rename(editor, 'Coward', 'timid');
  await expect(survival).toContainText('Timid');
  await expect(editor.panel('Many runs')).not.toContainText('You have edited');
  await expect(variant).toHaveText('Timid');

  for (let step = 0; step < 3; step++) await editor.chooseFromMenu('Edit', 'Undo');
  await expect(variant).toHaveText('Coward');
  await expect(survival).toContainText('Coward');
  await editor.showTab('Tree');
  await expect(tabs).toHaveText('MainPart');
  await editor.showTab('Debugger');
  await expect(editor.panel('Debugger')).toContainText('potions < 1 becomes true');
  await editor.showTab('Scores');
  await expect(page.getByLabel('Chart with potions')).toHaveValue('0');
});

test('a field that the sandbox fills by its name is not renamed', async ({ editor }) => {
  await editor.button(/^Squad/).click();
  await editor.entry('enemies').click();
  await editor.panel('Inspector').getByText('Fields of its records').click();
  const field = editor.field('Field').first();
  const name = await field.inputValue();
  await field.fill('other');
  await expect(editor.panel('Inspector')).toContainText('The sandbox fills this field by its name');
  await field.press('Enter');
  await expect(field).toHaveValue(name);
});

test("the chart's saved lines are those of changed curves, whatever was renamed", async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await editor.node('Attack').click();
  await editor.type('At 0%', '0.3');
  await rename(editor, 'health', 'life');
  await rename(editor, 'Combat', 'fight');
  await expect(editor.page.getByText('Scores: Fight')).toBeVisible();
  await expect(editor.page.getByLabel(/ as saved$/)).toHaveCount(1);
  await expect(editor.page.getByLabel('Attack as saved')).toBeAttached();
});
