import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { examplePath } from '../support/examples.js';
import { expect, ROOT, test } from './fixtures.js';

const result = (editor) => editor.page.getByRole('status', { name: 'Result' });

test('a check made with one click fails after an edit, and opens at its point', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await expect(editor.mark()).toHaveAccessibleName('No problems. 4 checks pass.');
  await editor.entry('passes Heals in the duel').click();
  await editor.page.getByRole('button', { name: /^Show tick/ }).click();
  await editor.button('Keep this choice as a check').click();
  await expect(result(editor)).toContainText('It chooses "Heal"');

  await editor.node('Heal').click();
  await editor.type('Weight', '0.1');
  await expect(editor.entry('fails Chooses Heal')).toBeVisible();
  await editor.press('Mod+z');
  await expect(editor.mark()).toHaveAccessibleName('No problems. 5 checks pass.');

  await editor.entry('passes Attacks above').click();
  await editor.type('At most', '41%');
  await editor.node('Patrol').click();
  await expect(editor.mark()).toHaveAccessibleName('Problems: 1 failed check');
  await editor.mark().click();
  await editor.panel('Problems').getByRole('button', { name: 'Attacks above' }).click();
  await expect(result(editor)).toHaveText(
    'The switch from "Take cover" to "Attack" is at 41.7%, outside 40% to 41%.',
  );
  await expect(editor.button('inCover: no')).toBeVisible();
});

test('a check in a scene is edited in its form, and its failure opens at its tick', async ({
  editor,
}) => {
  await editor.openExample('Guard');
  await editor.entry('Behind the wall').click();
  await editor.button('Add check').click();
  await editor.name('Keeps its sword sheathed', 'Never does');
  await editor.field('Never').selectOption({ label: 'attack' });
  await expect(result(editor)).toHaveText('Guard does "Attack" on tick 7.');
  await editor.entry('Courtyard').click();
  await editor.mark().click();
  await editor.panel('Problems').getByRole('button', { name: 'Keeps its sword sheathed' }).click();
  await expect(editor.panel('Why')).toContainText('Chase became Attack');
  await expect(editor.page.getByRole('timer')).toContainText('tick 7 ');
});

test('many runs can be cancelled, are charted by variant, and open one by one', async ({
  editor,
}) => {
  await editor.openExample('Fighter');
  await editor.showTab('Many runs');
  const panel = editor.panel('Many runs');
  await panel.getByLabel('Seeds', { exact: true }).fill('1000');
  await editor.press('Enter');
  await editor.button('Play Duel 3000 times').click();
  await expect(panel).toContainText(/[1-9]\d* of 3000/);
  await editor.button('Cancel').click();
  await panel.getByLabel('Seeds', { exact: true }).fill('3');
  await panel.getByRole('button', { name: 'Brute' }).click();
  await editor.button('Play Duel 6 times').click();
  await expect(panel.getByRole('list', { name: 'Survival' }).getByRole('listitem')).toHaveText([
    /As in the scene.*survived \d of 3/,
    /Coward.*survived \d of 3/,
  ]);
  await editor.button('List every run').click();
  await editor.button('Seed 2, Coward').click();
  await expect(editor.page.getByRole('timer')).toContainText('seed 2');
  await expect(editor.page.getByText('Scores: Combat (Coward)')).toBeVisible();
});

test('switchpoint batch prints the same on one thread and on three', () => {
  const batch = (workers) =>
    execFileSync(
      process.execPath,
      [
        join(ROOT, 'dist/lib/app/cli/bin.js'),
        'batch',
        examplePath('fighter'),
        ...`--scene duel --ticks 300 --seeds 1-6 --base --variant coward --json --workers ${workers}`.split(
          ' ',
        ),
      ],
      { encoding: 'utf8' },
    );
  expect(JSON.parse(batch(3)).runs).toHaveLength(12);
  expect(batch(3)).toBe(batch(1));
});

test('a choice among targets is kept with the candidates that it had', async ({ editor }) => {
  await editor.openExample('Squad');
  await editor.entry('passes Nobody dithers').click();
  await editor.button('Show the run').click();
  await editor.page
    .getByTitle(/^Attack, ticks/)
    .first()
    .click();
  await expect(editor.panel('Why')).toContainText(/would choose Take cover below [\d.]+% health/);
  await editor.button('Keep this choice as a check').click();
  await expect(editor.mark()).toHaveAccessibleName('No problems. 4 checks pass.');
});
