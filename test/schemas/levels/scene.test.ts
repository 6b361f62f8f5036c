import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { distanceToShape } from '../../../runtime/senses/shapes.js';
import { atAngle, distance, scale } from '../../../runtime/senses/vector.js';
import { isWithin, shapesOf } from '../../../schemas/levels/scene/figure-shapes.js';
import { Nearest } from '../../../schemas/levels/scene/nearest.js';
import { namesakesOf } from '../../../schemas/levels/scene/roles.js';
import {
  imported,
  lineThrough,
  objectLayer,
  pointAt,
  read,
  rowsOf,
  tmx,
  wallsAt,
} from '../../support/maps.js';

const anyRows = fc.integer({ min: 1, max: 12 }).chain((width) =>
  fc.array(fc.string({ unit: fc.constantFrom('#', '.'), minLength: width, maxLength: width }), {
    minLength: 1,
    maxLength: 12,
  }),
);
const OPEN = Array(6).fill('........');
const withObjects = (...objects) => tmx(OPEN, objectLayer('Objects', ...objects));

describe('walls', () => {
  test(
    'equal the solid tiles cell for cell, and are no more than the runs in the rows',
    { tags: 'broad' },
    () =>
      fc.assert(
        fc.asyncProperty(anyRows, async (rows) => {
          const { scene } = await imported(tmx(rows));
          const { walls = [] } = scene;
          expect(rowsOf(scene)).toEqual(rows);
          const area = ({ from, to }) => (to[0] - from[0]) * (to[1] - from[1]);
          expect(walls.reduce((sum, wall) => sum + area(wall), 0)).toBe(
            rows.join('').replaceAll('.', '').length,
          );
          expect(walls.length).toBeLessThanOrEqual(rows.join().match(/#+/g)?.length ?? 0);
        }),
      ),
  );

  test('that were drawn by hand are kept with a note, or removed on request', async () => {
    const drawn = { shape: 'circle', center: [3, 3], radius: 1 };
    const [map, project] = [tmx(['#..']), { scenes: { s: { walls: [drawn] } } }];
    const kept = await imported(map, { project });
    expect(kept.scene.walls).toMatchObject([drawn, { fromMap: true }]);
    expect(kept.notes).toEqual(['The scene also keeps its own wall.']);
    expect((await imported(map, { project: { scenes: { s: kept.scene } } })).notes).toEqual([]);
    expect(await imported(map, { project, removesOwnWalls: true })).toMatchObject({
      scene: { walls: [{ fromMap: true }] },
      notes: [],
    });
  });

  test('of a room are four', async () => {
    const room = ['#####', '#...#', '#...#', '#####'];
    expect((await imported(tmx(room))).scene.walls).toHaveLength(4);
  });

  test('that fill a polygon cover it and nothing else', () => {
    const heights = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 2, maxLength: 7 });
    fc.assert(
      fc.property(heights, fc.nat(59), fc.nat(59), (tops, column, row) => {
        const points = [[tops.length - 1, -1], [0, -1], ...tops.map((y, x) => [x, y])];
        const { shapes, hollow } = shapesOf({ kind: 'polygon', points });
        const at = [column / 10 + 0.013, row / 8 - 1.007];
        const outline = points.map((point, index) => [point, points.at(index - 1)]);
        expect(hollow).toBeUndefined();
        expect(wallsAt({ walls: shapes }, at).length > 0).toBe(isWithin(outline, at));
      }),
    );
  });

  test('never reach outside a polygon, whatever its shape', () => {
    const reaches = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 4, maxLength: 9 });
    fc.assert(
      fc.property(reaches, (all) => {
        const points = all.map((reach, index) =>
          scale(atAngle((2 * Math.PI * index) / all.length), reach),
        );
        const outline = points.map((point, index) => [point, points.at(index - 1)]);
        const isOnOutline = (at) =>
          outline.some(([from, to]) => distanceToShape({ shape: 'segment', from, to }, at) < 0.01);
        const walls = shapesOf({ kind: 'polygon', points }).shapes;
        const steps = Array.from({ length: 15 }, (_, step) => 0.7 * step - 5.03);
        const outside = steps
          .flatMap((x) => steps.map((y) => [x, y]))
          .filter((at) => !isWithin(outline, at) && !isOnOutline(at));
        expect(outside.flatMap((at) => wallsAt({ walls }, at))).toEqual([]);
      }),
    );
  });

  test('past the limit are refused', async () => {
    const rows = Array.from({ length: 210 }, (_, row) => (row % 2 ? '#.' : '.#').repeat(105));
    await expect(imported(tmx(rows))).rejects.toThrow('more than 20,000 walls');
  });
});

