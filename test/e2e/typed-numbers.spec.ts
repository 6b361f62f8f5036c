import { marker } from './chart.js';
import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';

test('a field takes the unit that it shows, and questions a value out of range', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter');
  const inspector = editor.panel('Inspector');
  const savedTitle = await editor.title();
  await editor.panel('Project').getByText('Heals below 25%').click();
  await editor.type('At most', '45');
  await expect(editor.field('At most')).toHaveValue('45%');
  await editor.field('At least').fill('50');
  await expect(inspector).toContainText('It must be no more than At most.');
  await editor.press('Escape');
  expect((await editor.saved()).checks['Heals below 25%']).toMatchObject({ from: 0.23, to: 0.45 });

  await marker(editor, 'Heal / Take cover').click();
  await editor.type('Jitter', '1');
  await expect(editor.field('Jitter')).toHaveValue('1%');

  await editor.page.getByLabel('Score against').selectOption({ label: 'potions' });
  const chip = editor.page.getByLabel('Chart with health');
  await chip.fill('30');
  await chip.press('Enter');
  const doubt = editor.panel('Scores').getByText('For a percentage, type 30%. Press Enter again');
  await expect(doubt).toBeInViewport({ ratio: 1 });
  await editor.button('Save').click();
  await expect(editor.notice()).toContainText('Not changed.');
  await expect(chip).toHaveValue('1');
  await chip.fill('30%');
  await chip.press('Enter');
  await expect(chip).toHaveValue('0.3');
  await chip.fill('1.5');
  await editor.press('Enter', 'Enter');
  await expect(editor.page.getByLabel('Slide health')).toHaveValue('1');
  await expect(chip).toHaveValue('1.5');

  await editor.page.getByLabel('Score against').selectOption({ label: 'health' });
  await editor.showTab('Table');
  await editor.page.getByLabel('Levels').fill('10,20');
  await editor.press('Enter');
  await expect(editor.page.getByLabel('Levels')).toHaveValue('10%, 20%');

  await editor.showTab('Many runs');
  await editor.page.getByLabel('From seed').fill('1e20');
  expect(await editor.title()).toBe(savedTitle);
  await editor.press('Enter');
  await expect(editor.page.getByLabel('From seed')).toHaveValue('1');
});

test("a curve and a formula are typed in their key's units", async ({ launch, folder }) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    project.blackboard.hour = { type: 'number', min: 0, max: 24 };
    project.decisions.combat.options[2].considerations[0] = {
      input: 'hour',
      curve: { type: 'bell' },
    };
  });
  await editor.node('Heal').click();
  await expect(editor.field('Centre')).toHaveValue('12');
  await editor.type('Centre', '14');
  await editor.field('Centre').press('ArrowUp');
  await expect(editor.field('Centre')).toHaveValue('15');
  await editor.type('Only when', 'potions + hour > 50%');
  await expect(editor.panel('Inspector')).toContainText('It is not clear what 50% is a share of.');
  await editor.type('Only when', 'hour > 50%');
  await editor.showTab('Changes');
  await expect(editor.panel('Changes')).toContainText('center default → 15');
  await editor.type('Range', '0, 300');
  await expect(editor.panel('Inspector').getByText('Press Enter again')).toBeInViewport({
    ratio: 0.9,
  });
  await editor.press('Escape');
  expect((await editor.saved()).decisions.combat.options[2]).toMatchObject({
    when: 'hour > 12',
    considerations: [{ curve: { center: 15 / 24 } }],
  });
});

test('half a number never reaches a playing run', async ({ editor }) => {
  const { page } = editor;
  await editor.openExample('Guard');
  await editor.showTab('Debugger');
  const [debug, health] = [
    editor.panel('Debugger'),
    editor.panel('Debugger').getByLabel('health', { exact: true }),
  ];
  await debug.getByLabel('Break when', { exact: true }).fill('health < 50');
  await editor.press('Enter');
  await editor.button('Play').click();
  await health.selectText();
  await page.keyboard.type('80', { delay: 500 });
  await editor.press('Enter');
  await expect(editor.entry('health')).toContainText('80');
  await expect(editor.button('Pause')).toBeVisible();

  await editor.button('Let health follow the scene again').click();
  await editor.showTab('Inspector');
  await editor.entry('Courtyard').click();
  await editor.panel('Inspector').getByRole('button', { name: 'Guard', exact: true }).click();
  await page.getByText('Body and health').click();
  await editor.field('Full health').selectText();
  await page.keyboard.type('200', { delay: 500 });
  await editor.press('Enter');
  await expect(editor.entry('health')).toContainText('100');
  await expect(editor.button('Pause')).toBeVisible();
});
