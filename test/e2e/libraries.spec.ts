import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARCHER, COMBAT, GRUNT, npcUsing, studio, writeFiles } from '../support/libraries.js';
import { expect, ROOT, test } from './fixtures.js';

const libraryIn = (editor, name) =>
  editor.panel('Project').getByRole('group', { name, exact: true });

test('a tree moves to a new library, and plays and charts from there', async ({
  launch,
  folder,
}) => {
  const fighter = readFileSync(join(ROOT, 'examples/fighter.switchpoint.json'), 'utf8');
  const at = writeFiles(folder, { 'fighter.switchpoint.json': fighter });
  const editor = await launch({ file: at('fighter.switchpoint.json') });
  await editor.fromContextMenu(editor.entry('Main'), 'Move to a library…');
  await editor.dialog().getByLabel('Name').fill('lib/fighting');
  await editor.button('Create').click();
  await expect(editor.dialog()).toContainText('The decision combat');
  await editor.button('Move').click();

  const name = 'lib/fighting.switchpoint.json';
  await expect(libraryIn(editor, name).getByRole('button', { name: /^Combat/ })).toBeVisible();
  const note = `Edits change the library ${name}.`;
  await expect(editor.page.getByText(note)).toHaveCount(1);
  await expect(editor.panel('Inspector').getByRole('note')).toHaveText(note);
  for (const panel of ['Tree', 'Scores'])
    await expect(editor.panel(panel).getByRole('note')).toHaveAccessibleDescription(note);
  await editor.expectCrossovers(['25%', '41.7%']);
  await editor.press('Mod+.');
  await editor.expectRunningPath(['Priorities', 'Patrol']);

  const mark = libraryIn(editor, name).getByRole('img', { name: /is not saved$/ });
  await expect(mark).toBeVisible();
  await editor.button('Save').click();
  await expect(mark).toBeHidden();
  expect(JSON.parse(readFileSync(at(name), 'utf8')).decisions).toHaveProperty('combat');
});

test('in a browser, a missing library is found, and a rename in it updates another project', async ({
  browse,
  folder,
}) => {
  const lost = npcUsing('Grunt', { include: ['old/combat.switchpoint.json'] });
  const at = writeFiles(folder, { '.git/HEAD': '', ...studio(), [GRUNT]: lost });
  const editor = await browse('cli/bin.js', ['edit', at(GRUNT)]);
  const problems = await editor.problems();
  await expect(problems.getByRole('listitem')).toHaveCount(1);
  await problems.getByRole('button', { name: 'Find the file…' }).click();
  await editor.choose(COMBAT);
  await expect(problems).toContainText('No problems');

  await editor.entry('Combat').click();
  await editor.type('Name', 'melee');
  await expect(editor.dialog()).toContainText(ARCHER);
  await editor.button('Rename in them too').click();
  await editor.button('Save').click();
  await expect(editor.notice()).toContainText('Saved');
  expect(readFileSync(at(ARCHER), 'utf8')).toContain('"tree": "melee"');

  await editor.showTab('Variants');
  await editor.page.getByLabel('Filter numbers').fill('key health');
  await editor.page.getByRole('row', { name: 'Key health' }).getByRole('gridcell').click();
  await editor.enter('0.5');
  await expect(editor.notice()).toHaveText(`That changed the library ${COMBAT}.`);
  await editor.button('Undo').click();

  await editor.button(`More about ${COMBAT}`).click();
  await editor.page.getByRole('menuitem', { name: 'Open the library' }).click();
  await expect(editor.panel('Inspector')).toContainText(
    `This project is a library of ../${ARCHER}`,
  );
});
