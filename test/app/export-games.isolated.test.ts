import fs, {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Projects } from '../../app/files/projects.js';
import { hashOf, isNewer, MANIFEST } from '../../app/files/runtime-manifest.js';
import { cli } from '../support/cli.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

// The real ones come from the build, and are tried in test/godot, test/csharp and test/package.
const packed = vi.hoisted(() => ({ version: '', files: new Map() }));
vi.mock('../../app/files/packed-runtimes.js', () => ({ readPackedRuntime: async () => packed }));

const CAN_LINK = process.platform !== 'win32';
const FIRST = { 'a.gd': 'a\n1\n', 'a.gd.uid': 'uid\n', 'b.gd': 'b\n', 'old/c.gd': 'c\n' };
const SECOND = { 'a.gd': 'a\n2\n', 'a.gd.uid': 'uid\n', 'b.gd': 'b\n', 'new/d.gd': 'd\n' };
const ADDON = 'game/addons/switchpoint';
const BRAIN = 'game/brains/orc.brain.json';

let root;
const at = (path) => join(root, path);
const text = (path) => readFileSync(at(path), 'utf8');
function write(files, folder = '') {
  for (const [path, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(at(join(folder, path))), { recursive: true });
    writeFileSync(at(join(folder, path)), content);
  }
}
const namesIn = (folder) =>
  readdirSync(at(folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
const filesIn = (folder) =>
  Object.fromEntries(
    namesIn(folder)
      .filter((path) => path !== MANIFEST && statSync(at(join(folder, path))).isFile())
      .map((path) => [path, text(join(folder, path))]),
  );
function ship(version, files) {
  packed.version = version;
  packed.files = new Map(
    Object.entries<string>(files).map(([path, each]) => [path, Buffer.from(each)]),
  );
}
const writeProject = (more = {}, example = 'fighter') =>
  write({
    'ai/orc.switchpoint.json': JSON.stringify({ ...JSON.parse(exampleText(example)), ...more }),
  });
const run = (...args) => cli('export', at('ai/orc.switchpoint.json'), ...args);
const toGodot = (...args) => run('--godot', at('game'), ...args);
const remember = (more) =>
  writeProject({
    export: { engine: 'godot', game: '../game', file: 'brains/orc.brain.json', ...more },
  });

beforeEach(() => {
  root = scratchFolder();
  write({ 'game/project.godot': 'config_version=5\n' });
  writeProject();
  ship('0.9.0', FIRST);
});

describe('--gdscript', () => {
  const bind = (...args) => run('-o', at('b.json'), '--gdscript', at('orc_brain.gd'), ...args);

  test('the constants follow the project, and the stub is written once', async () => {
    expect(await bind()).toEqual({ code: 0, out: '', err: '' });
    expect(text('orc_npc.gd')).toContain('func tick_take_cover');
    write({ 'orc_npc.gd': 'mine' });
    writeProject({}, 'guard');
    expect((await bind('--check')).out).toContain('orc_brain.gd is missing or out of date');
    await bind();
    expect(text('orc_brain.gd')).toContain('class_name GuardBrain');
    expect(text('orc_npc.gd')).toBe('mine');
    rmSync(at('orc_npc.gd'));
    expect((await bind('--check')).code).toBe(0);
    await bind();
    expect(existsSync(at('orc_npc.gd'))).toBe(false);
  });

  test("a user's script is neither the stub's place nor the constants'", async () => {
    write({ 'orc_npc.gd': '', 'mine.gd': 'extends Node' });
    expect((await bind('--force')).code).toBe(0);
    expect((await run('--gdscript', at('mine.gd'))).code).toBe(2);
    expect([text('orc_npc.gd'), text('mine.gd')]).toEqual(['', 'extends Node']);
  });

  test('--check writes no stub', async () => {
    expect((await bind('--check')).code).toBe(1);
    expect(readdirSync(root).sort()).toEqual(['ai', 'game']);
  });
});

describe('a first export', () => {
  test('gives a Godot game the addon, the brain, constants and a stub', async () => {
    expect((await toGodot('--check')).out).toContain(`${at(ADDON)} is missing`);
    expect(namesIn('game')).toEqual(['project.godot']);
    expect(await toGodot()).toMatchObject({
      code: 0,
      out: expect.stringContaining('Added the addon'),
    });
    expect(filesIn(ADDON)).toEqual(FIRST);
    expect(namesIn('game/brains')).toEqual(['orc.brain.json', 'orc_brain.gd', 'orc_npc.gd']);
    expect(text(BRAIN).trim()).toBe((await run()).out);
    expect((await toGodot('--check')).code).toBe(0);
  });

  test('gives a Unity game the package, the brain and bindings', async () => {
    write({ 'u/Assets/x': '', 'u/ProjectSettings/x': '' });
    expect((await run('--unity', at('u'), '--variant', 'brute')).code).toBe(0);
    expect(filesIn('u/Packages/com.switchpoint.runtime')).toEqual(FIRST);
    expect(namesIn('u/Assets/Brains')).toEqual(['OrcBrain.cs', 'orc.brain.json']);
    expect(JSON.parse(text('u/Assets/Brains/orc.brain.json')).writtenVariant).toBe('brute');
  });

  test.each([
    ['--godot', 'ai', 'is not a Godot project: it has no project.godot'],
    ['--unity', 'game', 'is not a Unity project: it has no Assets and ProjectSettings'],
    ['--godot', 'nowhere', 'There is no such folder'],
  ])('%s refuses the folder %s by name', async (flag, folder, reason) => {
    write({ 'game/Assets/x': '' });
    const before = namesIn('');
    const { code, err } = await run(flag, at(folder));
    expect([code, namesIn('')]).toEqual([2, before]);
    expect(err).toContain(at(folder));
    expect(err).toContain(reason);
  });

  test("writes nothing if a user's file has the name of one of its own", async () => {
    write({ 'game/brains/orc_brain.gd': 'extends Node' });
    const before = namesIn('');
    expect(await toGodot()).toMatchObject({
      code: 2,
      err: expect.stringContaining('orc_brain.gd'),
    });
    expect(namesIn('')).toEqual(before);
  });

  test("leaves another project's brain", async () => {
    write({ [BRAIN]: readFileSync('test/schemas/versions/1/guard.brain.json', 'utf8') });
    expect((await toGodot()).err).toContain('holds another brain');
    expect(existsSync(at(ADDON))).toBe(false);
  });

  test('takes a copy made by hand as its own, and can then update it', async () => {
    write({ ...FIRST, 'b.gd': 'b\r\n' }, ADDON);
    expect(await toGodot()).toMatchObject({ code: 0, out: expect.not.stringContaining('addon') });
    ship('0.10.0', SECOND);
    await toGodot();
    expect(filesIn(ADDON)).toEqual({ ...SECOND, 'b.gd': 'b\r\n' });
  });

  test.each(['b.gd', MANIFEST])("installs nothing round a user's own %s", async (name) => {
    write({ [name]: 'mine' }, ADDON);
    expect(await toGodot('--force')).toMatchObject({ code: 2, err: expect.stringContaining(name) });
    expect([namesIn(ADDON), text(`${ADDON}/${name}`)]).toEqual([[name], 'mine']);
    expect(existsSync(at(BRAIN))).toBe(true);
  });

  test.each([
    ['unity', 'Packages/manifest.json', '{"dependencies":{"com.switchpoint.runtime":"file:../x"}}'],
    ['unity', 'Packages/ai/package.json', '{"name": "com.switchpoint.runtime"}'],
    ['javascript', 'package.json', '{"devDependencies":{"a":"1","switchpoint":"git+file:///x"}}'],
    ['csharp', 'G.csproj', '<ProjectReference Include="..\\csharp\\Switchpoint.csproj" />'],
  ])(
    'adds no second runtime to a %s game that has one through %s',
    async (engine, path, content) => {
      write(
        { [path]: content, ...(engine === 'unity' && { 'Assets/x': '', 'ProjectSettings/x': '' }) },
        'game',
      );
      remember({ engine, file: 'b.json' });
      const before = namesIn('game');
      expect((await run('--remembered')).out).toContain(`through ${path}`);
      expect(namesIn('game')).toEqual([...before, 'b.json'].sort());
    },
  );
});

describe('a later export', () => {
  beforeEach(async () => {
    await toGodot();
    ship('0.10.0', SECOND);
  });

  test('replaces and removes what it wrote, and touches nothing else', async () => {
    const mine = { 'mine.gd': 'mine', 'b.gd.uid': 'made', 'a.gd.uid': 'rewritten' };
    write({ ...mine, 'a.gd': 'a\r\n1\r\n' }, ADDON);
    const inodes = () => [`${ADDON}/b.gd`, BRAIN].map((path) => statSync(at(path)).ino);
    const before = inodes();
    expect((await toGodot('--check')).code).toBe(1);
    expect((await toGodot()).out).toContain('Updated the addon');
    expect(filesIn(ADDON)).toEqual({ ...SECOND, ...mine });
    expect(existsSync(at(`${ADDON}/old`))).toBe(false);
    expect(inodes()).toEqual(before);
  });

  test('keeps an edit that the update does not touch, until one does', async () => {
    write({ 'b.gd': 'edited' }, ADDON);
    expect(await toGodot()).toMatchObject({
      code: 0,
      out: expect.stringContaining('changes to b.gd'),
    });
    ship('0.11.0', { ...SECOND, 'b.gd': 'b2' });
    expect((await toGodot()).code).toBe(2);
    expect(filesIn(ADDON)).toEqual({ ...SECOND, 'b.gd': 'edited' });
  });

  test('names the edited files, leaves the whole addon, and exports the brain', async () => {
    const edits = { 'a.gd': 'edited', 'old/c.gd': 'edited' };
    write(edits, ADDON);
    writeProject({ name: 'Troll' });
    expect((await toGodot()).err).toContain('a.gd and old/c.gd have been changed');
    expect(filesIn(ADDON)).toEqual({ ...FIRST, ...edits });
    expect(JSON.parse(text(BRAIN)).name).toBe('Troll');
    for (const path of Object.keys(edits)) rmSync(at(`${ADDON}/${path}`));
    expect((await toGodot()).code).toBe(0);
    expect(filesIn(ADDON)).toEqual(SECOND);
  });

  test('does not go back to an older addon', async () => {
    await toGodot();
    ship('0.9.0', FIRST);
    expect((await toGodot()).err).toContain(
      'It is version 0.10.0, and this Switchpoint is only 0.9.0',
    );
    expect(filesIn(ADDON)).toEqual(SECOND);
    const versions = ['0.9.0', '0.10.0-beta.2', '0.10.0-beta.10', '0.10.0', '0.10.1'];
    for (const [i, one] of versions.entries())
      for (const [j, other] of versions.entries()) expect(isNewer(one, other)).toBe(i > j);
  });

  test('a read-only file leaves the addon whole', async () => {
    chmodSync(at(`${ADDON}/old/c.gd`), 0o444);
    const before = namesIn(ADDON);
    expect((await toGodot()).err).toContain('read-only');
    expect([namesIn(ADDON), filesIn(ADDON)]).toEqual([before, FIRST]);
  });

  test('a failure at the last file takes back the others, and the removals', async () => {
    const { rename } = fs.promises;
    const spy = vi
      .spyOn(fs.promises, 'rename')
      .mockImplementation((from, to) =>
        String(to).endsWith(MANIFEST)
          ? Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }))
          : rename(from, to),
      );
    onTestFinished(() => spy.mockRestore());
    const before = namesIn(ADDON);
    expect((await toGodot()).err).toContain('The disk is full');
    expect([namesIn(ADDON), filesIn(ADDON)]).toEqual([before, FIRST]);
  });

  test('a list that a merge has damaged vouches for nothing, and is mended when all agrees', async () => {
    write({ [MANIFEST]: `<<<<<<< ours\n${text(`${ADDON}/${MANIFEST}`)}` }, ADDON);
    expect((await toGodot()).err).toContain('a.gd has been changed, or came from elsewhere');
    ship('0.9.0', FIRST);
    expect((await toGodot()).code).toBe(0);
    expect(JSON.parse(text(`${ADDON}/${MANIFEST}`)).version).toBe('0.9.0');
  });

  test('a list cannot have a file outside the addon removed', async () => {
    const list = JSON.parse(text(`${ADDON}/${MANIFEST}`));
    write({ 'game/mine.gd': 'mine', 'game/mine.meta': 'mine' });
    for (const path of [
      '../../mine.gd',
      '..\\..\\mine.gd',
      at('game/mine.gd'),
      'old/../../../mine.meta',
    ])
      list.files[path] = hashOf(Buffer.from('mine'));
    write({ [MANIFEST]: JSON.stringify(list) }, ADDON);
    expect((await toGodot()).code).toBe(0);
    expect([text('game/mine.gd'), text('game/mine.meta')]).toEqual(['mine', 'mine']);
  });

  test.runIf(CAN_LINK).each(['', '/old', '/a.gd'])(
    'nothing goes through a link at addon%s',
    async (part) => {
      renameSync(at(ADDON + part), at('elsewhere'));
      symlinkSync(at('elsewhere'), at(ADDON + part));
      expect((await toGodot()).code).toBe(2);
      expect(['a.gd', 'old/c.gd'].map((path) => text(`${ADDON}/${path}`))).toEqual([
        'a\n1\n',
        'c\n',
      ]);
      expect(existsSync(at(`${ADDON}/new`))).toBe(false);
    },
  );

  test("another project's brain of the same file name is no moved one", async () => {
    rmSync(at(BRAIN));
    write({
      'game/other/orc.brain.json': readFileSync('test/schemas/versions/1/guard.brain.json', 'utf8'),
    });
    expect((await toGodot()).code).toBe(0);
  });

  test('files that were moved are not written a second time', async () => {
    renameSync(at('game/brains'), at('game/npcs'));
    expect((await toGodot()).err).toContain('in npcs/orc.brain.json and npcs/orc_brain.gd');
    expect(existsSync(at('game/brains'))).toBe(false);
    const paths = [
      '-o',
      at('game/npcs/orc.brain.json'),
      '--gdscript',
      at('game/npcs/orc_brain.gd'),
    ];
    expect((await toGodot(...paths)).code).toBe(0);
    expect(existsSync(at('game/brains'))).toBe(false);
  });
});

