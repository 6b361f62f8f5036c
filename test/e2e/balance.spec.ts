import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { skirmish } from '../support/skirmish.js';
import { expectAccessible } from './axe.js';
import { expect, test } from './fixtures.js';
import { sweep } from './sweep.js';

const DAMAGE = 'Sandbox › Attack: Damage';
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function open({ launch, folder }, project) {
  const file = join(folder, 'skirmish.switchpoint.json');
  writeFileSync(file, JSON.stringify(project));
  const editor = await launch({ file });
  await expect(editor.node('Attack')).toBeVisible();
  return Object.assign(editor, { file });
}

test("a sweep finds a variant's number, which is applied, undone, kept as a check and outdated", async ({
  launch,
  folder,
}) => {
  const project = skirmish();
  project.variants.brute.bindings.actions.attack.damage = 40;
  const editor = await open({ launch, folder }, project);
  const { panel, answer, apply } = await sweep(editor, {
    number: `${DAMAGE} (Brute)`,
    from: 8,
    to: 40,
  });
  await expect(answer).toHaveText(
    /^[\d.]+ does it\..*the player wins (6[5-9]|7[0-5])% of 200 runs \(likely/,
  );
  await expect(
    panel.getByRole('img', { name: /^At 8, the player wins 100% of 20 runs/ }),
  ).toBeInViewport();
  await expectAccessible(editor, 'a sweep', '.batch');
  const value = await apply();
  await editor.press('Mod+z');
  await expect(panel).toContainText('now 40');
  await editor.button(`Apply ${value} to Brute`).click();
  await editor.button('Keep as a check').click();
  const result = editor.page.getByRole('status', { name: 'Result' });
  await expect(result).toContainText(/The player wins \d+% of 40 runs/);
  await expect(editor.mark()).toHaveAccessibleName('No problems. 1 check passes.');
  await editor.press('Mod+s');
  await expect
    .poll(() => read(editor.file).variants.brute.bindings.actions.attack.damage)
    .toBe(value);
  expect(read(editor.file).bindings.actions.attack.damage).toBe(5);

  await editor.type('At most', '100%');
  await editor.type('At least', '95');
  await expect(result).toContainText('It should be at least 95%.');
  await editor.page.getByRole('button', { name: /^Show seed/ }).click();
  await expect(editor.page.getByLabel("Player's health")).toHaveValue('0');

  await expect(panel).not.toContainText('You have edited');
  await editor.entry('Yard').click();
  await editor.type('Scatter', '1');
  await expect(panel).toContainText('You have edited the project since');
  await expect(panel.getByRole('button', { name: /^(Apply|Keep)/ })).toBeHidden();
});

test("a sweep can be cancelled, says when no value does it, and changes a library's number there", async ({
  launch,
  folder,
}) => {
  const { format, version, actions, bindings, trees, scenes } = skirmish();
  const library = join(folder, 'arms.switchpoint.json');
  writeFileSync(library, JSON.stringify({ format, version, actions, bindings }));
  delete scenes.yard.npcs[0].variant;
  const editor = await open(
    { launch, folder },
    { format, version, include: ['arms.switchpoint.json'], trees, scenes },
  );
  const { panel, answer } = await sweep(editor, {
    number: DAMAGE,
    outcome: 'The fight should last',
    seconds: 30,
    target: 20,
  });
  await expect(answer).toContainText('No value that was played from 2.5 to 10 does it.');
  await expect(panel.getByLabel('Seconds', { exact: true })).toHaveValue('40');

  await panel.getByLabel('Seeds', { exact: true }).fill('1000');
  await editor.press('Enter');
  await editor.button('Find the value').click();
  await expect(panel).toContainText(/[1-9]\d* of 31000/);
  await editor.button('Cancel').click();
  await expect(answer).toBeHidden();

  const { apply } = await sweep(editor, {
    outcome: 'The player should win',
    from: 8,
    to: 40,
    seeds: 20,
  });
  const value = await apply();
  await expect(editor.notice()).toContainText('That changed the library');
  await editor.press('Mod+s');
  await expect.poll(() => read(library).bindings.actions.attack.damage).toBe(value);
  expect(read(editor.file).bindings).toBeUndefined();
});

test('with a variant in use, a sweep plays it and gives it the number', async ({
  launch,
  folder,
}) => {
  const project = skirmish();
  project.variants.hard = {};
  const editor = await open({ launch, folder }, project);
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Hard' });
  const { apply } = await sweep(editor, { number: `${DAMAGE} (Hard)`, from: 8, to: 40 });
  const damage = await apply();
  await editor.press('Mod+s');
  await expect
    .poll(() => read(editor.file).variants)
    .toEqual({ ...project.variants, hard: { bindings: { actions: { attack: { damage } } } } });
  expect(damage).toBeGreaterThan(12);
});

test('many runs say who won, and are exported as a sheet', async ({ launch, folder }) => {
  const editor = await open({ launch, folder }, skirmish());
  await editor.showTab('Many runs');
  await editor.button('Play Yard 40 times').click();
  const winners = editor.panel('Many runs').getByRole('list', { name: 'Who won' });
  await expect(winners).toContainText(/As in the scene\s*Player \d+, NPCs \d+/);
  const won = Number(/Player (\d+)/.exec(await winners.textContent())[1]);
  const sheet = join(folder, 'runs.csv');
  await editor.answerFileDialog(sheet);
  await editor.button('Export CSV').click();
  await expect(editor.notice()).toContainText('Exported runs.csv');
  const lines = readFileSync(sheet, 'utf8').trim().split('\r\n');
  expect(lines).toHaveLength(41);
  expect(lines.filter((line) => /^\d+,,1,player,/.test(line))).toHaveLength(won);
  await winners.getByRole('button', { name: 'Keep as a check' }).first().click();
  await expect(editor.page.getByRole('status', { name: 'Result' })).toContainText(
    `The player wins ${5 * won}% of 20 runs`,
  );
});
