import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Projects } from '../../app/files/projects.js';
import { readTextFile } from '../../app/files/text-files.js';
import { CAN_LINK, HAS_UNIX_MODES } from '../support/abilities.js';
import { HEADER } from '../support/brains.js';
import { example, exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const named = (name) => `${JSON.stringify({ ...HEADER, name })}\n`;

function opened(text = 'old\n') {
  const [folder, data] = [scratchFolder(), scratchFolder()];
  const path = join(folder, 'страж 守卫.switchpoint.json');
  writeFileSync(path, text);
  const projects = new Projects(data);
  projects.allow(path);
  const calls = projects.calls();
  const revisionNow = async () => (await calls.revisionsOnDisk([path]))[0];
  const save = async (next) =>
    (await calls.saveProjects([{ path, text: next, revision: await revisionNow() }]))[0];
  return { folder, data, path, calls, save, stored: () => readFileSync(path, 'utf8') };
}

const backupsOf = async ({ calls, path }) =>
  Promise.all((await calls.listBackups(path)).map((time) => calls.readBackup({ path, time })));

test(
  'the last hundred versions are kept, outside the folder, and a save that changes nothing makes none',
  { tags: 'broad', timeout: 60_000 },
  async () => {
    const file = opened();
    const versions = Array.from({ length: 102 }, (_, version) => named(`${version}`));
    for (const text of [...versions, versions.at(-1)]) await file.save(text);
    expect(await backupsOf(file)).toEqual(versions.slice(2).reverse());
    expect(readdirSync(file.folder)).toHaveLength(1);
  },
);

test('a save is in a backup, though another program then copies an older version over it', async () => {
  const file = opened(named('old'));
  await file.save(named('saved'));
  writeFileSync(file.path, named('old'));
  expect(await backupsOf(file)).toEqual([named('saved'), named('old')]);
});

test('of several editors that save at one instant, one is told so, and the rest that the file changed', async () => {
  const { path, calls, stored } = opened(named('old'));
  const [revision] = await calls.revisionsOnDisk([path]);
  const texts = ['a', 'b', 'c', 'd'].map(named);
  const answers = await Promise.all(
    texts.map((text) => {
      const projects = new Projects(scratchFolder());
      projects.allow(path);
      return projects.calls().saveProjects([{ path, text, revision }]);
    }),
  );
  expect(texts.filter((_, index) => answers[index] !== null)).toEqual([stored()]);
});

test('without a place for backups a save says so, and replaces nothing that was never loaded', async () => {
  const { data, path, calls, save, stored } = opened(named('old'));
  writeFileSync(join(data, 'backups'), '');
  expect((await save(named('mine'))).backupTrouble).toEqual(expect.any(String));
  writeFileSync(path, named('theirs'));
  const [revision] = await calls.revisionsOnDisk([path]);
  await expect(
    calls.saveProjects([{ path, text: named('mine'), revision, isTheirs: true }]),
  ).rejects.toThrow('no backup of it can be kept');
  expect(stored()).toBe(named('theirs'));
});

test.each(['little', 'big'])('a UTF-16 file keeps its CRLF (%s-endian)', async (order) => {
  const bytes = Buffer.from(`\uFEFF${named('old').replace('\n', '\r\n')}`, 'utf16le');
  const { save, stored } = opened(order === 'big' ? bytes.swap16() : bytes);
  await save(named('new'));
  expect(stored()).toBe(named('new').replace('\n', '\r\n'));
});

test.each([
  ['is too large', () => named('x'.repeat(2 ** 26)), 'opens at most 64 MB'],
  ['is too large in bytes alone', () => named('守'.repeat(2 ** 25)), 'opens at most 64 MB'],
  ['cannot be read', () => named(7), 'could not open it again'],
])(
  'a project that %s does not replace a good file',
  { tags: 'broad', timeout: 60_000 },
  async (_, text, message) => {
    const { save, stored } = opened(named('good'));
    await expect(save(text())).rejects.toThrow(message);
    expect(stored()).toBe(named('good'));
  },
);

test("a save does not replace someone else's change", async () => {
  const { path, calls, stored } = opened();
  const { revision } = await calls.rereadProject(path);
  writeFileSync(path, 'theirs');
  expect([await calls.saveProjects([{ path, text: 'mine', revision }]), stored()]).toEqual([
    null,
    'theirs',
  ]);
});

test('a read-only file is refused, and stays whole', async () => {
  const { path, save, stored } = opened();
  chmodSync(path, 0o444);
  await expect(save(named('new'))).rejects.toThrow('It is read-only');
  expect(stored()).toBe('old\n');
});

test.runIf(CAN_LINK && HAS_UNIX_MODES)(
  "a save keeps line endings, links and permissions, and clears up a killed save's file",
  async () => {
    const { folder, data, path, stored } = opened('old\r\n');
    const [link, leftover] = [
      join(scratchFolder(), 'link.json'),
      join(folder, '.страж 守卫.switchpoint.json.1234abcd.saving'),
    ];
    symlinkSync(path, link);
    chmodSync(path, 0o640);
    writeFileSync(leftover, 'ne');
    utimesSync(leftover, 0, 0);
    await new Projects(data).writeAs(link, { text: named('new') });
    expect([
      stored(),
      lstatSync(link).isSymbolicLink(),
      statSync(path).mode & 0o777,
      readdirSync(folder).length,
    ]).toEqual([named('new').replace('\n', '\r\n'), true, 0o640, 1]);
  },
);

test('a file over the limit is refused unread', async () => {
  const { path } = opened();
  truncateSync(path, 2 ** 26 + 1);
  await expect(readTextFile(path)).rejects.toThrow('larger than 64 MB');
});

test('unsaved work is offered unless it was saved after all, or another editor has it open', async () => {
  const { data, path, calls } = opened(exampleText('fighter'));
  const draft = (id, project) => ({
    id,
    name: id,
    time: Date.now(),
    text: JSON.stringify(project),
    file: { path, name: 'f' },
  });
  await calls.keepDraft(draft('edited', example('guard')));
  await calls.keepDraft(draft('saved', example('fighter')));
  writeFileSync(
    join(data, 'unsaved/open.json'),
    JSON.stringify({ ...draft('open', example('squad')), pid: process.ppid }),
  );
  writeFileSync(join(data, 'unsaved/damaged.json'), '{');
  expect(await new Projects(data).calls().abandonedDrafts()).toMatchObject([
    { id: 'edited', file: { path } },
  ]);
  expect(await new Projects(data, true).calls().abandonedDrafts()).toMatchObject([
    { id: 'edited', file: undefined },
  ]);
  expect(readdirSync(join(data, 'unsaved'))).toEqual(['damaged.json', 'edited.json', 'open.json']);
});
