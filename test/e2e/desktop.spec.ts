import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron } from '@playwright/test';
import { startAgain } from '../app/second-start.js';
import { exampleText } from '../support/examples.js';
import { Editor } from './editor.js';
import { expect, ROOT, ROOT_FLAGS, test } from './fixtures.js';

test('the page has no Node, and can neither leave nor open a window', async ({ editor }) => {
  const { app, page } = editor;
  await editor.openExample('Fighter');
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
  expect(
    await page.evaluate(() => [typeof require, typeof process, window.open('index.html')]),
  ).toEqual(['undefined', 'undefined', null]);

  await app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.once(
      'will-frame-navigate',
      (event) => (globalThis.wasStopped = event.defaultPrevented),
    );
  });
  await page.evaluate(() => location.assign('index.html'));
  await expect.poll(() => app.evaluate(() => globalThis.wasStopped)).toBe(true);
});

test('the page cannot read or write a file that the designer did not choose', async ({
  editor,
  folder,
}) => {
  await expect(editor.button('New project')).toBeVisible();
  const call = (method, argument) =>
    editor.page.evaluate((args) => window.switchpointBridge.call(...args), [method, argument]);
  expect(await call('openFile', { path: join(ROOT, 'package.json') })).toHaveProperty('error');
  expect(
    await call('saveProjects', [{ text: '', revision: '', path: join(folder, 'x.json') }]),
  ).toHaveProperty('error');
});

test('the window fits a small screen', async ({ launch }) => {
  const { app } = await launch({ flags: ['--force-device-scale-factor=1.5'] });
  const [room, bounds] = await app.evaluate(({ screen, BrowserWindow }) => [
    screen.getPrimaryDisplay().workAreaSize,
    BrowserWindow.getAllWindows()[0].getBounds(),
  ]);
  expect(bounds.width).toBeLessThanOrEqual(room.width);
  expect(bounds.height).toBeLessThanOrEqual(room.height);
});

function writeExample(name, folder) {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, `${name}.switchpoint.json`);
  writeFileSync(file, exampleText(name));
  return file;
}

async function tuneAttack(editor) {
  await editor.node('Attack').click();
  await editor.type('At 0%', '0.2');
  await editor.expectCrossovers(['25%', '50%']);
}

test('a second start hands its file to the first, which asks about unsaved changes', async ({
  launch,
  folder,
}) => {
  const fighter = writeExample('fighter', folder);
  const elsewhere = join(folder, 'other work é');
  writeExample('guard', elsewhere);
  const editor = await launch({ file: fighter });
  const openGuard = () => startAgain(editor, ['guard.switchpoint.json'], elsewhere);
  await tuneAttack(editor);

  await editor.answerMessageBox('Cancel', openGuard);
  await expect.poll(editor.lastQuestion).toBe('Save the changes to fighter.switchpoint.json?');
  await editor.expectCrossovers(['25%', '50%']);

  await editor.answerMessageBox('Save', openGuard);
  await expect(editor.node('Badly hurt')).toBeVisible();
  await expect.poll(editor.title).toBe('guard.switchpoint.json – Switchpoint');
  expect(readFileSync(fighter, 'utf8')).toContain('"from": 0.2');
});

test('a second start shows the window, and its file waits for an open dialog', async ({
  editor,
  folder,
}) => {
  await editor.openExample('Fighter');
  const window = await editor.app.browserWindow(editor.page);
  await window.evaluate((each) => each.hide());
  await startAgain(editor, [], folder);
  await expect.poll(() => window.evaluate((each) => each.isVisible())).toBe(true);

  await startAgain(editor, ['gone.switchpoint.json'], folder);
  await expect(editor.dialog()).toContainText('gone.switchpoint.json. There is no such file.');
  await Promise.all([
    expect(editor.page.getByText('The file opens once this dialog is closed.')).toBeVisible(),
    startAgain(editor, [writeExample('guard', folder)], folder),
  ]);
  expect(await editor.title()).toBe('Fighter – Switchpoint');
  await editor.button('OK').click();
  await expect(editor.node('Badly hurt')).toBeVisible();
});

test("macOS's open-file event opens a file, also before the app is ready", async ({
  folder,
  watch,
}) => {
  const [guard, fighter] = ['guard', 'fighter'].map((name) => writeExample(name, folder));
  // Only macOS sends the event, so this stands in for it.
  const starter = join(folder, 'starter.mjs');
  writeFileSync(
    starter,
    `import { app } from 'electron';
    import ${JSON.stringify(pathToFileURL(join(ROOT, 'dist/main/index.js')).href)};
    globalThis.sendOpenFile = (path) => app.emit('open-file', { preventDefault() {} }, path);
    globalThis.wasReady = app.isReady();
    sendOpenFile(${JSON.stringify(guard)});`,
  );
  const app = await _electron.launch({
    args: [...ROOT_FLAGS, `--user-data-dir=${join(folder, 'user-data')}`, starter],
  });
  try {
    const editor = new Editor(await app.firstWindow());
    await watch(editor.page);
    await expect(editor.node('Badly hurt')).toBeVisible();
    expect(await app.evaluate(() => globalThis.wasReady)).toBe(false);
    await app.evaluate((_, path) => globalThis.sendOpenFile(path), fighter);
    await editor.expectCrossovers(['25%', '41.7%']);
  } finally {
    await app.close();
  }
});

test('a copy saved beside a file that changed on disk does not replace its brain', async ({
  launch,
  folder,
}) => {
  const [file, copy] = ['fighter', 'mine'].map((name) => join(folder, `${name}.switchpoint.json`));
  const exporting = {
    ...JSON.parse(exampleText('fighter')),
    export: { file: 'fighter.brain.json', onSave: true },
  };
  writeFileSync(file, JSON.stringify(exporting));
  const editor = await launch({ file });
  await tuneAttack(editor);
  writeFileSync(file, JSON.stringify({ ...exporting, version: 9 }));
  await editor.button('OK').click();
  await editor.answerFileDialog(copy);
  await editor.press('Mod+s');
  await editor.button('Save mine as…').click();
  await expect(editor.notice()).toHaveText(
    'Saved mine.switchpoint.json, without export on every save',
  );
  await expect.poll(editor.title).toBe('mine.switchpoint.json – Switchpoint');
  expect(JSON.parse(readFileSync(copy, 'utf8')).export).toEqual({ file: 'fighter.brain.json' });
  expect(existsSync(join(folder, 'fighter.brain.json'))).toBe(false);
});