describe('a remembered game', () => {
  test('is exported and checked, and lends its names to --godot', async () => {
    remember({ game: '..\\game', file: 'npc/b.json', gdscript: 'npc/b.gd' });
    expect((await run('--check')).code).toBe(1);
    expect((await run('--remembered')).code).toBe(0);
    expect((await run('--check')).code).toBe(0);
    await toGodot();
    expect(readdirSync(at('game')).sort()).toEqual(['addons', 'npc', 'project.godot']);
    expect(namesIn('game/npc')).toEqual(['b.gd', 'b.json', 'b_npc.gd']);
  });

  test('can be without the runtime', async () => {
    remember({ runtime: false });
    await run('--remembered');
    await toGodot();
    expect([existsSync(at(BRAIN)), existsSync(at('game/addons'))]).toEqual([true, false]);
  });

  test.each([
    [{ game: '..' }, 'is not a Godot project'],
    [{ engine: undefined }, 'but no engine'],
    [{ file: '../made/b.json' }, "outside the game's folder"],
    [{ file: '.vscode/tasks.json' }, 'would be hidden'],
    [{ gdscript: 'Addons/switchpoint/a.gd' }, "in the addon's own folder"],
    [{ gdscript: 'override.cfg' }, 'must end in .gd'],
  ])("a stranger's %j writes nothing", async (settings, reason) => {
    remember(settings);
    const before = namesIn('');
    expect((await run('--remembered', '--force')).err).toContain(reason);
    expect(namesIn('')).toEqual(before);
  });

  test.runIf(CAN_LINK)('no link leads the brain or a new addon out of the game', async () => {
    mkdirSync(at('elsewhere'));
    for (const name of ['brains', 'addons']) symlinkSync(at('elsewhere'), at(`game/${name}`));
    expect((await toGodot()).err).toContain('brains is a link');
    rmSync(at('game/brains'));
    expect((await toGodot()).err).toContain('addons is a link');
    expect(namesIn('elsewhere')).toEqual([]);
  });
});

test('a page exports an unsaved project only into a game that the designer chose', async () => {
  const projects = new Projects(at('data'));
  const request = {
    game: { engine: 'godot', folder: at('game'), withRuntime: true },
    files: [{ kind: 'brain', path: 'brains/orc.brain.json', text: (await run()).out }],
  };
  const { writeExports } = projects.calls();
  await expect(writeExports(request)).rejects.toThrow('was not chosen here');
  projects.allowGame(at('game'));
  const preview = await writeExports({ ...request, isPreview: true });
  expect(namesIn('game')).toEqual(['project.godot']);
  expect(await writeExports(request)).toEqual(preview);
  expect([existsSync(at(BRAIN)), filesIn(ADDON)]).toEqual([true, FIRST]);
});
