import { marker } from './chart.js';
import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';

const zigzag = [0, 1, 0, 1].map((y, index) => ({ id: `p${index}`, x: [0, 0.3, 0.6, 1][index], y }));

test('the inspector is about the crossover that was clicked, also where two options meet twice', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    const [attack, cover, heal] = project.decisions.combat.options;
    attack.considerations[0].curve = { type: 'points', keys: zigzag };
    cover.considerations[0].curve = { type: 'linear', from: 0.5, to: 0.5 };
    heal.weight = 0;
    delete project.variants;
    delete project.checks;
  });
  const [first, second] = [0, 1].map((index) => marker(editor, 'Take cover / Attack').nth(index));
  const solutions = editor.page.getByRole('radiogroup', { name: 'Change' });
  await editor.expectCrossovers(['15%', '45%', '80%']);
  await first.click();
  await editor.type('Switches at', '20');
  await expect(solutions).toBeVisible();
  await marker(editor, 'Attack / Take cover').click();
  await expect(solutions).toBeHidden();

  await first.click();
  await editor.type('Switches at', '10');
  await expect(solutions).toBeVisible();
  await second.click();
  await expect(editor.field('Switches at')).toHaveValue('80%');
  await expect(solutions).toBeHidden();
  await editor.button('Keep it here with a check').click();
  await expect(editor.field('At least')).toHaveValue('78%');
});

test('the flicker test names what decides', async ({ launch, folder }) => {
  const editor = await openChanged({ launch, folder }, 'fighter', ({ decisions }) => {
    decisions.combat.minScore = 0.85;
  });
  await marker(editor, 'Heal / No choice').click();
  await expect(editor.page.getByRole('status', { name: 'Flicker' })).toContainText(
    `No inertia stops that, as Heal's score crosses "Must beat" here.`,
  );
});

test('the Variants table can list only the numbers that variants change', async ({ editor }) => {
  const { page } = editor;
  await editor.openExample('Fighter');
  await editor.showTab('Variants');
  await page.getByLabel('Only changed').check();
  const numbers = page.getByRole('rowheader', { name: 'Combat ›' });
  const changed = [
    'Combat › Attack: Weight',
    'Combat › Attack › health: At 0%',
    'Combat › Take cover › health: At 100%',
  ];
  const cell = (row, column) =>
    page.getByRole('row', { name: changed[row] }).getByRole('gridcell').nth(column);
  await expect(numbers).toHaveText(changed);
  await editor.node('Attack').click();
  await editor.press('Mod+/');
  await expect(page.getByRole('rowheader', { name: 'Take cover / Attack' })).toBeHidden();
  await expect(numbers).toHaveText(changed);
  await editor.press('Mod+z');

  await cell(0, 2).dblclick();
  await editor.press('1', 'Enter');
  await expect(editor.button('Reset Combat › Attack: Weight in Coward')).toBeHidden();
  await cell(1, 1).click();
  await editor.press('5', '5', 'Escape');
  await expect(cell(1, 1)).toHaveText('0.55');
  await page.getByLabel('Filter numbers').fill('combat');
  await expect(numbers).toHaveText(changed.slice(1));
  await editor.node('Attack').click();
  await editor.press('Delete');
  await editor.dialog().getByRole('button', { name: 'Delete' }).click();
  await expect(numbers).toHaveText(changed.slice(2));
});

test("the tree's cards show the numbers of the variant in use", async ({ launch, folder }) => {
  const editor = await openChanged({ launch, folder }, 'fighter', ({ trees, variants }) => {
    trees.main.root.children.push({ id: 'rest', type: 'wait', seconds: 2 });
    variants.brute.nodes = { rest: { seconds: 0.5 } };
  });
  await expect(editor.node('Wait')).toContainText('2 s');
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
  await expect(editor.node('Wait')).toContainText('0.5 s');
});

test('a key cannot take the name of the clock, nor an option the title of another', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await editor.entry('health').click();
  await editor.type('Name', 'time');
  await expect(editor.notice()).toContainText('Formulas read "time" as the clock.');
  await editor.node('Heal').click();
  await editor.page.getByText('Rank, timing and targets').click();
  await editor.type('On the chart', 'Attack');
  await expect(editor.notice()).toContainText('Another option is already called Attack');
  await expect(editor.button('Undo')).toBeDisabled();
});
