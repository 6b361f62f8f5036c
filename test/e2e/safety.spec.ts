import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, exampleText } from '../support/examples.js';
import { expect, ROOT, test as base } from './fixtures.js';

const FIGHTER = exampleText('fighter');
const TUNED = FIGHTER.replace('"from": 0.4', '"from": 0.2');
const THEIRS = FIGHTER.replace('"from": 0.4', '"from": 0.1');
const read = (file) => readFileSync(file, 'utf8');
const answer = (editor, name) => editor.dialog().getByRole('button', { name }).click();

const test = base.extend({
  file: async ({ folder }, provide) => {
    writeFileSync(join(folder, 'fighter.switchpoint.json'), FIGHTER);
    await provide(join(folder, 'fighter.switchpoint.json'));
  },
});

async function tune(editor) {
  await editor.node('Attack').click();
  await editor.type('At 0%', '0.2');
  await editor.expectCrossovers(['25%', '50%']);
}

const draftsIn = (data) =>
  existsSync(join(data, 'unsaved'))
    ? readdirSync(join(data, 'unsaved')).filter((name) => name.endsWith('.json'))
    : [];

/** An earlier copy may hold the number only as text in its field. */
const expectTunedDraft = (data) =>
  expect
    .poll(() => draftsIn(data).map((name) => JSON.parse(read(join(data, 'unsaved', name))).text))
    .toEqual([expect.stringContaining('"from":0.2,')]);

async function restoreAndSave(editor, file, data) {
  await expect(editor.dialog()).toContainText(
    'Restore your unsaved work on fighter.switchpoint.json?',
  );
  await answer(editor, 'Restore');
  await editor.expectCrossovers(['25%', '50%']);
  await editor.press('Mod+s');
  await expect.poll(() => read(file)).toBe(TUNED);
  await expect.poll(() => draftsIn(data)).toEqual([]);
}

test('the app is killed in mid-edit, and nothing is lost', async ({ launch, file, folder }) => {
  const [editor, data] = [await launch({ file }), join(folder, 'user-data')];
  await tune(editor);
  await expectTunedDraft(data);
  const closed = editor.app.waitForEvent('close');
  process.kill(await editor.app.evaluate(() => process.pid), 'SIGKILL');
  await closed;
  await restoreAndSave(await launch(), file, data);
});

test('an edit that is undone just before closing leaves nothing to recover', async ({
  launch,
  file,
  folder,
}) => {
  const [editor, data] = [await launch({ file }), join(folder, 'user-data')];
  await editor.page.clock.install({ time: 0 });
  await tune(editor);
  await expectTunedDraft(data);
  // With the page's timers stopped, the window closes before the copy's next update.
  await editor.page.clock.pauseAt(3_600_000);
  await editor.press('Mod+z');
  await expect.poll(editor.title).not.toContain('•');
  await editor.app.close();
  expect(draftsIn(data)).toEqual([]);
  expect(read(file)).toBe(FIGHTER);
});

test('recovered work is deleted only after a second question', async ({ launch, file, folder }) => {
  const [crashing, data] = [await launch({ file }), join(folder, 'user-data')];
  await tune(crashing);
  await expectTunedDraft(data);
  const closed = crashing.app.waitForEvent('close');
  process.kill(await crashing.app.evaluate(() => process.pid), 'SIGKILL');
  await closed;
  const editor = await launch();
  await answer(editor, 'Delete it…');
  await answer(editor, 'Keep it');
  await editor.command('Recover unsaved work');
  await answer(editor, 'Delete it…');
  await expect(editor.dialog()).toContainText('cannot be brought back');
  expect(draftsIn(data)).toHaveLength(1);
  await answer(editor, 'Delete for good');
  await expect.poll(() => draftsIn(data)).toEqual([]);
});

test('the app is killed in mid-save, and nothing is lost', async ({ launch, file, folder }) => {
  const [editor, data] = [await launch({ file }), join(folder, 'user-data')];
  await tune(editor);
  await expectTunedDraft(data);
  await editor.app.evaluate(() => {
    const files = process.getBuiltinModule('node:fs/promises');
    const { writeFile } = files;
    files.writeFile = async (path, bytes, options) => {
      if (!path.includes('.fighter.')) return writeFile(path, bytes, options);
      await writeFile(path, bytes.subarray(0, 100), options);
      return process.kill(process.pid, 'SIGKILL');
    };
  });
  await Promise.all([
    editor.app.waitForEvent('close'),
    editor.press('Mod+s').catch(() => undefined),
  ]);
  expect([
    read(file),
    readdirSync(folder).filter((name) => name.endsWith('.saving')).length,
  ]).toEqual([FIGHTER, 1]);
  await restoreAndSave(await launch({ file }), file, data);
});

