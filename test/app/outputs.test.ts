import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CAN_LINK } from '../support/abilities.js';
import { cli } from '../support/cli.js';
import { examplePath, exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const [FIGHTER, GUARD] = ['fighter', 'guard'].map(examplePath);
const SOLVE = '--decision combat --input health --between cover,attack --at 0.5'.split(' ');
const BRAIN = (await cli('export', GUARD)).out;

function folderWith(files = {}) {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return { at, read: (name) => readFileSync(at(name), 'utf8'), list: () => readdirSync(folder) };
}

afterEach(() => vi.restoreAllMocks());

const WRITERS = {
  brain: ['export', FIGHTER, '-o'],
  typescript: ['export', FIGHTER, '--typescript'],
  csharp: ['export', FIGHTER, '--csharp'],
  junit: ['test', FIGHTER, '--junit'],
  solved: ['solve', FIGHTER, ...SOLVE, '-o'],
};
const USERS_FILES = {
  'another project': exampleText('guard'),
  'a project with a Latin-1 byte': Buffer.from(
    exampleText('guard').replace('Guard', 'Gärd'),
    'latin1',
  ),
  'a project in UTF-16': Buffer.from(`\uFEFF${exampleText('guard')}`, 'utf16le'),
  'a package.json': '{ "name": "game" }',
  'source code': 'export const speed = 3;\n',
  'source code that holds a brain': `export default ${BRAIN}`,
  'JSON that holds a brain': `{ "level": 1, "boss": ${BRAIN} }`,
  "another tool's tree": '<?xml version="1.0"?>\n<root><BehaviorTree ID="M"/></root>',
  'a picture': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]),
};

describe.each(Object.entries(WRITERS))('the writer of %s', (kind, command) => {
  test.each(Object.entries(USERS_FILES))('replaces %s only when forced', async (_, content) => {
    const { at } = folderWith({ out: content });
    expect(await cli(...command, at('out'))).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(/would be lost.*--force/),
    });
    expect(readFileSync(at('out'))).toEqual(Buffer.from(content));
    expect((await cli(...command, at('out'), '--force')).code).toBe(0);
    expect(readFileSync(at('out'))).not.toEqual(Buffer.from(content));
  });

  test("replaces an empty file and its own output, but no other writer's", async () => {
    const { at, read } = folderWith({ out: '' });
    expect((await cli(...command, at('out'))).code).toBe(0);
    // As an editor or git may leave it.
    writeFileSync(at('out'), `\uFEFF${read('out').replaceAll('\n', '\r\n')}`);
    for (const other of Object.values(WRITERS).filter((each) => each !== command))
      expect((await cli(...other, at('out'))).code).toBe(2);
    expect((await cli(...command, at('out'))).code).toBe(kind === 'solved' ? 2 : 0);
  });
});

test('a brain with conflict markers is replaced', async () => {
  const { at } = folderWith({ b: BRAIN.replace('  "name"', '<<<<<<< ours\n=======\n  "name"') });
  expect((await cli('export', GUARD, '-o', at('b'))).code).toBe(0);
});

test('solve replaces the file that it read, under any name', async () => {
  const { at, read } = folderWith({ 'f.json': exampleText('fighter') });
  expect((await cli('solve', at('f.json'), ...SOLVE, '-o', `${at('.')}/./f.json`)).code).toBe(0);
  expect(read('f.json')).toContain('"from": 0.2, "to": 1');
});

test('solve keeps the line endings of the file that it read', async () => {
  const { at, read } = folderWith({ 'f.json': exampleText('fighter').replaceAll('\n', '\r\n') });
  await cli('solve', at('f.json'), ...SOLVE, '-o', at('f.json'));
  expect(read('f.json')).toContain('"from": 0.2, "to": 1');
  expect(read('f.json')).not.toMatch(/[^\r]\n/);
});