test('the layers that are suggested are those that say so, or else one that is not a floor', async () => {
  const layer = (name, data, more = '') =>
    `<layer name="${name}" width="2" height="1" ${more}><data encoding="csv">${data}</data></layer>`;
  const suggested = async (...layers) =>
    (await imported(tmx(['##'], layers.join('')).replace('Walls', 'Earth'))).scene.source.layers;
  const [decor, rocks] = [layer('Decor', '1,0'), layer('Rocks', '0,1')];
  expect(await suggested(decor, rocks)).toEqual(['Rocks']);
  expect(await suggested(rocks, layer('Collision', '1,0', 'visible="0"'))).toEqual(['Collision']);
  expect(await suggested(decor)).toEqual([]);
});

describe('objects', () => {
  test('get the roles that their words suggest, unless the designer says otherwise', async () => {
    const names = ['Spawn', 'EnemySpawn', 'Boss door', 'Cover 1', 'Cover 2', 'Spot light'];
    const map = withObjects(...names.map((name, index) => pointAt(index, name, [index, 5])));
    const { scene } = await imported(map);
    expect(scene).toMatchObject({
      player: { position: [0.5, 0.5] },
      npcs: [{ id: 'enemySpawn' }],
      places: [{ tag: 'Boss door' }],
      coverSpots: { length: 2 },
    });
    const objects = [{ kind: 'Cover', becomes: 'npc' }];
    const changed = (await imported(map, { objects })).scene;
    expect(changed.npcs.map(({ id }) => id)).toEqual(['enemySpawn', 'cover1', 'cover2']);
    expect(changed.source.objects).toEqual(objects);
  });

  test('give a route to who points at it, else to the nearest, else to an NPC of its own', async () => {
    const link = '<properties><property name="walks" type="object" value="4"/></properties>';
    const along = (id, row, shape?) =>
      lineThrough(
        id,
        'Patrol',
        [
          [1, row],
          [6, row],
          [7, row],
        ],
        shape,
      );
    const { scene } = await imported(
      withObjects(
        pointAt(1, 'Guard 1', [0, 0], link),
        pointAt(2, 'Guard 2', [0, 5]),
        along(3, 0),
        along(4, 5, 'polygon'),
        along(5, 3),
      ),
    );
    expect(scene.npcs.map(({ id, route, routeEnd }) => [id, route[0][1], routeEnd])).toEqual([
      ['guard1', 0.5, undefined],
      ['guard2', 2.5, 'backAndForth'],
      ['patrol', 5.5, 'backAndForth'],
    ]);
  });

  test('are taken nearest first, each once', () => {
    const point = fc.tuple(fc.nat(9), fc.nat(9));
    const routes = fc.array(fc.array(point, { minLength: 1 }), { maxLength: 30 });
    fc.assert(
      fc.property(fc.array(point, { maxLength: 30 }), routes, (positions, all) => {
        const left = new Set(positions.map((position) => ({ position })));
        const idle = new Nearest([...left]);
        for (const points of all) {
          const gapOf = ({ position }) => Math.min(...points.map((at) => distance(at, position)));
          const { item } = idle.to(points);
          expect(item === undefined).toBe(left.size === 0);
          if (!item) break;
          expect(gapOf(item)).toBe(Math.min(...[...left].map(gapOf)));
          expect(left.delete(item)).toBe(true);
          idle.remove(item);
        }
      }),
    );
  });

  test('who faced up or down face right once the scene is seen from the side', async () => {
    const npcs = [
      [0, 1],
      [-1, -1],
    ].map((facing, x) => ({ id: `n${x}`, position: [x + 1, 2], facing }));
    const { scene } = await imported(tmx(OPEN), {
      project: { scenes: { s: { npcs } } },
      view: 'side',
    });
    expect(scene.npcs.map(({ facing }) => facing)).toEqual([
      [1, 0],
      [-1, -1],
    ]);
  });

  test('that are moved out of a wall do not end up on one spot', async () => {
    const cast = objectLayer('Cast', pointAt(1, 'Guard', [0, 0]), pointAt(2, 'Guard', [1, 0]));
    const { scene, notes } = await imported(tmx(['###..'], cast));
    expect(scene.npcs.map(({ position }) => position[0])).toEqual([3.5, 4.5]);
    expect(notes).toEqual(['Moved out of a wall or onto the map: Guard, Guard 2.']);
  });

  test.each(['topDown', 'side'])('leave nobody in a wall, in the view %s', (view) =>
    fc.assert(
      fc.asyncProperty(anyRows, fc.nat(14), fc.nat(14), async (drawn, column, row) => {
        const rows = ['.', '.'].map((dot) => dot.repeat(drawn[0].length)).concat(drawn);
        const cast = objectLayer('Cast', pointAt(1, 'Guard', [column, row]));
        const project = { scenes: { s: { player: { position: [row, column] } } } };
        const { scene } = await imported(tmx(rows, cast), { project, view });
        for (const { position } of [...scene.npcs, scene.player]) {
          expect(wallsAt({ walls: [{ shape: 'box', ...scene.bounds }] }, position)).toHaveLength(1);
          for (const wall of scene.walls ?? [])
            expect(distanceToShape(wall, position)).toBeGreaterThan(0.399);
        }
      }),
    ),
  );
});

