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
import { example, exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

function opened(text = 'old\n') {
  const [folder, data] = [scratchFolder(), scratchFolder()];
  const path = join(folder, 'страж 守卫.switchpoint.json');
  writeFileSync(path, text);
  const projects = new Projects(data);
  projects.allow(path);
  const calls = projects.calls();
  const save = async (next) =>
    calls.saveProject({ path, text: next, revision: await calls.revisionOnDisk(path) });
  return { folder, data, path, calls, save, stored: () => readFileSync(path, 'utf8') };
}

test('the last ten versions are kept, outside the folder, and a save that changes nothing makes none', async () => {
  const { folder, path, calls, save } = opened();
  for (let version = 1; version <= 12; version++) await save(`${version}`);
  await save('12');
  const backups = await Promise.all(
    (await calls.listBackups(path)).map((time) => calls.readBackup({ path, time })),
  );
  expect(backups.join(' ')).toBe('11 10 9 8 7 6 5 4 3 2');
  expect(readdirSync(folder)).toHaveLength(1);
});

test("a save does not replace someone else's change", async () => {
  const { path, calls, stored } = opened();
  const { revision } = await calls.rereadProject(path);
  writeFileSync(path, 'theirs');
  expect([await calls.saveProject({ path, text: 'mine', revision }), stored()]).toEqual([
    null,
    'theirs',
  ]);
});

test('a read-only file is refused, and stays whole', async () => {
  const { path, save, stored } = opened();
  chmodSync(path, 0o444);
  await expect(save('new')).rejects.toThrow('It is read-only');
  expect(stored()).toBe('old\n');
});

test("a save keeps line endings, links and permissions, and clears up a killed save's file", async () => {
  const { folder, data, path, stored } = opened('old\r\n');
  const [link, leftover] = [
    join(scratchFolder(), 'link.json'),
    join(folder, '.страж 守卫.switchpoint.json.1234abcd.saving'),
  ];
  symlinkSync(path, link);
  chmodSync(path, 0o640);
  writeFileSync(leftover, 'ne');
  utimesSync(leftover, 0, 0);
  await new Projects(data).write(link, 'new\n');
  expect([
    stored(),
    lstatSync(link).isSymbolicLink(),
    statSync(path).mode & 0o777,
    readdirSync(folder).length,
  ]).toEqual(['new\r\n', true, 0o640, 1]);
});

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
