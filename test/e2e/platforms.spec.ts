/** Other systems and keyboards, through the seams that stand in for them. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron } from '@playwright/test';
import { Editor } from './editor.js';
import { expect, ROOT, ROOT_FLAGS, test } from './fixtures.js';

test('the editor starts when the Documents folder is out of reach', async ({ folder, watch }) => {
  const starter = join(folder, 'starter.mjs');
  writeFileSync(
    starter,
    `import { app } from 'electron';
    import ${JSON.stringify(pathToFileURL(join(ROOT, 'dist/main/index.js')).href)};
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path");
      return getPath(name);
    };`,
  );
  const app = await _electron.launch({
    args: [...ROOT_FLAGS, `--user-data-dir=${join(folder, 'user-data')}`, starter],
  });
  try {
    const editor = new Editor(await app.firstWindow());
    await watch(editor.page);
    await editor.openExample('Fighter');
    const file = join(folder, 'fighter.switchpoint.json');
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
    await editor.press('Mod+s');
    await expect.poll(() => existsSync(file)).toBe(true);
  } finally {
    await app.close();
  }
});

test("npm start says how to mend Electron's sandbox, and serves the browser editor meanwhile", async ({
  browse,
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux has the helper.');
  writeFileSync(
    join(folder, 'electron'),
    `#!/bin/sh
    echo 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.' >&2
    exit 133`,
    { mode: 0o755 },
  );
  const editor = await browse('launch/start.js', [], { ELECTRON_OVERRIDE_DIST_PATH: folder });
  expect(editor.printed).toContain("Electron's sandbox cannot start");
  expect(editor.printed).toContain(`sudo chmod 4755 '${join(folder, 'chrome-sandbox')}'`);
  await editor.openExample('Guard');
});

test("Undo and Redo reach a dialog's text field on macOS, by key and by menu", async ({
  launch,
}) => {
  // Chromium gives Cmd+Z no meaning of its own here, as on macOS.
  const editor = await launch();
  await editor.page.waitForLoadState();
  await editor.page.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }),
  );
  await editor.page.reload();
  await editor.openExample('Fighter');
  await editor.chooseFromMenu('Edit', 'New key…');
  const field = editor.dialog().getByLabel('Name');
  // In one edit, since Chromium starts a new undo step if the page is redrawn between two keys.
  await field.focus();
  await editor.page.keyboard.insertText('stamina');
  await editor.press('Meta+z');
  await expect(field).toHaveValue('');
  await editor.press('Meta+Shift+z');
  await expect(field).toHaveValue('stamina');
  await editor.chooseFromMenu('Edit', 'Undo');
  await expect(field).toHaveValue('');
  await editor.chooseFromMenu('Edit', 'Redo');
  await expect(field).toHaveValue('stamina');
});

test('on a Russian layout, the keys that step and disable are where the American ones are', async ({
  editor,
}) => {
  const session = await editor.page.context().newCDPSession(editor.page);
  async function pressWithMod(code, key, windowsVirtualKeyCode) {
    const modifiers = process.platform === 'darwin' ? 4 : 2;
    for (const type of ['rawKeyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', {
        type,
        code,
        key,
        windowsVirtualKeyCode,
        modifiers,
      });
  }
  await editor.openExample('Fighter');
  const scrubber = editor.page.locator('.scrubber').first();
  await editor.node('Patrol').click();
  for (let tick = 0; tick < 3; tick++) await pressWithMod('Period', 'ю', 190);
  await expect(scrubber).toHaveAttribute('aria-valuenow', '3');
  await pressWithMod('Comma', 'б', 188);
  await expect(scrubber).toHaveAttribute('aria-valuenow', '2');
  await pressWithMod('Slash', '.', 191);
  await expect(editor.field('Disabled')).toBeChecked();
  await expect(scrubber).toHaveAttribute('aria-valuenow', '2');
});

test("the Enter that ends an input method's word adds no node", async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.node('Priorities').click();
  await editor.showTab('Nodes');
  const search = editor.panel('Nodes').getByPlaceholder('Search');
  await search.click();
  const session = await editor.page.context().newCDPSession(editor.page);
  await session.send('Input.imeSetComposition', {
    text: 'wait',
    selectionStart: 4,
    selectionEnd: 4,
  });
  await editor.press('Enter');
  await session.send('Input.insertText', { text: 'wait' });
  await expect(editor.node('Wait')).toHaveCount(0);
  await search.press('Enter');
  await expect(editor.node('Wait')).toHaveCount(1);
});
