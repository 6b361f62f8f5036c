import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { startAgain } from '../app/second-start.js';
import { exampleText } from '../support/examples.js';
import { expectRuntimeIn, makeGame } from '../support/games.js';
import { expect, ROOT, test } from './fixtures.js';

const PACKAGE_APP = join(ROOT, 'dist/lib/app/build/package-app.js');

test.skip(process.platform !== 'linux', 'It knows where the Linux build puts its program.');

let outside, executablePath, archive;

test.beforeAll(() => {
  outside = mkdtempSync(join(tmpdir(), 'switchpoint-'));
  execFileSync(process.execPath, [PACKAGE_APP, '--dir', `-c.directories.output=${outside}`], {
    cwd: ROOT,
  });
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const installed = join(outside, 'My tools é');
  renameSync(join(outside, unpacked), installed);
  executablePath = join(installed, 'switchpoint');
  archive = join(installed, 'resources/app.asar');
});

test.afterAll(() => rmSync(outside, { recursive: true, force: true }));

test('it starts outside the checkout, and exports an example that a game runs', async ({
  launch,
  folder,
}) => {
  const editor = await launch({ executablePath });
  expect(await editor.app.evaluate(({ app }) => app.getAppPath())).toBe(archive);
  await editor.openExample('Fighter');
  await editor.expectCrossovers(['25%', '41.7%']);
  const brain = join(folder, 'fighter.brain.json');
  await editor.answerFileDialog(brain);
  await editor.exportBrain();
  await expect(editor.notice()).toContainText('Exported');
  const printed = execFileSync(process.execPath, [join(ROOT, 'examples/run-fighter.mjs'), brain], {
    encoding: 'utf8',
  });
  expect(printed.trim().split('\n')).toEqual(['attack', 'attack', 'takeCover', 'heal']);
});

test('it puts the whole addon and the whole package into games', async ({ launch, folder }) => {
  writeFileSync(join(folder, 'guard.switchpoint.json'), exampleText('guard'));
  const editor = await launch({ executablePath, file: 'guard.switchpoint.json' });
  for (const title of ['Godot', 'Unity']) {
    const engine = title.toLowerCase();
    const game = makeGame(folder, engine);
    await editor.button('Export').click();
    await editor.dialog().getByRole('radio', { name: title }).click();
    await editor.dialog().getByLabel('Game folder').fill(game);
    await editor.press('Enter');
    await editor.button('Done').click();
    expectRuntimeIn(game, engine);
  }
});

test('it opens the file that it is started with, and that of a second start', async ({
  launch,
  folder,
}) => {
  for (const name of ['guard', 'fighter'])
    writeFileSync(join(folder, `${name}.switchpoint.json`), exampleText(name));
  const editor = await launch({ executablePath, file: 'guard.switchpoint.json' });
  await expect(editor.node('Badly hurt')).toBeVisible();
  await startAgain(editor, ['fighter.switchpoint.json'], folder);
  await editor.expectCrossovers(['25%', '41.7%']);
});

test('it holds only built files and licences', () => {
  const paths = listPackage(archive, { isPack: false });
  const isAsset = (path) => /^\/dist\/renderer\/assets\/[^/]+\.(js|css|svg|ttf|woff2)$/.test(path);
  expect(paths.filter((path) => !isAsset(path)).sort()).toEqual([
    '/LICENSE',
    '/dist',
    '/dist/engines',
    '/dist/engines/csharp.zip',
    '/dist/engines/godot.zip',
    '/dist/engines/javascript.zip',
    '/dist/engines/unity.zip',
    '/dist/main',
    '/dist/main/index.js',
    '/dist/main/licenses.md',
    '/dist/preload',
    '/dist/preload/index.cjs',
    '/dist/renderer',
    '/dist/renderer/assets',
    '/dist/renderer/index.html',
    '/dist/renderer/licenses.md',
    '/package.json',
  ]);
});

test('its fuses keep it from running as Node, or running another app', async () => {
  const wire = await getCurrentFuseWire(executablePath);
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  expect(
    ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'OnlyLoadAppFromAsar'].map(isOn),
  ).toEqual([false, false, true]);
});

test('no installer is built from a stand-in for Electron', ({ folder }) => {
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder };
  expect(
    spawnSync(process.execPath, [PACKAGE_APP], { cwd: ROOT, env, encoding: 'utf8' }),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run dist:unpacked') });
});
