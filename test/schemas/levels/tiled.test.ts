import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  gidsOf,
  imported,
  objectLayer,
  pointAt,
  read,
  rowsOf,
  tmx,
  wallsAt,
} from '../../support/maps.js';

const ROWS = ['##.#', '...#', '#.##'];
const BYTES = Buffer.from(Uint32Array.from(gidsOf(ROWS)).buffer);
/** Written by the zstd program: from a file, and from a pipe with a checksum. */
const ZSTD = [
  'KLUv/SAwtQAAUAEAAAABAAEAAAAEAD8RAAIrBAygCA==',
  'KLUv/QRYtQAAUAEAAAABAAEAAAAEAD8RAAIrBAygCFeXVhw=',
];
const [FLIP_X, FLIP_Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

const tmj = (layer, more = {}) => ({
  'map.tmj': {
    orientation: 'orthogonal',
    width: 4,
    height: 3,
    tilewidth: 16,
    tileheight: 16,
    layers: [{ type: 'tilelayer', name: 'Walls', width: 4, height: 3, ...layer }],
    ...more,
  },
});
const base64 = (text, compression) =>
  `<data encoding="base64" compression="${compression}">\n   ${text}\n  </data>`;
const tileset = (tiles, size = 'tilewidth="16" tileheight="16"') =>
  `<tileset firstgid="1" name="t" ${size}>${tiles}</tileset>`;
const shaped = (shape) => `<tile id="0"><objectgroup>${shape}</objectgroup></tile>`;
const marked = (id, value) =>
  `<tile id="${id}"><properties><property name="collides" type="bool" value="${value}"/></properties></tile>`;
const rowsIn = async (map, choices?) => rowsOf((await imported(map, choices)).scene);
const wallsIn = async (map, choices?) => (await imported(map, choices)).scene.walls;
const problemIn = (files) =>
  read(typeof files === 'string' ? { 'map.tmx': files } : files).then(
    () => undefined,
    ({ problems: [{ file, line, message }] }) => `${file}:${line}: ${message}`,
  );

describe('tiles', () => {
  test.each([
    ['', BYTES.toString('base64')],
    ['zlib', deflateSync(BYTES).toString('base64')],
    ['gzip', gzipSync(BYTES).toString('base64')],
    ...ZSTD.map((text) => ['zstd', text]),
  ])('in base64 with "%s" read alike from XML and JSON', async (compression, data) => {
    expect(await rowsIn(tmx(ROWS, '', { data: base64(data, compression) }))).toEqual(ROWS);
    expect(await rowsIn(tmj({ encoding: 'base64', compression, data }))).toEqual(ROWS);
  });

  test('as CSV, elements and an array read alike', async () => {
    const elements = gidsOf(ROWS).map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'));
    expect(await rowsIn(tmx(ROWS))).toEqual(ROWS);
    expect(await rowsIn(tmx(ROWS).replaceAll('\n', '\r\n'))).toEqual(ROWS);
    expect(await rowsIn(tmx(ROWS, '', { data: `<data>${elements.join('')}</data>` }))).toEqual(
      ROWS,
    );
    expect(await rowsIn(tmj({ data: gidsOf(ROWS) }))).toEqual(ROWS);
  });

  test('of an infinite map start at the corner of what is painted, which stays as it grows', async () => {
    const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`;
    const map = (...chunks) =>
      tmx(['.'], '', { data: `<data encoding="csv">${chunks.join('')}</data>` }).replace(
        'infinite="0"',
        'infinite="1"',
      );
    const chunks = [chunk(-2, -2, '0,1,0,0'), chunk(0, 0, '0,1,0,0')];
    const { scene } = await imported(map(...chunks));
    expect([scene.bounds.from, rowsOf(scene)]).toEqual([
      [0, 0],
      ['#..', '...', '..#'],
    ]);
    const project = { scenes: { s: scene } };
    const grown = await imported(map(...chunks, chunk(-4, 2, '1,0,0,0')), { project });
    expect(grown.scene.bounds.from).toEqual([-3, -2]);
    expect(grown.scene.walls).toEqual(expect.arrayContaining(scene.walls));
  });

  test('move by the offsets of their layer and its groups', async () => {
    const layer = { type: 'tilelayer', name: 'Walls', width: 1, height: 1, data: [1], offsetx: 8 };
    const map = tmj({ type: 'group', name: 'Keep', offsetx: 16, offsety: 16, layers: [layer] });
    for (const name of ['Keep/Walls', 'Keep', 'Walls'])
      expect(await wallsIn(map, { layers: [name] })).toMatchObject([
        { from: [1.5, 1], to: [2.5, 2] },
      ]);
  });

  test('are solid as their own tileset says, wherever that is kept', async () => {
    const files = {
      'maps/map.tmx': tmx(['1234'], '', {
        tileset: '<tileset firstgid="1" source="../a.tsx"/><tileset firstgid="4" source="b.tsj"/>',
      }),
      'a.tsx': tileset(marked(0, true) + marked(1, false)),
      'maps/b.tsj': { tiles: [{ id: 0, properties: [{ name: 'solid', value: true }] }] },
    };
    expect(await rowsIn(files)).toEqual(['#..#']);
    expect(await rowsIn(files, { layers: ['Walls', 'Walls: unmarked tiles'] })).toEqual(['#.##']);
  });
});

describe('shapes on tiles', () => {
  const one = (gid, set) =>
    tmx(['#'], '', { tileset: set, data: `<data encoding="csv">${gid}</data>` });

  // The shape lies along the top of the tile, from its left to its middle.
  test.each([
    [0, [0, 0.75], [0.5, 1]],
    [FLIP_X, [0.5, 0.75], [1, 1]],
    [FLIP_Y, [0, 0], [0.5, 0.25]],
    [DIAGONAL, [0, 0.5], [0.25, 1]],
    [DIAGONAL + FLIP_X, [0.75, 0.5], [1, 1]],
    [DIAGONAL + FLIP_Y, [0, 0], [0.25, 0.5]],
    [2 ** 28, [0, 0.75], [0.5, 1]],
  ])('turn with the flags %i', async (flags, from, to) => {
    const set = tileset(shaped('<object x="0" y="0" width="8" height="4"/>'));
    expect(await wallsIn(one(flags + 1, set))).toMatchObject([{ shape: 'box', from, to }]);
  });

  test('give ramps and circles', async () => {
    const slope = shaped('<object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>');
    const ball = shaped('<object x="4" y="4" width="8" height="8"><ellipse/></object>');
    expect(await wallsIn(one(1, tileset(slope)))).toMatchObject([
      { shape: 'ramp', from: [0, 0], to: [1, 1] },
    ]);
    expect(await wallsIn(one(1, tileset(ball)))).toMatchObject([
      { shape: 'circle', center: [0.5, 0.5], radius: 0.25 },
    ]);
  });

  test('of a tall tile stand on its cell, and those of a row are joined', async () => {
    const set = tileset(
      shaped('<object x="0" y="0" width="16" height="8"/>'),
      'tilewidth="16" tileheight="32"',
    );
    expect(await wallsIn(tmx(['...', '###'], '', { tileset: set }))).toMatchObject([
      { from: [0, 1.5], to: [3, 2] },
    ]);
  });
});

describe('objects', () => {
  const EMPTY = ['....', '....', '....'];

  test('turn clockwise about their corner', async () => {
    const plank = '<object x="32" y="0" width="48" height="16" rotation="90"/>';
    expect(await rowsIn(tmx(EMPTY, objectLayer('Collisions', plank)))).toEqual(
      Array(3).fill('.#..'),
    );
  });

  test("take what they lack from a template, whose tile is of the template's tileset", async () => {
    const { scene } = await imported({
      'map.tmx': tmx(
        EMPTY,
        objectLayer(
          'Things',
          '<object id="1" template="kit/bed.tx" x="16" y="48"/>',
          '<object id="2" template="kit/bed.tx" type="Cot" x="0" y="16" width="16"/>',
          '<object id="3" x="0" y="0" width="9" height="9"><text>Hello</text></object>',
        ),
      ),
      'kit/bed.tx':
        '<template><tileset firstgid="1" source="t.tsx"/><object gid="2" width="32" height="16"/></template>',
      'kit/t.tsx': tileset('<tile id="1" class="Bed"/>'),
    });
    expect(scene.places).toMatchObject([
      { tag: 'Bed', position: [2, 0.5] },
      { tag: 'Cot', position: [0.5, 2.5] },
    ]);
  });

  test('leave nobody inside an outline that no wall fills', async () => {
    const funnel = '<object x="32" y="24"><polygon points="-32,-12 32,-12 0,24"/></object>';
    const { scene } = await imported(
      tmx(EMPTY, objectLayer('Walls', funnel) + objectLayer('Cast', pointAt(1, 'Guard', [1.5, 1]))),
    );
    expect(wallsAt(scene, [2, 1.5])).toEqual([]);
    const [x, y] = scene.npcs[0].position;
    expect(y > 2.25 || y < Math.abs(x - 2) * 1.125).toBe(true);
  });
});

describe('a map is refused, with the place,', () => {
  test.each(['isometric', 'staggered', 'hexagonal'])('if it is %s', async (orientation) => {
    const message = `This map is ${orientation}. Only orthogonal maps can be imported.`;
    expect(await problemIn(tmx(ROWS).replace('orthogonal', orientation))).toBe(
      `map.tmx:2: ${message}`,
    );
    expect(await problemIn(tmj({}, { orientation }))).toBe(`map.tmj:2: ${message}`);
  });

  const withData = (data) => tmx(ROWS, '', { data });
  const bomb = deflateSync(Buffer.alloc(2 ** 24)).toString('base64');
  test.each([
    [withData('<data encoding="csv">1,0</data>'), /:4: The layer "Walls" has 2 tiles, but 4 × 3/],
    [tmx(ROWS).replace('0,0,0,1', '0,x,0,1'), /:4: .* the text "x" in row 2, column 2/],
    [withData(base64('!!', '')), /:4: .* not valid base64/],
    [withData(base64(ZSTD[0].slice(0, 24), 'zstd')), /:4: .* not valid zstd/],
    [
      withData(base64('KLUv/QSgtQAAUAEAAAABAAEAAAAEAD8RAAIrBAygCFeXVhw=', 'zstd')),
      /not valid zstd/,
    ],
    [withData(base64('AAAA', 'lzma')), /:4: .* compressed with "lzma"/],
    [withData(base64(bomb, 'zlib')), /:4: .* too many tiles/],
    [tmx(ROWS).replace('tilewidth="16"', 'tilewidth="0"'), /:2: "tilewidth" must be 1 or more/],
    [tmx(ROWS).replace('width="4" height="3"', 'width="9000" height="9000"'), /:2: A map may span/],
    [tmx(ROWS).replace('"Walls" width="4"', '"Walls" width="90000000"'), /:4: A map's layers may/],
    [tmx(ROWS).slice(0, -30), /:5: .* Missing end tag for element data/],
    [tmx(ROWS, '', { tileset: '<tileset firstgid="1" source="a.tsx"/>' }), /:3: Cannot read a.tsx/],
    [tileset(''), /This is a tileset/],
    ['{ "name": "x" }', /neither a Tiled map nor an LDtk project/],
    ['', /empty/],
  ])('if it is damaged or too large (%#)', async (text, expected) => {
    expect(await problemIn(text)).toMatch(expected);
  });

  test('in the tileset that has the fault', async () => {
    const map = tmx(ROWS, '', { tileset: '<tileset firstgid="1" source="a.tsx"/>' });
    expect(await problemIn({ 'map.tmx': map, 'a.tsx': tileset('\n<tile id="one"/>') })).toBe(
      'a.tsx:2: "id" must be a number, but is the text "one".',
    );
  });
});
