import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './fixtures.js';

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
    await call('saveProject', { text: '', revision: '', path: join(folder, 'x.json') }),
  ).toHaveProperty('error');
});

test('the packaged app starts outside the checkout, and exports an example', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'It knows where the Linux build puts its program.');
  const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const ownRuntime = runtime
    ? [
        `-c.electronDist=${runtime}`,
        `-c.electronVersion=${readFileSync(join(runtime, 'version'), 'utf8').trim()}`,
      ]
    : [];
  execFileSync(
    join(ROOT, 'node_modules/.bin/electron-builder'),
    ['--dir', `-c.directories.output=${folder}`, ...ownRuntime],
    { cwd: ROOT },
  );

  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const editor = await launch({ executablePath: join(folder, unpacked, 'switchpoint') });
  await editor.openExample('Fighter');
  await editor.answerFileDialog(join(folder, 'fighter.brain.json'));
  await editor.exportBrain();
  await expect(editor.page.getByText('Exported')).toBeVisible();
  expect(JSON.parse(readFileSync(join(folder, 'fighter.brain.json'), 'utf8')).format).toBe(
    'switchpoint-brain',
  );
});
