import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const unsavedMark = ({ page }) => page.getByRole('img', { name: 'Unsaved changes' });
const answer = (editor, name) => editor.dialog().getByRole('button', { name, exact: true }).click();

function writeExample(folder, name, more = {}) {
  const file = join(folder, `${name}.switchpoint.json`);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(exampleText(name)), ...more }));
  return file;
}

test('the first export leaves a saved project saved, and its file remembers the export', async ({
  launch,
  folder,
}) => {
  const file = writeExample(folder, 'fighter');
  const editor = await launch({ file });
  await editor.exportBrain();
  await expect(editor.notice()).toHaveText('Exported fighter.brain.json');
  await expect(unsavedMark(editor)).toBeHidden();
  expect(read(file).export).toEqual({ file: 'fighter.brain.json' });
});

test('an export saves no edits, and a read-only project still exports', async ({
  launch,
  folder,
}) => {
  const file = writeExample(folder, 'fighter');
  const before = readFileSync(file, 'utf8');
  const editor = await launch({ file });
  await editor.type('Name', 'Orc');
  await editor.exportBrain();
  await expect(editor.notice()).toHaveText('Exported fighter.brain.json');
  await expect(unsavedMark(editor)).toBeVisible();
  expect(readFileSync(file, 'utf8')).toBe(before);

  await editor.press('Mod+z', 'Mod+z');
  await expect(unsavedMark(editor)).toBeHidden();
  chmodSync(file, 0o444);
  await editor.exportBrain();
  await expect(editor.notice()).toContainText('Save the project to keep these settings');
  expect(read(folder, 'fighter.brain.json').name).toBe('Fighter');
});

test('a renamed project goes on exporting, by hand and on save', async ({ launch, folder }) => {
  const settings = { file: 'b.json', csharp: 'B.cs', onSave: true };
  const editor = await launch({ file: writeExample(folder, 'fighter', { export: settings }) });
  await editor.exportBrain();
  await expect(editor.dialog()).toBeHidden();
  await editor.type('Name', 'Orc');
  await editor.exportBrain();
  await expect.poll(() => read(folder, 'b.json').name).toBe('Orc');
  await expect(editor.dialog()).toBeHidden();
  await editor.type('Name', 'Troll');
  await editor.press('Mod+s');
  await expect.poll(() => read(folder, 'b.json').name).toBe('Troll');
});

test("another project's brain is replaced only when the designer says so", async ({
  launch,
  folder,
}) => {
  const brain = join(folder, 'b.json');
  const theirs = readFileSync('test/schemas/versions/1/guard.brain.json');
  writeFileSync(brain, theirs);
  const settings = { file: 'b.json', onSave: true };
  const editor = await launch({ file: writeExample(folder, 'fighter', { export: settings }) });
  await editor.exportBrain();
  await expect(editor.dialog()).toContainText('holds another brain, named "Guard"');
  expect(read(brain).name).toBe('Guard');
  await answer(editor, 'Replace it');
  await expect(editor.dialog()).toBeHidden();
  expect(read(brain).name).toBe('Fighter');

  writeFileSync(brain, theirs);
  await editor.press('Mod+s');
  await expect(editor.dialog()).toContainText('holds another brain');
  await answer(editor, 'Keep it');
  expect(read(brain).name).toBe('Guard');
  await editor.press('Mod+s');
  await answer(editor, 'Replace it');
  await expect.poll(() => read(brain).name).toBe('Fighter');
});

test('Export opens on the variant in use, and leaves the usual export alone', async ({
  launch,
  folder,
}) => {
  const file = writeExample(folder, 'fighter', { export: { file: 'b.json' } });
  const editor = await launch({ file });
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
  await editor.button('Export').click();
  await expect(
    editor.dialog().getByLabel('Variant', { exact: true }).locator(':checked'),
  ).toHaveText('Brute');
  await expect(editor.dialog()).toContainText('goes to a file of its own');
  await editor.dialog().getByText('More options').click();
  await expect(editor.dialog().getByLabel('Brain file', { exact: true })).toHaveValue(
    'b.brute.json',
  );
  await editor.dialog().getByLabel('Brain file', { exact: true }).fill('brute.json');
  await answer(editor, 'Export');
  await expect(editor.dialog()).toBeHidden();
  expect(read(folder, 'brute.json').writtenVariant).toBe('brute');
  expect(JSON.parse(readFileSync(file, 'utf8')).export).toEqual({ file: 'b.json' });

  await editor.button('Export').click();
  await editor
    .dialog()
    .getByLabel('Variant', { exact: true })
    .selectOption({ label: 'all of them' });
  await answer(editor, 'Export');
  await expect(editor.dialog()).toBeHidden();
  expect(Object.keys(read(folder, 'b.json').variants)).toEqual(['brute', 'coward']);
});

test("a browser's import is named after its file, in the export too", async ({
  browse,
  folder,
}) => {
  writeFileSync(join(folder, 'game.mdsl'), 'root { action [Roam] }');
  const editor = await browse('cli/bin.js', ['edit']);
  const [chooser] = await Promise.all([
    editor.page.waitForEvent('filechooser'),
    editor.button('Import…').click(),
  ]);
  await chooser.setFiles(join(folder, 'game.mdsl'));
  await expect(editor.node('Roam')).toBeVisible();
  const [download] = await Promise.all([
    editor.page.waitForEvent('download'),
    editor.exportBrain(),
  ]);
  expect([download.suggestedFilename(), read(await download.path()).name]).toEqual([
    'game.brain.json',
    'game',
  ]);
});

test('a name that XML forbids leaves every picture well formed', async ({ launch, folder }) => {
  const file = join(folder, 'odd.switchpoint.json');
  writeFileSync(
    file,
    exampleText('fighter').replace(/Take cover|Priorities/g, 'a\\uffff\\ufffe\\u0000\\ud800b'),
  );
  const editor = await launch({ file });
  await expect(editor.node('Patrol')).toBeVisible();
  for (const kind of ['svg', 'png']) {
    await editor.answerFileDialog(join(folder, `chart.${kind}`));
    await editor.button('Chart layers and more').click();
    await editor.page.getByRole('menuitem', { name: `Export chart as ${kind}` }).click();
    await expect(editor.notice()).toHaveText(`Exported chart.${kind}`);
    await editor.answerFileDialog(join(folder, `tree.${kind}`));
    await editor.command(`Export tree as ${kind}`);
    await expect(editor.notice()).toHaveText(`Exported tree.${kind}`);
  }
  for (const name of ['chart.svg', 'tree.svg']) {
    const parsed = await editor.page.evaluate(
      (svg) => {
        const picture = new DOMParser().parseFromString(svg, 'image/svg+xml');
        return [...picture.querySelectorAll('parsererror, text')].map((each) => each.textContent);
      },
      readFileSync(join(folder, name), 'utf8'),
    );
    expect(parsed).toContainEqual(expect.stringMatching(/^a +b$/));
    expect(parsed.join()).not.toContain('error');
  }
});
