import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { chartOf, marker } from './chart.js';
import { expect } from './fixtures.js';
import { clock, lastTick, npcs, test } from './linked-game.js';

const timeline = (editor) => editor.page.getByRole('slider', { name: 'Tick', exact: true });
const status = (editor) => editor.page.getByRole('status', { name: 'Fit', exact: true });
const group = (editor, name) => editor.page.getByRole('group', { name });
const changes = (editor) =>
  editor.page.getByRole('list', { name: 'Numbers that change' }).getByRole('listitem');
const apply = (editor) => editor.page.getByRole('button', { name: /^Apply th/ });
const pickItem = (editor, name) => editor.page.getByRole('menuitem', { name, exact: true }).click();

async function playPast(editor, tick) {
  await editor.page.getByLabel('Speed').selectOption('4×');
  await editor.button('Play').click();
  await expect.poll(() => lastTick(editor), { timeout: 60_000 }).toBeGreaterThan(tick);
  await editor.button('Pause').click();
}

async function goToTick(editor, tick) {
  await timeline(editor).press('Home');
  for (let left = tick; left > 0; left -= left >= 30 ? 30 : 1)
    await timeline(editor).press(left >= 30 ? 'Shift+ArrowRight' : 'ArrowRight');
  await expect(editor.panel('Why')).toContainText(`tick ${tick}`);
}

async function pin(editor, name) {
  await marker(editor, name).click();
  await editor.button('Pin it here').click();
  await expect(editor.button('Unpin it')).toBeVisible();
}

async function sayInTable(editor, level, option) {
  await editor.showTab('Table');
  await editor.page.getByLabel('Levels', { exact: true }).fill(level);
  await editor.press('Enter');
  await editor.page.getByRole('table', { name: 'Scores' }).getByRole('button').first().click();
  await pickItem(editor, option);
}

test('it should have healed: the fit is applied, the replay heals there, and the pin has not moved', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await pin(editor, 'Take cover / Attack');
  await playPast(editor, 260);
  await goToTick(editor, 250);
  await editor.expectDoing('Take cover');
  await editor.button('It should have…').click();
  await pickItem(editor, 'Heal');

  await expect(group(editor, 'Why it cannot be done')).toContainText(
    /“Heals below 25%” and “Chooses Heal”/,
  );
  await editor.button('Delete Heals below 25%').click();
  await expect(group(editor, 'What it changes')).toContainText(/Heal \/ Take cover: 25% → 2[89]/);
  await expect(group(editor, 'What it changes')).toContainText('from Take cover to Heal');
  // At the tick's health, and not at the starting one, the last potion now decides.
  await expect(group(editor, 'What it changes')).toContainText(
    'Heal now takes over from Take cover when potions reaches 1',
  );
  await expect(group(editor, 'What it changes')).not.toContainText('Take cover / Attack');
  await expect(editor.page.getByRole('img', { name: /with the fit$/ }).first()).toBeVisible();
  await editor.expectCrossovers(['25%', '41.7%']);

  await apply(editor).click();
  await expect(status(editor)).toHaveText('All 4 examples pass.');
  await editor.button('Replay with my edits').click();
  await expect(clock(editor)).toContainText('tick 248');
  await goToTick(editor, 250);
  await editor.expectDoing('Heal');
  await expect(marker(editor, 'Take cover / Attack')).toHaveText('41.7%');
  await expect(marker(editor, 'Heal / Take cover')).toHaveText(/^2[89]/);

  await editor.button('Undo').click();
  await editor.expectCrossovers(['25%', '41.7%']);
  await expect(status(editor)).toHaveText('1 of 4 examples fails.');
});

test('a pinned crossover stays while another is dragged, and cannot be dragged itself', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await pin(editor, 'Heal / Take cover');
  const at = await chartOf(editor);
  const from = await editor.centreOf(marker(editor, 'Take cover / Attack'));
  await editor.drag(from, { x: at(0.8, 0).x, y: from.y });
  await editor.expectCrossovers(['25%', '80%']);
  await expect(group(editor, 'Changed')).toContainText('→');
  await editor.button('Undo').click();
  await editor.expectCrossovers(['25%', '41.7%']);

  await editor.type('Switches at', '20%');
  await expect(editor.panel('Inspector').getByRole('alert')).toContainText('while the pin');
  await marker(editor, 'Heal / Take cover').click();
  await editor.type('Switches at', '30%');
  await expect(editor.panel('Inspector').getByRole('alert')).toContainText('It is pinned.');
  await editor.expectCrossovers(['25%', '41.7%']);
  await editor.button('Unpin it').click();
  await editor.type('Switches at', '30%');
  await expect(marker(editor, 'Heal / Take cover')).toHaveText('30%');
});

test('in the table, with a variant in use and a number locked, only that variant changes', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
  await sayInTable(editor, '50%', 'Take cover');
  await expect(changes(editor)).toHaveCount(1);
  const [first] = (await changes(editor).textContent()).split(':');
  await editor.button('Lock this number, and find another way').click();
  await expect(changes(editor).first()).not.toContainText(first);
  await expect(editor.button(`Unlock ${first}`)).toBeVisible();
  await apply(editor).click();
  await expect(status(editor)).toHaveText('The example passes.');
  await expect(marker(editor, 'Take cover / Attack')).toHaveText(/^5\d/);

  await sayInTable(editor, '50%', 'Attack');
  await expect(status(editor)).toHaveText('1 of 1 example fails.');
  await expect(editor.notice()).toContainText('takes the place of the check “Chooses Take cover”');
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Base' });
  await editor.expectCrossovers(['25%', '41.7%']);
});

