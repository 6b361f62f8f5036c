/** Text that is not part of the project yet: JSON with errors, and what is being typed in a field. */
import { writeFileSync } from 'node:fs';
import {
  answer,
  FIGHTER,
  breakText,
  expectSaved,
  FORMULA,
  goToLine,
  HOSTS,
  kill,
  label,
  mark,
  mendText,
  test,
  THEIRS,
  typeFormula,
} from './fighter-file.js';
import { expect } from './fixtures.js';

for (const [place, open] of Object.entries(HOSTS)) {
  test.describe(place, () => {
    test('broken JSON text is unsaved work, outlives a canvas edit, and is joined with it', async ({
      launch,
      browse,
      file,
      drafts,
    }) => {
      const editor = await open(launch, browse, file);
      await breakText(editor);
      await expect(mark(editor)).toBeVisible();
      await label(editor, 'Stroll');
      await expect.poll(drafts).toMatch(/label\\":\\"Stroll.*dance/);
      await mendText(editor);
      await expectSaved(editor, file, '"dance": {}', '"label": "Stroll"');
    });

    test('broken JSON text outlives a change on disk and a save', async ({
      launch,
      browse,
      file,
      drafts,
    }) => {
      const editor = await open(launch, browse, file);
      await breakText(editor);
      writeFileSync(file, THEIRS);
      await editor.expectCrossovers(['25%', '53.3%']);
      await editor.press('Mod+s');
      await answer(editor, 'Go on without it');
      await expect(editor.notice()).toContainText('without the JSON text that has errors');
      expect(drafts()).toContain('dance');
      await mendText(editor);
      await expectSaved(editor, file, '"dance": {}', '"from": 0.1');
    });

    test('a formula being typed is unsaved work, and Save takes it', async ({
      launch,
      browse,
      file,
    }) => {
      const editor = await open(launch, browse, file);
      await typeFormula(editor);
      await expect(mark(editor)).toBeVisible();
      await editor.press('Escape');
      await expect(mark(editor)).toBeHidden();
      await typeFormula(editor);
      await expectSaved(editor, file, FORMULA);
    });

    test('comments in the file and in the JSON tab survive a save', async ({
      launch,
      browse,
      file,
    }) => {
      writeFileSync(file, `// Tuned by ear\n${FIGHTER}`);
      const editor = await open(launch, browse, file);
      await expect(editor.field('Note')).toHaveValue('Tuned by ear');
      await goToLine(editor, '"heal": {},');
      await editor.page.keyboard.type(' // Drinks a potion');
      await label(editor, 'Stroll');
      await expectSaved(editor, file, 'Tuned by ear', '"heal": { "note": "Drinks a potion" }');
    });
  });
}

test('broken JSON text and later edits both outlive a crash', async ({ launch, file, drafts }) => {
  const crashing = await launch({ file });
  await breakText(crashing);
  await label(crashing, 'Stroll');
  await expect.poll(drafts).toMatch(/label\\":\\"Stroll.*dance/);
  await kill(crashing);
  const editor = await launch({ file });
  await answer(editor, 'Restore');
  await mendText(editor);
  await expectSaved(editor, file, '"dance": {}', '"label": "Stroll"');
});

test('closing asks about broken JSON text', async ({ launch, file }) => {
  const editor = await launch({ file });
  await breakText(editor);
  await editor.clickCloseBox();
  await expect(editor.dialog()).toContainText('It will be lost');
  await answer(editor, 'Go back');
  await expect(editor.panel('JSON')).toContainText('dance');
});

test('dropped JSON text comes back by Undo, and mending it keeps the canvas edit', async ({
  launch,
  file,
}) => {
  const editor = await launch({ file });
  await breakText(editor);
  await label(editor, 'Stroll');
  await editor.showTab('JSON');
  await editor.button('Discard my text…').click();
  await editor.button('Discard').click();
  await goToLine(editor, 'Stroll');
  await editor.press('Mod+z');
  await mendText(editor);
  await expectSaved(editor, file, '"dance": {}', '"label": "Stroll"');
});

test('a value changed in both places is a conflict, from which either can be taken', async ({
  launch,
  file,
}) => {
  const editor = await launch({ file });
  await goToLine(editor, '"action": "patrol"');
  await editor.page.keyboard.type(', "label" "Amble"');
  await label(editor, 'Stroll');
  await goToLine(editor, '"Amble"');
  await editor.press(...Array(8).fill('ArrowLeft'), ':');
  const conflict = editor.panel('Conflicts').getByRole('listitem', { name: /Label/ });
  await expect(conflict.getByRole('button', { name: /Take the JSON text/ })).toContainText('Amble');
  await conflict.getByRole('button', { name: /Take the other panels/ }).click();
  await editor.showTab('Tree');
  await expect(editor.node('Stroll')).toBeVisible();
});

test('a formula being typed is back in its field after a crash', async ({
  launch,
  file,
  drafts,
}) => {
  const crashing = await launch({ file });
  await typeFormula(crashing);
  await expect.poll(drafts).toContain(FORMULA);
  await kill(crashing);
  const editor = await launch({ file });
  await answer(editor, 'Restore');
  await expect(editor.field('Only when')).toHaveValue(FORMULA);
  await expectSaved(editor, file, FORMULA);
});

test('a name being typed in a dialog is shown after a crash', async ({ launch, file, drafts }) => {
  const crashing = await launch({ file });
  await crashing.node('Attack').click();
  await crashing.command('New action');
  await crashing.dialog().getByLabel('Name').fill('pirouette');
  await expect.poll(drafts).toContain('pirouette');
  await kill(crashing);
  const editor = await launch({ file });
  await answer(editor, 'Restore');
  await expect(editor.dialog()).toContainText('pirouette');
});

test('closing the window asks about a name being typed, even one that is refused', async ({
  launch,
  file,
}) => {
  const editor = await launch({ file });
  await editor.entry('potions').click();
  for (const name of ['health', 'flasks']) {
    await editor.field('Name').fill(name);
    await expect.poll(editor.title).toContain('•');
    await editor.answerMessageBox('Cancel', editor.clickCloseBox);
    await expect.poll(editor.lastQuestion).toContain('Save the changes');
    await expect(editor.field('Name')).toHaveValue(name);
  }
});

test('under switchpoint edit, a reload asks about a formula being typed, and brings it back', async ({
  browse,
  file,
  drafts,
}) => {
  const editor = await browse('cli/bin.js', ['edit', file]);
  await typeFormula(editor);
  await expect.poll(drafts).toContain(FORMULA);
  const asked = [];
  editor.page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await editor.page.reload();
  expect(asked).toEqual(['beforeunload']);
  await answer(editor, 'Restore');
  await expect(editor.field('Only when')).toHaveValue(FORMULA);
});