test('solve does not undo a save that was made while it worked', async () => {
  const { at, read } = folderWith({ 'f.json': exampleText('fighter') });
  const { realpath } = fs;
  // The first look at where the output goes comes after the file was read.
  vi.spyOn(fs, 'realpath').mockImplementationOnce((path) => {
    writeFileSync(at('f.json'), exampleText('guard'));
    return realpath(path);
  });
  const { code, err } = await cli('solve', at('f.json'), ...SOLVE, '-o', at('f.json'));
  expect([code, err]).toEqual([1, expect.stringContaining('was changed meanwhile')]);
  expect(read('f.json')).toBe(exampleText('guard'));
});

test('an export does not replace the brain that it is taken from', async () => {
  const { at, read } = folderWith({ 'b.json': BRAIN });
  expect((await cli('export', at('b.json'), '--tree', 'states', '-o', at('b.json'))).code).toBe(2);
  expect(read('b.json')).toBe(BRAIN);
});

test('one file named twice is refused, even when forced', async () => {
  const { at, list } = folderWith();
  const twice = ['-o', at('o.json'), '--typescript', `${at('.')}/./o.json`];
  for (const flags of [[], ['--force']])
    expect(await cli('export', FIGHTER, ...twice, ...flags)).toMatchObject({
      code: 2,
      err: expect.stringContaining('are one file'),
    });
  expect(list()).toEqual([]);
});

describe('several outputs are written together or not at all', () => {
  const all = (at, last) =>
    cli('export', FIGHTER, '-o', at('b.json'), '--typescript', at('b.ts'), '--csharp', at(last));

  test.each([
    ['mine.cs', 'is not an exported'],
    ['nowhere/B.cs', 'folder does not exist'],
    ['folder', 'It is a folder'],
    ['nowhere/', 'folder does not exist'],
    ['locked.cs', 'read-only'],
  ])('when the last is %s', async (last, message) => {
    const files = { 'b.json': BRAIN, 'mine.cs': 'class A {}', 'locked.cs': '', 'folder/a': '' };
    const { at, read, list } = folderWith(files);
    chmodSync(at('locked.cs'), 0o444);
    const before = list();
    expect((await all(at, last)).err).toContain(message);
    expect([read('b.json'), list()]).toEqual([BRAIN, before]);
  });

  test('when the last rename fails', async () => {
    const { at, read, list } = folderWith({ 'b.json': BRAIN });
    failRenames('EIO', (to) => to.endsWith('B.cs'));
    expect((await all(at, 'B.cs')).code).toBe(1);
    expect([read('b.json'), list()]).toEqual([BRAIN, ['b.json']]);
  });
});

function failRenames(code, shouldFail) {
  const { rename } = fs;
  vi.spyOn(fs, 'rename').mockImplementation((from, to) =>
    shouldFail(to) ? Promise.reject(Object.assign(new Error(code), { code })) : rename(from, to),
  );
}

test.each(['EPERM', 'EACCES', 'EBUSY'])(
  'a rename that fails twice with %s is tried again',
  async (code) => {
    const { at, read, list } = folderWith({ 'b.json': BRAIN });
    let failures = 2;
    failRenames(code, () => failures-- > 0);
    expect((await cli('export', FIGHTER, '-o', at('b.json'))).code).toBe(0);
    expect([JSON.parse(read('b.json')).name, list()]).toEqual(['Fighter', ['b.json']]);
  },
);

test(
  'a file that stays held is left whole, and the message names the likely cause',
  { tags: 'broad' },
  async () => {
    const { at, read, list } = folderWith({ 'b.json': BRAIN });
    failRenames('EPERM', () => true);
    const { code, err } = await cli('export', FIGHTER, '-o', at('b.json'));
    expect([code, err]).toEqual([1, expect.stringContaining('may have it open')]);
    expect(err).not.toMatch(/Perforce|read-only/);
    expect([read('b.json'), list()]).toEqual([BRAIN, ['b.json']]);
  },
);