test('on the map, a shut gate is named, and examples that differ in an unread key get a curve on it', async ({
  editor,
  folder,
}) => {
  const file = join(folder, 'fighter.switchpoint.json');
  const checks = {
    'Attacks when well': {
      type: 'chooses',
      decision: 'combat',
      option: 'attack',
      values: { health: 0.6 },
    },
  };
  const project = edited(example('fighter'), (draft) => {
    draft.blackboard.fear = { type: 'number' };
    draft.checks = checks;
  });
  writeFileSync(file, JSON.stringify(project));
  await editor.answerFileDialog(file);
  await editor.button('Open…').click();
  const sayAt = async (key, up, option) => {
    await editor.showTab('Decision map');
    await editor.page.getByLabel('Second input').selectOption(key);
    const map = group(editor, 'The winner by two inputs');
    const { width, height } = await map.boundingBox();
    await map.click({ button: 'right', position: { x: 0.6 * width, y: (1 - up) * height } });
    await pickItem(editor, option);
  };
  await sayAt('potions', 0.02, 'Heal');
  await expect(group(editor, 'Why it cannot be done')).toContainText(
    /is proved.*Heal cannot be chosen, because its "Only when" is false/,
  );
  await editor.button('Delete Chooses Heal').click();
  await editor.button('Follow the NPC again').click();
  await sayAt('fear', 0.9, 'Take cover');
  await expect(group(editor, 'Why it cannot be done')).toContainText('They differ in fear');
  await editor.button('Add that curve').click();
  await expect(status(editor)).toContainText(/pass|fail/);
  // The curve alone may be enough.
  if (await apply(editor).isVisible()) await apply(editor).click();
  await expect(status(editor)).toHaveText('All 2 examples pass.');
});

test("a live game's NPC is corrected on the timeline, and takes the fit", async ({
  editor,
  link,
}) => {
  await editor.openExample('Fighter');
  const game = await link(editor);
  const orc = game.spawn('orc');
  orc.set('enemyVisible', true);
  orc.set('health', 0.43);
  await npcs(editor).click();
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(10);
  await timeline(editor).click({ button: 'right', position: { x: 15, y: 10 } });
  await expect(editor.page.getByRole('menu')).toContainText(/On tick \d+, it should have chosen/);
  await pickItem(editor, 'Take cover');
  expect(game.doing.orc).toBe('attack');
  await apply(editor).click();
  await expect.poll(() => game.doing.orc).toBe('takeCover');
});

test('a villager with a variant of its own is corrected, though others hold the beds', async ({
  editor,
}) => {
  await editor.page.getByRole('button', { name: /^Village/ }).click();
  await playPast(editor, 60);
  await editor.panel('Timeline').getByText('Miller', { exact: true }).click();
  await goToTick(editor, 30);
  await expect(editor.panel('Why')).toContainText('Sleep is out');
  await editor.button('It should have…').click();
  await pickItem(editor, 'Doze');
  await expect(editor.panel('Inspector')).toContainText('Fit · Day as Glutton');
  await apply(editor).click();
  await expect(status(editor)).toHaveText('The example passes.');
  await expect(editor.panel('Inspector')).toContainText(
    /In a run, inertia and .* choose otherwise/,
  );
  await expect(status(editor)).toBeFocused();
  await editor.panel('Inspector').getByText('Examples', { exact: true }).click();
  await editor.panel('Inspector').getByRole('button', { name: 'Chooses Doze' }).first().click();
  await expect(editor.panel('Inspector')).toContainText(/beds\s*0 in list/);
});

test("a library's decision is fitted in its own file, through a rename of an option and a key", async ({
  editor,
  folder,
}) => {
  const [library, file] = ['lib', 'orc'].map((name) => join(folder, `${name}.switchpoint.json`));
  const { format, version, blackboard, actions, decisions, trees } = example('fighter');
  writeFileSync(library, JSON.stringify({ format, version, blackboard, decisions }));
  writeFileSync(
    file,
    JSON.stringify({ format, version, include: ['lib.switchpoint.json'], actions, trees }),
  );
  await editor.answerFileDialog(file);
  await editor.button('Open…').click();
  await sayInTable(editor, '50%', 'Take cover');
  await expect(changes(editor)).toHaveText([/^Attack, weight/]);
  await editor.button('Lock this number, and find another way').click();

  await editor.entry('health').click();
  await editor.type('Name', 'vigour');
  await editor.entry('Combat').click();
  await editor.panel('Inspector').getByRole('button', { name: 'Attack' }).click();
  await editor.type('Name', 'lunge');
  await editor.entry('Combat').click();
  await editor.button('Fit it to examples').click();
  await expect(editor.button('Unlock Lunge, weight')).toBeVisible();
  await expect(group(editor, 'What it changes')).toContainText(/Take cover \/ Lunge.*vigour/);
  await apply(editor).click();
  await expect(status(editor)).toHaveText('The example passes.');
  await editor.button('Save').click();
  await expect(editor.notice()).toContainText('Saved');
  const [saved, own] = [library, file].map((path) => JSON.parse(readFileSync(path, 'utf8')));
  const curvesOf = ({ combat }) =>
    combat.options.map(({ considerations }) => considerations[0].curve);
  expect(curvesOf(saved.decisions)).not.toEqual(curvesOf(decisions));
  expect(own.decisions).toBeUndefined();
  expect(Object.values(own.checks)).toMatchObject([{ option: 'cover', values: { vigour: 0.5 } }]);
});
