/** Work that another program, another tab or a crash might take. */
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Editor } from './editor.js';
import {
  answer,
  expectSaved,
  FIGHTER,
  goToLine,
  HOSTS,
  kill,
  label,
  mark,
  mendText,
  read,
  test,
  THEIRS,
} from './fighter-file.js';
import { expect } from './fixtures.js';

for (const [place, open] of Object.entries(HOSTS)) {
  test.describe(place, () => {
    test('a save that is overwritten comes back by Undo and from a backup', async ({
      launch,
      browse,
      file,
    }) => {
      const editor = await open(launch, browse, file);
      await label(editor, 'Stroll');
      await expectSaved(editor, file, 'Stroll');
      writeFileSync(file, FIGHTER);
      await expect(editor.node('Patrol')).toBeVisible();
      await editor.button('Undo').click();
      await expect(editor.node('Stroll')).toBeVisible();
      await editor.button('Redo').click();
      await editor.command('Go back to a backup');
      await editor.dialog().getByRole('option').first().click();
      await expect(editor.node('Stroll')).toBeVisible();
    });

    test('a change on disk is merged with unsaved edits, which are in a backup too', async ({
      launch,
      browse,
      file,
    }) => {
      const editor = await open(launch, browse, file);
      await label(editor, 'Stroll');
      writeFileSync(file, THEIRS);
      await expect(editor.notice()).toContainText('was merged with your edits');
      await editor.expectCrossovers(['25%', '53.3%']);
      await expectSaved(editor, file, 'Stroll', '"from": 0.1');
      await editor.command('Go back to a backup');
      await editor.dialog().getByRole('option').last().click();
      await editor.expectCrossovers(['25%', '41.7%']);
      await expect(editor.node('Stroll')).toBeVisible();
    });
  });
}

test('a recovery copy that is no valid project comes back as text to mend', async ({
  launch,
  file,
  folder,
}) => {
  const editor = await launch({ file });
  await label(editor, 'Stroll');
  const unsaved = join(folder, 'user-data', 'unsaved');
  const copies = () =>
    (existsSync(unsaved) ? readdirSync(unsaved) : []).filter((name) => name.endsWith('.json'));
  await expect
    .poll(() =>
      copies()
        .map((name) => read(join(unsaved, name)))
        .join(),
    )
    .toContain('label\\":\\"Stroll');
  await kill(editor);
  const copy = join(unsaved, copies()[0]);
  writeFileSync(copy, read(copy).replace('\\"Fighter\\"', '7'));
  const next = await launch();
  await answer(next, 'Restore');
  await goToLine(next, '"name": 7');
  await next.press('ArrowLeft', 'Backspace');
  await next.page.keyboard.type('"F"');
  await next.showTab('Tree');
  await expect(next.node('Stroll')).toBeVisible();
});

test('their version is recoverable after Replace theirs, even with errors in it', async ({
  launch,
  file,
}) => {
  const editor = await launch({ file });
  await label(editor, 'Stroll');
  await editor.showTab('JSON');
  writeFileSync(file, FIGHTER.replace('"heal": {},', '"heal": {}, "dance": {}'));
  await answer(editor, 'OK');
  await editor.press('Mod+s');
  await answer(editor, 'Replace theirs');
  await expect(mark(editor)).toBeHidden();
  await editor.command('Go back to a backup');
  await editor.dialog().getByRole('option').click();
  await mendText(editor);
  await expectSaved(editor, file, '"dance": {}');
});

test('Save mine as turns off export on save in the copy', async ({ launch, file, folder }) => {
  const exporting = (text) =>
    JSON.stringify({ ...JSON.parse(text), export: { file: 'f.brain.json', onSave: true } });
  writeFileSync(file, exporting(FIGHTER));
  const editor = await launch({ file });
  await label(editor, 'Stroll');
  writeFileSync(file, exporting(THEIRS).slice(0, -1));
  await answer(editor, 'OK');
  await editor.answerFileDialog(join(folder, 'mine.json'));
  await editor.press('Mod+s');
  await answer(editor, 'Save mine as…');
  await expect(editor.notice()).toContainText('without export on every save');
  await editor.type('Label', 'Amble');
  await expectSaved(editor, join(folder, 'mine.json'), 'Amble');
  expect(existsSync(join(folder, 'f.brain.json'))).toBe(false);
});

test.describe('under switchpoint edit', () => {
  test('Save still writes to the file after a Save as', async ({ browse, file }) => {
    const editor = await browse('cli/bin.js', ['edit', file]);
    await label(editor, 'Stroll');
    const [download] = await Promise.all([
      editor.page.waitForEvent('download'),
      editor.press('Mod+Shift+s'),
    ]);
    expect(read(await download.path())).toContain('Stroll');
    await expect(mark(editor)).toBeVisible();
    await expectSaved(editor, file, 'Stroll');
  });

  test("a second tab is offered the first one's work only once that is gone", async ({
    browse,
    file,
    drafts,
  }) => {
    const first = await browse('cli/bin.js', ['edit', file]);
    await label(first, 'Stroll');
    await expect.poll(drafts).toContain('label\\":\\"Stroll');
    const second = new Editor(await first.page.context().browser().newPage());
    await second.page.goto(first.page.url());
    await second.node('Patrol').click();
    await second.command('Recover unsaved work');
    await expect(second.notice()).toContainText('There is no unsaved work');
    await first.page.close();
    await second.page.reload();
    await answer(second, 'Restore');
    await expect(second.node('Stroll')).toBeVisible();
  });

  test('a tab that is closed just after undoing its only edit leaves nothing to recover', async ({
    browse,
    file,
    drafts,
  }) => {
    const editor = await browse('cli/bin.js', ['edit', file]);
    await editor.page.clock.install({ time: 0 });
    await label(editor, 'Stroll');
    await expect.poll(drafts).toContain('label\\":\\"Stroll');
    // With the page's timers stopped, the tab closes before the copy's next update.
    await editor.page.clock.pauseAt(3_600_000);
    await editor.press('Mod+z');
    await expect(mark(editor)).toBeHidden();
    await editor.page.close();
    await expect.poll(drafts).toBe('');
  });
});
