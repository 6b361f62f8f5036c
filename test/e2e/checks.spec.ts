import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, node } from '../support/brains.js';
import { examplePath } from '../support/examples.js';
import { grunts, squad } from '../support/squads.js';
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

test('a kept choice shows never as never, and one that a cooldown made is refused', async ({
  launch,
  folder,
}) => {
  const resting = node('sequence', { case: 'rest' }, node('wait', { seconds: 9 }));
  const considerations = [{ id: 'c', input: 'since(hit)', range: [0, 5] }];
  const options = [
    { id: 'attack', cooldown: 5, considerations },
    { id: 'rest', weight: 0.5 },
  ];
  const project = squad(
    node('utility', { decision: 'act' }, act('attack', { case: 'attack' }), resting),
    {
      npcs: grunts(1),
      blackboard: { hit: { type: 'event' } },
      decisions: { act: { options } },
    },
  );
  writeFileSync(join(folder, 'grunt.json'), JSON.stringify(project));
  const editor = await launch({ file: join(folder, 'grunt.json') });
  await editor.button('Step one tick').click();
  await editor.showTab('Why');
  await editor.button('Keep this choice as a check').click();
  await expect(result(editor)).toHaveText('It chooses "Attack" (1).');
  const since = editor.panel('Inspector').getByLabel('since(hit)', { exact: true });
  await expect(since).toHaveValue('');
  await expect(since).toHaveAttribute('placeholder', 'never');
  await since.fill('1');
  await since.press('Enter');
  await expect(result(editor)).toHaveText('It chooses "Rest" (0.5), not "Attack" (0.2).');
  await since.fill('');
  await since.press('Enter');
  await expect(result(editor)).toHaveText('It chooses "Attack" (1).');

  for (let tick = 2; tick <= 6; tick++) await editor.button('Step one tick').click();
  await editor.expectDoing('Wait');
  await editor.showTab('Why');
  await expect(editor.panel('Why')).toContainText(/tick 6.*It waits/);
  await editor.button('Keep this choice as a check').click();
  await expect(editor.page.getByText('On this tick Attack is cooling down.')).toBeVisible();
  await editor.button('OK').click();
  await expect(editor.entry('passes Chooses Attack')).toBeVisible();
  await expect(editor.page.getByText('Chooses Rest')).toHaveCount(0);
  await editor.button('Make a check from this run').click();
  await editor.page.getByRole('menuitem', { name: 'It reaches Wait by tick 6' }).click();
  await expect(result(editor)).toHaveText('Grunt 1 reaches "Wait" on tick 4.');
});
