import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { node } from '../support/brains.js';
import { grunts, squad } from '../support/squads.js';
import { expect, test } from './fixtures.js';

const PROJECT = squad(node('selector', {}), {
  npcs: grunts(1),
  actions: { attack: { behaviour: 'standIn', seconds: 60 } },
  blackboard: { fear: { type: 'number', max: 1 } },
});

test('an If is typed in, played, explained, changed and undone', async ({ launch, folder }) => {
  const file = join(folder, 'grunt.switchpoint.json');
  writeFileSync(file, JSON.stringify(PROJECT));
  const editor = await launch({ file });
  const expectRole = (name, role) =>
    expect(editor.node(name).getByText(role, { exact: true })).toBeVisible();

  await editor.node('Selector').click();
  for (const text of ['if time < 0.15', 'attack', 'fear > 0.5', 'hide', 'circle', 'chance 100%']) {
    await editor.enter(text);
    await expect(editor.dialog()).toBeHidden();
  }
  await editor.expectRows([
    'Selector',
    'If',
    'Condition, Attack, Condition, Hide, Chance',
    'Circle',
  ]);
  await expectRole('Attack', 'then');
  await expectRole('Chance', 'else');
  await expect(editor.node('Chance')).toContainText('100% of the time');

  await editor.button('Step one tick').click();
  await editor.expectRunningPath(['Selector', 'If', 'Attack']);
  await editor.button('Step one tick').click();
  await editor.expectRunningPath(['Selector', 'If', 'Chance', 'Circle']);
  await editor.node('Attack').click();
  await expect(editor.panel('Why not Attack?')).toContainText('time < 0.15 is false');

  await editor.press('Delete');
  await expect(editor.dialog()).toContainText('Hide would change from "then" to "else if"');
  await editor.dialog().getByRole('button', { name: 'Keep it' }).click();

  await editor.node('If').click();
  await editor.field('Each tick').selectOption({ label: 'Keep the branch' });
  await expect(editor.node('If')).toContainText('chooses once');
  await editor.node('If').click();
  await editor.press('Mod+z');
  await expect(editor.node('If')).toContainText('tests every tick');

  await editor.answerFileDialog(join(folder, 'tree.svg'));
  await editor.command('Export tree as svg');
  await expect(editor.notice()).toHaveText('Exported tree.svg');
  const picture = readFileSync(join(folder, 'tree.svg'), 'utf8');
  for (const role of ['if', 'then', 'else if', 'else']) expect(picture).toContain(`>${role}<`);
});
