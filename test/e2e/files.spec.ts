import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect, ROOT, test } from './fixtures.js';

function writeFighter(folder) {
  const file = join(folder, 'my fighter é.switchpoint.json');
  writeFileSync(file, exampleText('fighter'));
  return file;
}

async function tuneAttack(editor) {
  await editor.node('Attack').click();
  await editor.type('At 0%', '0.2');
}

const TUNED = exampleText('fighter').replace('"from": 0.4', '"from": 0.2');

test('save, reopen, and export a brain that a short script runs', async ({ launch, folder }) => {
  const [project, brain] = ['tuned.switchpoint.json', 'tuned.brain.json'].map((name) =>
    join(folder, name),
  );
  const first = await launch();
  await first.openExample('Fighter');
  await tuneAttack(first);
  await expect.poll(first.title).toBe('• Fighter – Switchpoint');
  await first.answerFileDialog(project);
  await first.page.keyboard.press('ControlOrMeta+s');
  await expect.poll(first.title).toBe('tuned.switchpoint.json – Switchpoint');
  expect(readFileSync(project, 'utf8')).toBe(TUNED);
  await first.app.close();

  const second = await launch();
  await second.page.getByRole('button', { name: 'tuned.switchpoint.json' }).click();
  await second.expectCrossovers(['25%', '50%']);
  await second.exportBrain();
  await expect(second.page.getByText('Exported tuned.brain.json')).toBeVisible();
  const printed = execFileSync(process.execPath, [join(ROOT, 'examples/run-fighter.mjs'), brain], {
    encoding: 'utf8',
  });
  expect(printed.trim().split('\n')).toEqual(['attack', 'takeCover', 'takeCover', 'heal']);
});

test('a file on the command line opens, and closing asks about unsaved changes', async ({
  launch,
  folder,
}) => {
  const file = writeFighter(folder);
  const editor = await launch({ file });
  await tuneAttack(editor);
  await expect.poll(editor.title).toContain('•');
  await editor.answerMessageBox('Cancel', editor.clickCloseBox);
  await expect.poll(editor.lastQuestion).toBe('Save the changes to my fighter é.switchpoint.json?');
  await editor.expectCrossovers(['25%', '50%']);
  expect(readFileSync(file, 'utf8')).toBe(exampleText('fighter'));

  await Promise.all([
    editor.app.waitForEvent('close'),
    editor.answerMessageBox('Save', editor.clickCloseBox),
  ]);
  expect(readFileSync(file, 'utf8')).toBe(TUNED);
});

test('a bad file gets a message with its place, and the open project stays as it was', async ({
  editor,
  folder,
}) => {
  const bad = join(folder, 'bad.switchpoint.json');
  writeFileSync(bad, exampleText('fighter').replace('"from": 0.4', '"form": 0.4'));
  await editor.openExample('Fighter');
  await tuneAttack(editor);
  await editor.answerFileDialog(bad);
  await editor.answerMessageBox("Don't save", () => editor.chooseFromMenu('File', 'Open…'));
  await expect(editor.dialog()).toContainText(
    'Line 27, column 44: "form" is not a field here. Did you mean "from"?',
  );
  await editor.button('OK').click();
  await editor.expectCrossovers(['25%', '50%']);
  await editor.chooseFromMenu('Edit', 'Undo');
  await editor.expectCrossovers(['25%', '41.7%']);
});

test('a failed save says why, and keeps the changes', async ({ launch, folder }) => {
  const drive = join(folder, 'drive');
  mkdirSync(drive);
  const editor = await launch({ file: writeFighter(drive) });
  await tuneAttack(editor);
  rmSync(drive, { recursive: true });
  await editor.button('Save').click();
  await expect(editor.dialog()).toContainText('Its folder does not exist.');
  expect(await editor.title()).toContain('•');
});

test('a project with errors saves, but does not export', async ({ launch, folder }) => {
  const [file, brain] = [writeFighter(folder), join(folder, 'x.brain.json')];
  const editor = await launch({ file });
  await editor.node('Heal').click();
  await editor.field('Only when').fill('potoins > 0');
  await editor.page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('potoins > 0');
  await editor.answerFileDialog(brain);
  await editor.button('Export').click();
  await expect(editor.dialog()).toContainText('Combat › Heal: There is no key named "potoins"');
  expect(existsSync(brain)).toBe(false);
});

test('an export never replaces a project, whatever its name', async ({ launch, folder }) => {
  const file = join(folder, 'fighter.json');
  writeFileSync(file, exampleText('fighter'));
  const editor = await launch({ file });
  await editor.answerFileDialog(file);
  await editor.button('Export').click();
  await editor.dialog().getByText('More options').click();
  await editor.button('Choose the Brain file').click();
  await expect(editor.dialog().getByLabel('Brain file', { exact: true })).toHaveValue(
    'fighter.json',
  );
  await editor.dialog().getByRole('button', { name: 'Export' }).click();
  await expect(editor.dialog()).toContainText('is a project, and would be lost');
  expect(readFileSync(file, 'utf8')).toBe(exampleText('fighter'));
});

test('the project remembers its export, and repeats it on every save', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'fighter.switchpoint.json');
  writeFileSync(file, exampleText('fighter'));
  const editor = await launch({ file });
  await editor.button('Export').click();
  await editor.dialog().getByText('More options').click();
  await editor.dialog().getByRole('button', { name: 'Combat' }).click();
  await expect(editor.dialog()).toContainText('0 trees, 1 decision, 0 actions, 4 keys');
  await editor.dialog().getByLabel('TypeScript bindings').check();
  await editor.dialog().getByLabel('Export on every save').check();
  await editor.dialog().getByRole('button', { name: 'Export' }).click();
  await expect(editor.notice()).toHaveText('Exported fighter.brain.json, fighter.brain.ts');

  await tuneAttack(editor);
  await editor.press('Mod+s');
  await expect(editor.notice()).toContainText('and exported');
  const brain = JSON.parse(readFileSync(join(folder, 'fighter.brain.json'), 'utf8'));
  expect([brain.trees, brain.decisions.combat.options[0].considerations[0].curve.from]).toEqual([
    undefined,
    0.2,
  ]);
  expect(
    execFileSync(
      process.execPath,
      [join(ROOT, 'dist/lib/app/cli/bin.js'), 'export', file, '--check'],
      { encoding: 'utf8' },
    ),
  ).toContain('up to date');
});
