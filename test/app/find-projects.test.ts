import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { expect, test } from 'vitest';
import { findProjects, SEARCH_LIMITS } from '../../app/files/find-projects.js';
import { Projects } from '../../app/files/projects.js';
import { repositoryOf } from '../../app/files/repository.js';
import { readProject } from '../../schemas/files/read.js';
import { scratchFolder } from '../support/folder.js';
import { ARCHER, COMBAT, GRUNT, projectOf, studio, writeFiles } from '../support/libraries.js';

const folderWith = (files) => writeFiles(realpathSync(scratchFolder()), files);
const repository = (files) => folderWith({ '.git/HEAD': '', ...studio(), ...files });
const namesFrom = async (at, name) =>
  (await findProjects(at(name), at('data'))).projects.map((each) => each.name).sort();

test('a library finds the projects that include it', async () => {
  const at = repository();
  expect(await findProjects(at(COMBAT), at('data'))).toEqual({
    projects: [ARCHER, GRUNT].map((name) => ({
      path: at(name),
      name: `../${name}`,
      includes: [''],
    })),
    isCutShort: false,
  });
});

test('other JSON, packages, caches and backups are passed over, but not a folder of libraries', async () => {
  const empty = projectOf({});
  const at = repository({
    'node_modules/a/a.json': empty,
    '.godot/a.json': empty,
    'data/backups/a.json': empty,
    'unity/ProjectSettings/a.asset': '',
    'unity/Library/a.json': empty,
    'Library/a.json': empty,
    'a.brain.json': '{ "format": "switchpoint-brain" }',
    'notes.json': '{ "about": { "format": "switchpoint-project" } }',
    'damaged.json': `{ "format": "switchpoint-project", "include": ["${COMBAT}"], "trees": {`,
  });
  writeFileSync(at('wide.json'), `\ufeff${JSON.stringify(empty)}`, 'utf16le');
  expect(await namesFrom(at, GRUNT)).toEqual([
    'Library/a.json',
    ARCHER,
    'damaged.json',
    COMBAT,
    'wide.json',
  ]);
  const { projects } = await findProjects(at(GRUNT), at('data'));
  expect(projects.find(({ name }) => name === 'damaged.json').includes).toEqual([at(COMBAT)]);
});

test.skipIf(process.platform === 'win32')('no link is followed', async () => {
  const [at, outside] = [repository(), folderWith(studio())];
  symlinkSync(outside(''), at('linked'));
  symlinkSync(outside(GRUNT), at('linked.json'));
  expect(await namesFrom(at, GRUNT)).toEqual([ARCHER, COMBAT]);
});

test('the repository is the nearest with .git, or else the folder above', async () => {
  const at = folderWith({ 'a/b/c/x.json': '', 'x.json': '' });
  expect(await repositoryOf(at('a/b/c/x.json'))).toBe(at('a/b'));
  expect(await repositoryOf(at('x.json'))).toBe(at(''));
  writeFileSync(at('a/project.godot'), '');
  expect(await repositoryOf(at('a/b/c/x.json'))).toBe(at('a'));
  mkdirSync(at('.git'));
  expect(await repositoryOf(at('a/b/c/x.json'))).toBe(at(''));
});

test('a search that is cut short says so', async () => {
  const at = repository();
  for (const limit of [{ entries: 1 }, { projects: 1 }])
    expect(await findProjects(at(GRUNT), at('data'), { ...SEARCH_LIMITS, ...limit })).toMatchObject(
      {
        projects: [{ name: ARCHER }],
        isCutShort: true,
      },
    );
});

test('a new library is an empty project in the repository, and replaces nothing', async () => {
  const at = repository({ 'empty.switchpoint.json': '' });
  const projects = new Projects(at('data'), true);
  const create = (entry) => projects.calls().createLibrary({ project: at(GRUNT), entry });
  await expect(create('a.switchpoint.json')).rejects.toThrow('was not opened here');
  projects.allow(at(GRUNT));
  await create('ai/shared/a.switchpoint.json');
  const text = readFileSync(at('ai/shared/a.switchpoint.json'), 'utf8');
  expect(readProject(text).project).toEqual(projectOf({}));
  for (const [entry, reason] of [
    [COMBAT, 'exists already'],
    ['empty.switchpoint.json', 'exists already'],
    ['package.json', 'ends in .switchpoint.json'],
    ['../a.switchpoint.json', 'must be within'],
    ['node_modules/a.switchpoint.json', 'must be within'],
    ['.git/a.switchpoint.json', 'cannot name a file or folder'],
    ['what?.switchpoint.json', 'cannot hold'],
  ])
    await expect(create(entry)).rejects.toThrow(reason);
  expect(existsSync(at('node_modules'))).toBe(false);
});
