import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Projects } from '../../app/files/projects.js';
import { cli } from '../support/cli.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';
import { objectLayer, pointAt, rowsOf, tmx } from '../support/maps.js';

const ROWS = ['#..#', '#...', '####'];
const CRATE = '<object id="2" x="16" y="0" width="16" height="16"/>';
const MAP = tmx(
  ROWS,
  objectLayer('Things', pointAt(1, 'Barrel', [2, 1])) + objectLayer('Crates', CRATE),
);

function folderWith(files) {
  const folder = scratchFolder();
  const at = (path) => join(folder, path);
  for (const [path, text] of Object.entries({ 'p.json': exampleText('guard'), ...files })) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
  return at;
}

describe('switchpoint level', () => {
  function setUp(files = {}) {
    const at = folderWith({ 'maps/m.tmx': MAP, ...files });
    const level = (out, ...more) =>
      cli('level', at('p.json'), at('maps/m.tmx'), '--scene', 'keep', '-o', at(out), ...more);
    const sceneIn = (path) => JSON.parse(readFileSync(at(path), 'utf8')).scenes.keep;
    return { at, level, sceneIn };
  }

  test('makes a scene that plays, and a copy elsewhere still finds the map', async () => {
    const { at, level, sceneIn } = setUp({ 'out/.keep': '' });
    const { code, out } = await level('out/p.json', '--json');
    expect([code, JSON.parse(out)]).toMatchObject([0, { layers: ['Walls'], walls: 3 }]);
    expect(rowsOf(sceneIn('out/p.json'))).toEqual(ROWS);
    expect(sceneIn('out/p.json').source.file).toBe('../maps/m.tmx');
    const played = await cli('simulate', at('out/p.json'), '--scene', 'keep', '--ticks', '3');
    expect(played.code).toBe(0);
  });

  test('remembers the choices for the next time', async () => {
    const { at, level, sceneIn } = setUp();
    await level('p.json', '--layer', 'Crates', '--object', 'Barrel=cover', '--view', 'side');
    expect(rowsOf(sceneIn('p.json'))).toEqual(['.#..', '....', '....']);
    expect(sceneIn('p.json')).toMatchObject({ view: 'side', coverSpots: { length: 1 } });
    const before = readFileSync(at('p.json'), 'utf8');
    expect((await level('p.json')).code).toBe(0);
    expect(readFileSync(at('p.json'), 'utf8')).toBe(before);
  });

  test.each([
    [['--layer', 'Wals'], 'Did you mean "Walls"?'],
    [['--layer', 'Walls: lava'], 'There is no layer named "Walls: lava".'],
    [['--object', 'Keg=cover'], 'The map has Barrel, Crates.'],
    [['--object', 'Barrel=keg'], 'KIND=ROLE'],
    [['--level', 'Two'], 'none named "Two"'],
  ])('refuses %j, and writes nothing', async (more, message) => {
    const { at, level } = setUp();
    const { code, err } = await level('out.json', ...more);
    expect([code, err, existsSync(at('out.json'))]).toEqual([
      2,
      expect.stringContaining(message),
      false,
    ]);
  });

  test('names the place of a fault, and never writes over the map', async () => {
    const { level } = setUp({ 'maps/m.tmx': MAP.replace('orthogonal', 'isometric') });
    expect(await level('out.json')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/m\.tmx:2:1: error: This map is isometric/),
    });
    expect((await setUp().level('maps/m.tmx')).code).toBe(2);
  });
});

describe('the host', () => {
  function setUp(files) {
    const at = folderWith({ '.git/HEAD': '', 'm.tmx': MAP, ...files });
    const projects = new Projects(scratchFolder());
    projects.allow(at('p.json'));
    const calls = projects.calls();
    return {
      at,
      calls,
      read: (entry, from?) => calls.readMap({ project: at('p.json'), from, entry }),
    };
  }

  test('reads maps and what they name, and no other file', async () => {
    const { at, read } = setUp({
      'a.tsx': '<tileset name="a" tilewidth="8"/>',
      'App.tsx': 'export const word = 1;',
      'notes.json': '{ "word": 1 }',
      'notes.txt': MAP,
      'folder.tmx/a': '',
    });
    await expect(read('a.tsx', at('m.tmx'))).rejects.toThrow('is not being imported');
    expect((await read('a.tsx', (await read('m.tmx')).path)).text).toContain('<tileset');
    for (const entry of ['App.tsx', 'notes.json', 'notes.txt', 'folder.tmx', 'p.json'])
      await expect(read(entry)).rejects.toThrow('It is not a file of Tiled or LDtk.');
    await expect(read(at('m.tmx'))).rejects.toThrow('Its path must start from');
  });

  test.skipIf(process.platform === 'win32')('judges a link by what it leads to', async () => {
    const { at, read } = setUp({ 'notes.txt': 'word' });
    symlinkSync(at('notes.txt'), at('link.tmx'));
    await expect(read('link.tmx')).rejects.toThrow('It is not a file of Tiled or LDtk.');
  });

  test("lists the repository's maps", async () => {
    const { at, calls } = setUp({
      'a/b.ldtk': '{}',
      'a/c.json': '{ "infinite": false }',
      'a/d.json': '{}',
    });
    expect((await calls.findMaps(at('p.json'))).maps.sort()).toEqual([
      'a/b.ldtk',
      'a/c.json',
      'm.tmx',
    ]);
  });
});