describe('importing again', () => {
  const guard = (at) => pointAt(1, 'Guard', at);
  const patrol = (row) =>
    lineThrough(2, 'Patrol', [
      [2, row],
      [5, row],
    ]);
  const rest = [pointAt(3, 'Bed', [7, 0]), pointAt(4, 'Cover', [7, 5])];
  const first = tmx(
    OPEN.with(2, '#......#'),
    objectLayer('Objects', guard([1, 1]), patrol(1), ...rest),
  );
  async function again(map, change = (_) => {}) {
    const before = produce((await imported(first)).scene, (draft) => {
      change(draft);
    });
    return { before, ...(await imported(map, { project: { scenes: { s: before } } })) };
  }
  const mine = { shape: 'circle', center: [4, 1], radius: 0.2 };
  const addMine = (scene) => {
    scene.walls.push(mine);
    scene.walls[0].blocksSight = false;
    scene.places.push({ tag: 'well', position: [1, 1] });
    scene.coverSpots.push([2, 2]);
    Object.assign(scene.npcs[0], { id: 'ada', tree: 'sentry', speed: 9 });
    scene.npcs.push({ id: 'bo', position: [6, 2] });
  };

  test('changes nothing if the map is as it was', async () => {
    const { before, scene, notes } = await again(first, addMine);
    expect([scene, notes]).toEqual([before, []]);
  });

  test("replaces the map's things and keeps the designer's", async () => {
    const map = tmx(OPEN.with(2, '#.......'), objectLayer('Objects', guard([2, 3]), patrol(3)));
    const { scene, notes } = await again(map, addMine);
    expect(scene).toMatchObject({
      walls: [{ from: [0, 3], blocksSight: false }, mine],
      places: [{ tag: 'well' }],
      coverSpots: [[2, 2]],
      npcs: [
        {
          id: 'ada',
          tree: 'sentry',
          speed: 9,
          position: [2.5, 2.5],
          route: [
            [2.5, 2.5],
            [5.5, 2.5],
          ],
        },
        { id: 'bo', position: [6, 2] },
      ],
    });
    expect(notes).toEqual(['No place is tagged "Bed" any more.']);
  });

  test('keeps, and does not double, what the designer took over', async () => {
    const { before, scene } = await again(first, ({ walls, places }) => {
      delete walls[0].fromMap;
      places[0] = { tag: 'cot', position: places[0].position };
    });
    expect(scene).toEqual(before);
  });

  test('keeps a route that the designer drew, and drops one that the map dropped', async () => {
    const drawn = await again(first, (scene) => {
      scene.npcs[0].route = [[3, 3]];
      delete scene.source.patrols;
    });
    expect(drawn.scene.npcs[0].route).toEqual([[3, 3]]);
    expect((await again(withObjects(guard([1, 1])))).scene.npcs[0].route).toBeUndefined();
  });

  test('removes an NPC whose object is gone only if nothing would be lost', async () => {
    const left = async (change?) => (await again(tmx(OPEN), change)).scene.npcs;
    expect(await left()).toBeUndefined();
    expect(await left((scene) => (scene.npcs[0].speed = 1))).toMatchObject([{ speed: 1 }]);
    const events = [{ event: 'setHealth', tick: 1, who: 'guard', health: 1 }];
    expect(await left((scene) => (scene.events = events))).toMatchObject([{ id: 'guard' }]);
  });
});

test('a kind that is named after the project, a tree or a variant is offered as an NPC', async () => {
  const names = ['Wolf 1', 'Owl spawn', 'Alpha', 'Wolf den', 'Player', 'Spot'];
  const map = withObjects(...names.map((name, index) => pointAt(index + 1, name, [index, 1])));
  const project = { name: 'Wolf', trees: { owl: {}, player: {} }, variants: { alpha: {} } };
  const level = await read({ 'map.tmx': map });
  expect(namesakesOf(level, project)).toEqual(
    ['Wolf', 'Owl spawn', 'Alpha'].map((kind) => ({ kind, becomes: 'npc' })),
  );
  expect(namesakesOf(level, {})).toEqual([]);
});
