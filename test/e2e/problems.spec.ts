import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../support/examples.js';
import { expect, test } from './fixtures.js';

const CLEAR = 'No problems. 4 checks pass.';

test('an error, a failed check and a finding are in one list, and each is mended from it', async ({
  editor,
}) => {
  const problems = editor.panel('Problems');
  const row = (name) => problems.getByRole('button', { name });
  const open = async (name) => {
    await editor.mark().click();
    await row(name).click();
  };
  await editor.openExample('Fighter');
  await expect(editor.mark()).toHaveAccessibleName(CLEAR);
  await editor.entry('passes Heals in the duel').click({ button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Delete check' }).click();

  await editor.entry('passes Attacks above').click();
  await editor.type('At most', '41%');
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
  await editor.node('Take cover').click();
  await editor.type('Weight', '0.3');
  await editor.entry('Combat').click();
  await editor.type('Name', 'fight');
  await editor.node('Patrol').click();
  await editor.enter('guard');
  await editor.field('While').fill('helth <= 0.25');
  await editor.press('Enter');

  await editor.layout('Play');
  await expect(editor.mark()).toHaveAccessibleName('Problems: 1 error, 1 failed check, 1 finding');
  await editor.mark().click();
  await expect(editor.tab('Problems')).toHaveText('Problems: 3');
  await expect(problems.getByRole('listitem')).toHaveText([
    /^Main › Guard .*no key named "helth"/,
    /^Attacks above 41.7% .*outside 40% to 41%/,
    /^Fight \(Brute\) › Take cover never wins anywhere/,
  ]);

  await open('Take cover never wins');
  await expect(editor.tab('Scores')).toHaveText('Scores: Fight (Brute)');
  await expect(editor.field('Weight')).toHaveValue('0.3');
  await open(/^Set its weight/);
  await expect(editor.mark()).toHaveAccessibleName('Problems: 1 error, 1 failed check');
  await editor.button('Undo').click();
  await expect(editor.mark()).toHaveText('3');
  await editor.button('Redo').click();

  await open('Main › Guard');
  await expect(editor.field('While')).toHaveValue('helth <= 0.25');
  await open('Use health');
  await open('Attacks above');
  await editor.type('At most', '45%');
  await expect(editor.mark()).toHaveAccessibleName('No problems. 3 checks pass.');
  await editor.button('Undo').click();
  await expect(editor.mark()).toHaveAccessibleName('Problems: 1 failed check');
});

test('the notes on the chart are not counted, and lead to where an option wins', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  const problems = await editor.problems();
  await editor.button('Notes on the chart of Combat').click();
  await expect(problems).toContainText('Heal / Take cover at 25%is moved most by');
  await problems.getByRole('button', { name: 'With inCover: yes' }).click();
  await expect(problems).toContainText('Take covernever wins on this chart, but does with');
  await expect(editor.mark()).toHaveAccessibleName(CLEAR);
  await editor.button('Show where it wins').click();
  await expect(editor.button('inCover: no')).toBeVisible();
});

test('one mistake in forty trees is one line', async ({ launch, folder }) => {
  const project = structuredClone(example('fighter'));
  for (let index = 0; index < 40; index++)
    project.trees[`npc${index}`] = { root: { type: 'condition', when: 'stamina > 0' } };
  const file = join(folder, 'crowd.switchpoint.json');
  writeFileSync(file, JSON.stringify({ ...project, checks: {} }));
  const editor = await launch({ file });
  const problems = await editor.problems();
  await expect(problems.getByRole('listitem')).toHaveText([/no key named "stamina".* 40$/]);
  await problems.getByRole('button', { name: 'no key named' }).click();
  await problems.getByRole('button', { name: 'Npc 39 ›' }).click();
  await expect(editor.tab('Tree')).toHaveText('Tree: Npc 39');
  await editor.button('Declare stamina').first().click();
  await editor.press('Enter');
  await expect(editor.mark()).toHaveAccessibleName('No problems.');
});
