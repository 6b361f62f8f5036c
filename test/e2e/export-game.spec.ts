import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expectAccessible } from './axe.js';
import { expect, ROOT, test } from './fixtures.js';

const GODOT = {
  engine: 'godot',
  game: '../game',
  file: 'brains/orc.brain.json',
  gdscript: 'brains/orc_brain.gd',
};
const ADDON = 'game/addons/switchpoint';

const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const answer = (editor, name) => editor.dialog().getByRole('button', { name, exact: true }).click();
const engine = (editor, name) => editor.dialog().getByRole('radio', { name });
const listed = (editor) =>
  editor.dialog().getByRole('list', { name: 'Files' }).getByRole('listitem');
const nextSteps = (editor) => editor.dialog().getByRole('list', { name: 'Next steps' });
const unsavedMark = ({ page }) => page.getByRole('img', { name: 'Unsaved changes' });

function write(folder, files) {
  for (const [path, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A project, and an empty Godot game next to its folder. */
function writeStudio(folder, more = {}) {
  write(folder, {
    'ai/orc.switchpoint.json': JSON.stringify({ ...JSON.parse(exampleText('fighter')), ...more }),
    'game/project.godot': 'config_version=5\n',
  });
  return join(folder, 'ai/orc.switchpoint.json');
}

const cli = (...args) =>
  execFileSync(process.execPath, [join(ROOT, 'dist/lib/app/cli/bin.js'), ...args], {
    encoding: 'utf8',
  });

test('with the mouse, all goes into a Godot game, and saves and the command line do the same', async ({
  launch,
  folder,
}) => {
  const file = writeStudio(folder);
  const editor = await launch({ file });
  await editor.button('Export').click();
  await engine(editor, 'Godot').click();
  await answer(editor, 'Export');
  await expect(editor.dialog().getByRole('alert')).toHaveText("Choose the game's folder.");
  await editor.answerFileDialog(folder);
  await answer(editor, 'Choose…');
  await expect(editor.dialog().getByRole('alert')).toHaveText(
    `${folder} is not a Godot project: it has no project.godot.`,
  );
  await editor.answerFileDialog(join(folder, 'game'));
  await answer(editor, 'Choose…');
  await expect(listed(editor)).toHaveText([
    /^brains\/orc.brain.json.*new$/,
    /^brains\/orc_brain.gd.*new$/,
    /^brains\/orc_npc.gd/,
    /^addons\/switchpoint.*new$/,
  ]);
  await expectAccessible(editor, 'Export for Godot', '[role=dialog]');
  expect(readdirSync(join(folder, 'game'))).toEqual(['project.godot']);
  await editor.dialog().getByLabel('Export on every save').check();
  await answer(editor, 'Export');
  await expect(nextSteps(editor)).toContainText('Attach brains/orc_npc.gd');
  await expectAccessible(editor, 'The next steps', '[role=dialog]');
  await answer(editor, 'Done');
  expect(read(file).export).toEqual({ ...GODOT, onSave: true });
  await expect(unsavedMark(editor)).toBeHidden();
  expect(readFileSync(join(folder, ADDON, 'switchpoint.gd'))).toEqual(
    readFileSync(join(ROOT, 'runtime/godot/addons/switchpoint/switchpoint.gd')),
  );

  // Undo forgets the settings, and takes nothing out of the game.
  await editor.press('Mod+z');
  await editor.button('Export').click();
  await expect(engine(editor, 'Files only')).toBeChecked();
  await editor.press('Escape', 'Mod+Shift+z');

  rmSync(join(folder, 'game/brains/orc_npc.gd'));
  await editor.type('Name', 'Troll');
  await editor.press('Mod+s');
  await expect(editor.notice()).toContainText(
    'exported brains/orc.brain.json, brains/orc_brain.gd',
  );
  expect(read(folder, 'game', GODOT.file).name).toBe('Troll');
  expect(readdirSync(join(folder, 'game/brains')).sort()).toEqual([
    'orc.brain.json',
    'orc_brain.gd',
  ]);
  expect(cli('export', file, '--check')).toContain('up to date');
});

test('with the keyboard in a browser, a typed Unity game is remembered across a reload', async ({
  browse,
  folder,
}) => {
  const file = writeStudio(folder);
  write(folder, { 'My game/Assets/a': '', 'My game/ProjectSettings/a': '' });
  const editor = await browse('cli/bin.js', ['edit', file]);
  await expect(editor.node('Priorities')).toBeVisible();
  await editor.button('Export').press('Enter');
  await expect(editor.dialog().getByRole('button', { name: 'Export' })).toBeFocused();
  await editor.press('Tab', 'Tab', 'ArrowRight', 'Tab');
  await expect(engine(editor, 'Unity')).toBeChecked();
  await editor.enter(join(folder, 'My game'));
  await expect(nextSteps(editor)).toContainText('Assets/Brains/OrcBrain.cs');
  await editor.press('Enter');
  await expect(editor.dialog()).toBeHidden();
  expect(read(file).export.game).toBe('../My game');
  expect(read(folder, 'My game/Packages/com.switchpoint.runtime/package.json').name).toBe(
    'com.switchpoint.runtime',
  );

  await editor.page.reload();
  await editor.button('Export').press('Enter');
  await expect(listed(editor).last()).toContainText('The package, up to date');
  await editor.press('Enter');
  await expect(editor.notice()).toHaveText(
    'Exported Assets/Brains/orc.brain.json, Assets/Brains/OrcBrain.cs',
  );
});

test("a designer's own file in the addon is named and kept, and the brain is exported", async ({
  launch,
  folder,
}) => {
  const file = writeStudio(folder, { export: { ...GODOT, onSave: true } });
  write(folder, { [`${ADDON}/switchpoint.gd`]: 'mine' });
  const editor = await launch({ file });
  await editor.button('Export').click();
  await expect(listed(editor).last()).toContainText('left as it is');
  await answer(editor, 'Export');
  await expect(editor.page.getByRole('dialog', { name: 'The brain is in the game' })).toContainText(
    'switchpoint.gd has been changed',
  );
  await answer(editor, 'Done');
  await editor.type('Name', 'Troll');
  await editor.press('Mod+s');
  await expect(editor.notice()).toContainText('The addon was not updated');
  expect(read(folder, 'game', GODOT.file).name).toBe('Troll');
  expect(readdirSync(join(folder, ADDON))).toEqual(['switchpoint.gd']);
  expect(readFileSync(join(folder, ADDON, 'switchpoint.gd'), 'utf8')).toBe('mine');
});

test('a brain that was moved in the game is followed, and not left stale', async ({
  launch,
  folder,
}) => {
  const file = writeStudio(folder, { export: GODOT });
  cli('export', file, '--remembered');
  renameSync(join(folder, 'game', GODOT.file), join(folder, 'game/orc.brain.json'));
  const editor = await launch({ file });
  await editor.button('Export').click();
  await expect(editor.dialog().getByRole('alert')).toContainText('this export in orc.brain.json');
  await answer(editor, 'Use that place');
  await answer(editor, 'Export');
  await expect(editor.notice()).toHaveText('Exported orc.brain.json, brains/orc_brain.gd');
  expect(read(file).export).toEqual({ ...GODOT, file: 'orc.brain.json' });
  expect(existsSync(join(folder, 'game', GODOT.file))).toBe(false);
});

test('the variant in use goes to a file of its own in the game', async ({ launch, folder }) => {
  const file = writeStudio(folder, { export: GODOT });
  cli('export', file, '--remembered');
  const editor = await launch({ file });
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
  await editor.exportBrain();
  await expect(editor.notice()).toHaveText('Exported brains/orc.brute.brain.json');
  expect(read(folder, 'game/brains/orc.brute.brain.json').writtenVariant).toBe('brute');
  expect(read(file).export).toEqual(GODOT);
  expect(cli('export', file, '--check')).toContain('up to date');
});

test("a project's libraries go into the game with it", async ({ launch, folder }) => {
  const file = writeStudio(folder, { include: ['lib/calls.switchpoint.json'], export: GODOT });
  const library = {
    format: 'switchpoint-project',
    version: 2,
    actions: { shout: {} },
    trees: { alarm: { root: { type: 'action', action: 'shout' } } },
  };
  write(folder, { 'ai/lib/calls.switchpoint.json': JSON.stringify(library) });
  const editor = await launch({ file });
  await editor.exportBrain();
  await answer(editor, 'Done');
  expect(readFileSync(join(folder, 'game/brains/orc_npc.gd'), 'utf8')).toContain('tick_shout');
  await editor.button('Export').click();
  await answer(editor, 'Leave them out');
  await answer(editor, 'Export');
  await expect(editor.dialog()).toBeHidden();
  expect(read(folder, 'game', GODOT.file).trees.alarm).toBeUndefined();
});

test("version 1's settings come back after a look at an engine, and export as they did", async ({
  launch,
  folder,
}) => {
  const settings = { file: '../game/b.json', csharp: 'B.cs' };
  const file = writeStudio(folder, {
    ...read('test/schemas/versions/1/fighter.switchpoint.json'),
    export: settings,
  });
  const before = readFileSync(file, 'utf8');
  const editor = await launch({ file });
  await editor.button('Export').click();
  await engine(editor, 'Unity').click();
  await engine(editor, 'Files only').click();
  await answer(editor, 'Export');
  await expect(editor.notice()).toHaveText('Exported ../game/b.json, B.cs');
  expect(readdirSync(join(folder, 'game')).sort()).toEqual(['b.json', 'project.godot']);
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test('an unsaved example goes into a JavaScript game, which runs it with nothing installed', async ({
  editor,
  folder,
}) => {
  write(folder, {
    'web/package.json': '{ "type": "module" }',
    'web/game.js': `import { readFileSync } from 'node:fs';
      import { loadBrain } from './vendor/switchpoint/brain/index.js';
      import './vendor/switchpoint/senses/index.js';
      import './vendor/switchpoint/link/index.js';
      const actions = Object.fromEntries(['attack', 'takeCover', 'heal', 'patrol'].map((name) => [name, () => 'running']));
      console.log(loadBrain(readFileSync('brains/fighter.brain.json', 'utf8'), { actions }).createAgent().decide('combat'));`,
  });
  await editor.openExample('Fighter');
  await editor.button('Export').click();
  await engine(editor, 'JavaScript').click();
  await editor.answerFileDialog(join(folder, 'web'));
  await answer(editor, 'Choose…');
  await expect(listed(editor).last()).toContainText('new');
  await editor.press('Enter');
  await expect(nextSteps(editor)).toContainText('vendor/switchpoint/brain/index.js');
  expect(
    execFileSync(process.execPath, ['game.js'], { cwd: join(folder, 'web'), encoding: 'utf8' }),
  ).toBe('attack\n');
  expect(existsSync(join(folder, 'web/vendor/switchpoint/brain/index.d.ts'))).toBe(true);
});

test("a browser that serves no file downloads the engine's files", async ({ browse }) => {
  const editor = await browse('cli/bin.js', ['edit']);
  const names: string[] = [];
  editor.page.on('download', (download) => names.push(download.suggestedFilename()));
  await editor.openExample('Fighter');
  await editor.button('Export').click();
  await engine(editor, 'Godot').click();
  await expect(editor.dialog()).toContainText('This browser can only download these');
  await answer(editor, 'Export');
  await expect
    .poll(() => names.toSorted())
    .toEqual(['fighter.brain.json', 'fighter_brain.gd', 'fighter_npc.gd']);
});
