import { expect, test } from 'vitest';
import { gidsOf, imported, read, rowsOf } from '../../support/maps.js';

const layer = (__identifier, __type, more) => ({
  __identifier,
  __type,
  __cWid: 4,
  __cHei: 2,
  __gridSize: 8,
  ...more,
});
const grid = (rows) => layer('Map', 'IntGrid', { intGridCsv: gidsOf(rows) });
const level = (identifier, ...layerInstances) => ({
  identifier,
  iid: `id of ${identifier}`,
  pxWid: 32,
  pxHei: 16,
  layerInstances,
});
const VALUES = [
  { value: 1, identifier: 'stone' },
  { value: 2, identifier: 'ladder' },
];
const ldtk = (more) => ({
  'game.ldtk': { defs: { layers: [{ identifier: 'Map', intGridValues: VALUES }] }, ...more },
});
const rowsIn = async (files, choices?) => rowsOf((await imported(files, choices)).scene);

test('IntGrid values are chosen one by one, and ladders are not suggested', async () => {
  const files = ldtk({ levels: [level('A', grid(['12..', '1121']))] });
  expect(await rowsIn(files)).toEqual(['#...', '##.#']);
  expect(await rowsIn(files, { layers: ['Map'] })).toEqual(['##..', '####']);
  expect(await rowsIn(files, { layers: ['Map: ladder'] })).toEqual(['.#..', '..#.']);
});

test('a tile layer is solid where it has tiles, on its own grid and offset', async () => {
  const gridTiles = [{ px: [0, 0] }, { px: [0, 0] }];
  const rocks = layer('Rocks', 'Tiles', { __gridSize: 16, __pxTotalOffsetX: 8, gridTiles });
  const files = ldtk({ levels: [level('A', rocks, grid(['....', '....']))] });
  expect(await rowsIn(files, { layers: ['Rocks'] })).toEqual(['.##.', '.##.']);
});

test('a level is found in its world and in its own file', async () => {
  const outside = { identifier: 'A', layerInstances: null, externalRelPath: 'game/A.ldtkl' };
  const files = {
    ...ldtk({
      worlds: [
        { identifier: 'Day', levels: [level('A', grid(['1...', '....']))] },
        { identifier: 'Night', levels: [outside, level('B', grid(['..1.', '....']))] },
      ],
    }),
    'game/A.ldtkl': level('A', grid(['.1..', '....'])),
  };
  expect((await read(files)).levels).toEqual(['Day/A', 'Night/A', 'Night/B']);
  expect((await rowsIn(files, { level: 'Night/A' }))[0]).toBe('.#..');
  expect((await rowsIn(files, { level: 'B' }))[0]).toBe('..#.');
  expect((await rowsIn({ 'A.ldtkl': files['game/A.ldtkl'] }))[0]).toBe('.#..');
  await expect(read(files, 'A')).rejects.toThrow('Several levels are named "A": Day/A, Night/A.');
  await expect(read({ 'game.ldtk': files['game.ldtk'] }, 'Night/A')).rejects.toThrow(
    'Cannot read game/A.ldtkl.',
  );
});

test('a scene keeps its level when LDtk numbers the names anew', async () => {
  const cave = level('Level_0', grid(['1...', '....']));
  const { source } = (await imported(ldtk({ levels: [cave] }))).scene;
  const levels = [
    { ...level('Level_0'), iid: 'new' },
    { ...cave, identifier: 'Level_1' },
  ];
  expect((await read(ldtk({ levels }), source)).name).toBe('Level_1');
});

test('an entity stands at its middle, and walks its points back and forth', async () => {
  const entityInstances = [
    {
      __identifier: 'Worm',
      __pivot: [0.5, 1],
      px: [4, 16],
      width: 8,
      height: 8,
      fieldInstances: [
        { __identifier: 'way', __type: 'Array<Point>', __value: [{ cx: 3, cy: 0 }] },
      ],
    },
  ];
  const files = ldtk({ levels: [level('A', layer('Things', 'Entities', { entityInstances }))] });
  expect((await imported(files)).scene.npcs).toMatchObject([
    {
      id: 'worm',
      routeEnd: 'backAndForth',
      route: [
        [0.5, 0.5],
        [3.5, 1.5],
      ],
    },
  ]);
});

test('a grid of the wrong size is refused', async () => {
  await expect(read(ldtk({ levels: [level('A', grid(['11']))] }))).rejects.toThrow(
    'The layer "Map" has 2 cells, but 4 × 2 needs 8.',
  );
});
