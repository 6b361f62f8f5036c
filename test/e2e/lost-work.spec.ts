import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { Editor } from './editor.js';
import { expect, test as base } from './fixtures.js';

const FIGHTER = exampleText('fighter');
const THEIRS = FIGHTER.replace('"from": 0.4', '"from": 0.1');
const FORMULA = 'enemyVisible and potions > 2';
const read = (file) => readFileSync(file, 'utf8');
const answer = (editor, name) => editor.dialog().getByRole('button', { name }).click();
const mark = (editor) => editor.page.getByRole('img', { name: 'Unsaved changes' });

const test = base.extend({
  file: async ({ folder }, provide) => {
    writeFileSync(join(folder, 'fighter.switchpoint.json'), FIGHTER);
    await provide(join(folder, 'fighter.switchpoint.json'));
  },
  /** The text of every recovery copy, of the desktop app and of the server. */
  drafts: ({ folder }, provide) =>
    provide(() =>
      ['user-data', 'served-data']
        .map((data) => join(folder, data, 'unsaved'))
        .filter((path) => existsSync(path))
        .flatMap((path) => readdirSync(path).map((name) => join(path, name)))
        .filter((path) => path.endsWith('.json'))
        .map(read)
        .join(),
    ),
});

async function kill(editor) {
  const closed = editor.app.waitForEvent('close');
  process.kill(await editor.app.evaluate(() => process.pid), 'SIGKILL');
  await closed;
}

/** Puts the caret at the end of the line that holds a text. */
async function goToLine(editor, text) {
  await editor.showTab('JSON');
  await editor.panel('JSON').getByRole('code').click();
  await editor.press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home', 'Mod+f');
  await editor.panel('JSON').getByRole('textbox', { name: 'Find' }).fill(text);
  await expect(editor.panel('JSON')).toContainText('1 of');
  await editor.press('Escape', 'End');
}

/** Adds an action, and leaves out the comma after it. */
async function breakText(editor) {
  await goToLine(editor, '"heal": {},');
  await editor.page.keyboard.type(' "dance": {}');
  await expect(editor.panel('JSON').getByRole('alert')).toContainText('Expected a comma');
}

async function mendText(editor) {
  await goToLine(editor, '"dance": {}');
  await editor.page.keyboard.type(',');
  await expect(editor.panel('JSON').getByRole('alert').filter({ hasText: 'Line' })).toBeHidden();
}

async function label(editor, text) {
  await editor.showTab('Tree');
  await editor.node('Patrol').click();
  await editor.type('Label', text);
}

async function typeFormula(editor) {
  await editor.node('Attack').click();
  await editor.field('Only when').fill(FORMULA);
}

async function expectSaved(editor, file, ...texts) {
  await editor.press('Mod+s');
  for (const text of texts) await expect.poll(() => read(file)).toContain(text);
  await expect(mark(editor)).toBeHidden();
}

for (const place of ['on the desktop', 'in a browser']) {
  const open = (launch, browse, file) =>
    place === 'on the desktop' ? launch({ file }) : browse('cli/bin.js', ['edit', file]);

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

    test('edits that give way to a change on disk are in a backup', async ({
      launch,
      browse,
      file,
    }) => {
      const editor = await open(launch, browse, file);
      await label(editor, 'Stroll');
      writeFileSync(file, THEIRS);
      await answer(editor, 'Load theirs');
      await expect(editor.node('Patrol')).toBeVisible();
      await editor.command('Go back to a backup');
      await editor.dialog().getByRole('option').click();
      await expect(editor.node('Stroll')).toBeVisible();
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

test('a value changed in both places is named, and Undo brings back the other', async ({
  launch,
  file,
}) => {
  const editor = await launch({ file });
  await goToLine(editor, '"action": "patrol"');
  await editor.page.keyboard.type(', "label" "Amble"');
  await label(editor, 'Stroll');
  await goToLine(editor, '"Amble"');
  await editor.press(...Array(8).fill('ArrowLeft'), ':');
  await expect(editor.dialog()).toContainText('patrol › label');
  await answer(editor, 'OK');
  await editor.showTab('Tree');
  await expect(editor.node('Amble')).toBeVisible();
  await editor.button('Undo').click();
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
  writeFileSync(file, exporting(THEIRS));
  await answer(editor, 'Keep mine');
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

  test('a reload asks about a formula being typed, and brings it back', async ({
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
