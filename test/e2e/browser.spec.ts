import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

test('switchpoint edit FILE opens, plays and saves that file', async ({ browse, folder }) => {
  const file = join(folder, 'fighter.switchpoint.json');
  copyFileSync(examplePath('fighter'), file);
  const editor = await browse('cli/bin.js', ['edit', file]);
  await editor.expectCrossovers(['25%', '41.7%']);
  await editor.button('Play').click();
  await editor.expectDoing('Attack');
  await editor.node('Attack').click();
  await editor.type('At 0%', '0.2');
  await editor.page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => readFileSync(file, 'utf8'))
    .toBe(exampleText('fighter').replace('"from": 0.4', '"from": 0.2'));
  await editor.showTab('JSON');
  await expect(editor.panel('JSON')).toContainText('"case": "attack"');
});

test('without a file it opens and saves through the browser', async ({ browse }) => {
  const editor = await browse('cli/bin.js', ['edit']);
  const [chooser] = await Promise.all([
    editor.page.waitForEvent('filechooser'),
    editor.button('Open…').click(),
  ]);
  await chooser.setFiles(examplePath('guard'));
  await editor.type('Name', 'Sentry');
  await editor.button('File').click();
  await editor.page.getByRole('menuitem', { name: 'Close project' }).click();
  const [download] = await Promise.all([
    editor.page.waitForEvent('download'),
    editor.dialog().getByRole('button', { name: 'Save', exact: true }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('guard.switchpoint.json');
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    exampleText('guard').replace('"Guard"', '"Sentry"'),
  );
  await editor.openExample('Fighter');
  await editor.expectCrossovers(['25%', '41.7%']);
});

test('npm start falls back to the browser with no display', async ({ browse }) => {
  test.skip(process.platform !== 'linux', 'Other systems always have a display.');
  const editor = await browse('launch/start.js', [], { DISPLAY: '', WAYLAND_DISPLAY: '' });
  expect(editor.printed).toContain('There is no display');
  await editor.openExample('Guard');
});

test('npm start falls back to the browser with no Electron', async ({ browse, folder }) => {
  const editor = await browse('launch/start.js', [], { ELECTRON_OVERRIDE_DIST_PATH: folder });
  expect(editor.printed).toContain('Electron could not be downloaded');
  await editor.openExample('Guard');
});

test('Monaco, which is most of the code, is loaded only when the JSON view is first shown', async ({
  browse,
}) => {
  const editor = await browse('cli/bin.js', ['edit']);
  const scriptBytes = () =>
    editor.page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
    );
  await editor.openExample('Fighter');
  const before = await scriptBytes();
  await editor.showTab('JSON');
  await expect(editor.panel('JSON')).toContainText('switchpoint-project');
  // Its workers come a moment after the text.
  await expect.poll(scriptBytes).toBeGreaterThan(2 * before);
});