test('the browser and its server are killed, and the work is offered at the next start', async ({
  browse,
  file,
  folder,
}) => {
  const [editor, data] = [await browse('cli/bin.js', ['edit', file]), join(folder, 'served-data')];
  await tune(editor);
  await expectTunedDraft(data);
  await editor.page.close();
  editor.server.kill('SIGKILL');
  await once(editor.server, 'exit');
  await restoreAndSave(await browse('cli/bin.js', ['edit', file]), file, data);
});

test('a file that changes on disk reloads, and is never overwritten unasked', async ({
  launch,
  file,
}) => {
  const editor = await launch({ file });
  await editor.expectCrossovers(['25%', '41.7%']);
  writeFileSync(file, THEIRS);
  await editor.expectCrossovers(['25%', '53.3%']);

  await tune(editor);
  const cutOff = FIGHTER.slice(0, -20);
  writeFileSync(file, cutOff);
  await answer(editor, 'OK');
  await editor.press('Mod+s');
  await expect(editor.dialog()).toContainText('would undo what someone else did');
  expect(read(file)).toBe(cutOff);
  await answer(editor, 'Replace theirs');
  await expect.poll(() => read(file)).toBe(TUNED);
  writeFileSync(file, FIGHTER);
  await editor.expectCrossovers(['25%', '41.7%']);

  await editor.command('Go back to a backup');
  const backups = editor.dialog().getByRole('option');
  await expect(backups).toContainText([
    '5 changes · Combat: Take cover / Attack 41.7% → 50%',
    'Cannot be read',
  ]);
  await backups.first().click();
  await editor.expectCrossovers(['25%', '50%']);

  writeFileSync(file, FIGHTER.replace('"version": 2', '"version": 9'));
  await expect(editor.dialog()).toContainText('version 9, from a newer Switchpoint');
});

test('a read-only file keeps the edits open', async ({ launch, file }) => {
  chmodSync(file, 0o444);
  const editor = await launch({ file });
  await tune(editor);
  await editor.press('Mod+s');
  await expect(editor.dialog()).toContainText('It is read-only');
  await answer(editor, 'OK');
  expect(read(file)).toBe(FIGHTER);
  chmodSync(file, 0o644);
  await editor.press('Mod+s');
  await expect.poll(() => read(file)).toBe(TUNED);
});

test('a disk that fills up during a write leaves the old file whole', ({ folder }) => {
  test.skip(process.platform === 'win32', 'It limits the size of files through the shell.');
  const out = join(folder, 'old.brain.json');
  writeFileSync(out, 'old');
  const command = [
    process.execPath,
    join(ROOT, 'dist/lib/app/cli/bin.js'),
    'export',
    examplePath('guard'),
    '-o',
    out,
    '--force',
  ];
  expect(
    spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command], { encoding: 'utf8' }),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining('no room') });
  expect([read(out), readdirSync(folder)]).toEqual(['old', ['old.brain.json']]);
});

test('a panel that throws takes down only itself', async ({ launch, file }) => {
  const editor = await launch({ file, isWatched: false });
  await tune(editor);
  await editor.page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = new Proxy(
      Reflect.get(HTMLCanvasElement.prototype, 'getContext'),
      {
        apply: (real, canvas, args) => {
          if (canvas.closest('.map')) throw new Error('No canvas today.');
          return Reflect.apply(real, canvas, args);
        },
      },
    );
  });
  await editor.showTab('Decision map');
  await expect(editor.panel('Decision map')).toContainText(
    'This panel failed, but the project is unharmed. No canvas today.',
  );
  await editor.press('Mod+s');
  await expect.poll(() => read(file)).toBe(TUNED);
});

test('a file that is deleted on disk counts as unsaved', async ({ launch, file }) => {
  const editor = await launch({ file });
  await editor.expectCrossovers(['25%', '41.7%']);
  rmSync(file);
  await expect(editor.page.getByRole('img', { name: 'Unsaved changes' })).toBeVisible();
  await editor.press('Mod+s');
  await expect.poll(() => existsSync(file) && read(file)).toBe(FIGHTER);
});