describe.runIf(CAN_LINK)('a link', () => {
  test('to a file that is not there yet stays a link, and the file is made', async () => {
    const { at, read } = folderWith({ 'game/keep': '' });
    symlinkSync(join('game', 'b.json'), at('link.json'));
    expect((await cli('export', FIGHTER, '-o', at('link.json'))).code).toBe(0);
    expect(lstatSync(at('link.json')).isSymbolicLink()).toBe(true);
    expect(JSON.parse(read('game/b.json')).name).toBe('Fighter');
  });

  test.each([
    ['nowhere/b.json', 'folder does not exist'],
    ['link.json', 'leads back to itself'],
  ])('to %s is an error, and stays', async (target, message) => {
    const { at } = folderWith();
    symlinkSync(target, at('link.json'));
    expect((await cli('export', FIGHTER, '-o', at('link.json'))).err).toContain(message);
    expect(lstatSync(at('link.json')).isSymbolicLink()).toBe(true);
  });

  test('is judged by what it leads to', async () => {
    const { at } = folderWith({ 'mine.ts': 'let a;' });
    symlinkSync('mine.ts', at('a.ts'));
    symlinkSync('new.json', at('b.ts'));
    expect((await cli('export', FIGHTER, '--typescript', at('a.ts'))).code).toBe(2);
    const twice = await cli('export', FIGHTER, '-o', at('new.json'), '--typescript', at('b.ts'));
    expect(twice.err).toContain('are one file');
  });
});

describe('a remembered export', () => {
  const project = (
    example,
    name,
    settings = { file: 'b.json', typescript: 'b.ts', csharp: 'B.cs' },
  ) => JSON.stringify({ ...JSON.parse(exampleText(example)), name, export: settings });
  const remembered = (file, ...flags) => cli('export', file, '--remembered', ...flags);

  test('follows a project that was renamed and edited', async () => {
    const { at, read } = folderWith({
      'f.json': project('fighter', 'Fighter'),
      'namesake.json': project('guard', 'Fighter', {}),
    });
    await remembered(at('f.json'));
    writeFileSync(at('f.json'), project('fighter', 'Orc').replaceAll('potions', 'flasks'));
    expect(await remembered(at('f.json'))).toEqual({ code: 0, out: '', err: '' });
    expect(JSON.parse(read('b.json')).name).toBe('Orc');
    expect([read('b.ts'), read('B.cs')]).toEqual(
      Array(2).fill(expect.stringContaining('OrcBrain')),
    );
  });

  test.each([
    ['a renamed copy beside it', 'a/copy.json', 'fighter', 'Fighter', 'Archer'],
    ['a renamed copy in the next folder', 'b/copy.json', 'fighter', 'Fighter', 'Archer'],
    ['another project', 'b/other.json', 'guard', 'Fighter', 'Guard'],
    ['another Untitled project', 'a/other.json', 'guard', 'Untitled', 'Untitled'],
  ])(
    "of %s replaces a project's brain only when forced",
    async (_, other, example, first, second) => {
      const settings = { file: '../brain.json' };
      const { at, read } = folderWith({
        'a/f.json': project('fighter', first, settings),
        [other]: project(example, second, settings),
      });
      await remembered(at('a/f.json'));
      const brain = read('brain.json');
      expect(await remembered(at(other))).toMatchObject({
        code: 2,
        err: expect.stringContaining(`holds another brain, named "${first}"`),
      });
      expect(read('brain.json')).toBe(brain);
      expect((await remembered(at(other), '--force')).code).toBe(0);
      expect(read('brain.json')).not.toBe(brain);
    },
  );

  test('follows a path that was typed on Windows', async () => {
    const { at, read } = folderWith({
      'design/f.json': project('fighter', 'Fighter', { file: '..\\game\\b.json' }),
      'game/keep': '',
    });
    await remembered(at('design/f.json'));
    expect(JSON.parse(read('game/b.json')).name).toBe('Fighter');
  });

  test("leaves another project's bindings, and then writes nothing", async () => {
    const { at, list } = folderWith({ 'f.json': project('fighter', 'Fighter') });
    await cli('export', GUARD, '--csharp', at('B.cs'));
    expect((await remembered(at('f.json'))).err).toContain('the bindings of another brain');
    expect(list()).toEqual(['B.cs', 'f.json']);
  });
});
