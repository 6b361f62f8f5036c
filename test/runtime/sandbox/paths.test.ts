import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Floor } from '../../../runtime/design-time/sandbox/ground/floor.js';
import { Navigation } from '../../../runtime/design-time/sandbox/ground/navigation.js';
import { lengthOf } from '../../../runtime/design-time/sandbox/ground/taut.js';
import { MOST_WALLS, Terrain } from '../../../runtime/design-time/sandbox/ground/terrain.js';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { cornersOf, distanceToShape } from '../../../runtime/senses/shapes.js';
import { add, atAngle, distance, scale } from '../../../runtime/senses/vector.js';
import { halved, LEVELS, levelOf, sealed } from '../../bench/sandbox/levels.mjs';
import { seededRandom } from '../../bench/measure.mjs';
import { example } from '../../support/examples.js';
import { box, point, walls } from '../../support/scenes.js';

const navigationIn = (scene, radius = 0.4) => new Navigation(new Floor(new Terrain(scene), radius));

/** By other geometry than the path finder's, and with no index. */
function gapTo(shape, from, to) {
  if (castRay(shape, from, to) !== undefined) return 0;
  const leg = { shape: 'segment', from, to };
  if (shape.shape === 'circle') return distanceToShape(leg, shape.center) - shape.radius;
  const gaps = cornersOf(shape).map((corner) => distanceToShape(leg, corner));
  return Math.min(distanceToShape(shape, from), distanceToShape(shape, to), ...gaps);
}

function leastGap(scene, from, path) {
  const shapes = [...scene.walls, ...new Terrain(scene).fence];
  return Math.min(
    ...path.map((to, index) =>
      Math.min(...shapes.map((shape) => gapTo(shape, path[index - 1] ?? from, to))),
    ),
  );
}

/** The length of the shortest way through sixteen points round every corner, trying all pairs. */
function oracle(floor, from, to) {
  const points = floor.terrain.solid
    .flatMap((shape) =>
      (shape.shape === 'circle' ? [shape.center] : cornersOf(shape)).flatMap((center) =>
        Array.from({ length: 16 }, (_, side) => {
          const reach = (floor.radius + (shape.radius ?? 0)) / Math.cos(Math.PI / 16);
          return add(center, scale(atAngle((Math.PI * (side + 0.5)) / 8), reach));
        }),
      ),
    )
    .filter((each) => floor.fits(each));
  const open = new Set([to, ...points].map((at) => ({ at, cost: Infinity })));
  const promise = ({ at, cost }) => cost + distance(at, to);
  let here = { at: from, cost: 0 };
  while (here.at !== to && here.cost < Infinity) {
    let best;
    for (const next of open) {
      const cost = here.cost + distance(here.at, next.at);
      if (cost < next.cost && floor.isWalkable(here.at, next.at)) next.cost = cost;
      if (!best || promise(next) < promise(best)) best = next;
    }
    open.delete((here = best));
  }
  return here.cost;
}

/** On a grid, or shaken off it. */
const clutter = fc.tuple(walls(70), fc.nat(1000), fc.boolean()).map(([shapes, seed, isShaken]) => {
  const random = seededRandom(seed + 1);
  const shake = (at) => at.map((part) => part * 0.7 + (isShaken ? random() : 0));
  return shapes.map((shape) =>
    shape.center
      ? { ...shape, center: shake(shape.center) }
      : { ...shape, from: shake(shape.from), to: shake(shape.to) },
  );
});
const scenes = fc.record({
  walls: clutter,
  bounds: fc.constantFrom(undefined, { from: [-10, -10], to: [10, 10] }),
});
const radii = fc.constantFrom(0.1, 0.35, 0.4, 0.7, 1);
const RUNS = 60;

describe('among any walls', () => {
  test('a walk is clear just when it keeps a radius from every wall', { tags: 'broad' }, () => {
    fc.assert(
      fc.property(clutter, radii, point, point, (shapes, radius, from, far) => {
        const floor = new Floor(new Terrain({ walls: shapes }), radius);
        for (const to of [far, from, add(from, scale(far, 0.1))])
          expect(floor.isWalkable(from, to)).toBe(
            leastGap({ walls: shapes }, from, [to]) >= radius - 1e-6,
          );
      }),
      { numRuns: 500 },
    );
  });

  test(
    'a path keeps clear, exists if a slightly wider body has one, and is near the shortest',
    { tags: 'broad' },
    () => {
      const ratios = [];
      fc.assert(
        fc.property(scenes, radii, point, point, (scene, radius, start, goal) => {
          const wider = new Floor(new Terrain(scene), radius * 1.03);
          const [from, to] = [wider.placeNear(start), wider.placeNear(goal)];
          fc.pre(wider.fits(from) && wider.fits(to) && !wider.isWalkable(from, to));
          const path = navigationIn(scene, radius).path(from, to);
          const best = oracle(wider, from, to);
          expect(leastGap(scene, from, path ?? [])).toBeGreaterThan(radius - 1e-5);
          if (best === Infinity) return;
          expect(path?.at(-1)).toEqual(to);
          ratios.push(lengthOf(from, path) / best);
          // A path takes a corner in one turn, where the oracle follows the curve.
          expect(lengthOf(from, path)).toBeLessThan(best * 1.15 + 2 * radius);
        }),
        { numRuns: RUNS },
      );
      expect(ratios.reduce((sum, each) => sum + each) / ratios.length).toBeLessThan(1.04);
    },
  );

  test(
    'earlier searches change no answer, and the lengths to several points are those of their paths',
    { tags: 'broad' },
    () => {
      const points = fc.array(point, { minLength: 6, maxLength: 6 });
      fc.assert(
        fc.property(scenes, radii, points, (scene, radius, goals) => {
          const used = navigationIn(scene, radius);
          const [from, ...others] = goals.map((goal) => used.floor.placeNear(goal));
          for (const other of others) used.pathLengths(other, goals);
          const paths = goals.map((goal) => navigationIn(scene, radius).path(from, goal));
          expect(goals.map((goal) => used.path(from, goal))).toEqual(paths);
          const lengths = used.pathLengths(from, goals);
          const own = paths.map((path) => (path ? lengthOf(from, path) : Infinity));
          expect(lengths.map(Number.isFinite)).toEqual(own.map(Number.isFinite));
          // Of two ways that are as long before they are pulled tight, either may be taken.
          expect(lengths.filter((length, at) => Math.abs(length / own[at] - 1) > 0.15)).toEqual([]);
        }),
        { numRuns: RUNS },
      );
    },
  );
});

describe('among tiles', () => {
  const SIDE = 14;
  const tile = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));

  test(
    'a body up to a tile wide reaches just the tiles that a flood does',
    { tags: 'broad' },
    () => {
      const solids = fc.array(tile, { minLength: 60, maxLength: 130, size: 'max' });
      fc.assert(
        fc.property(solids, tile, fc.constantFrom(0.2, 0.4, 0.45, 0.5), (tiles, start, radius) => {
          const free = new Map(
            Array.from({ length: SIDE ** 2 }, (_, at) => [at % SIDE, Math.floor(at / SIDE)]).map(
              (at) => [at.join(), at],
            ),
          );
          for (const at of tiles) free.delete(at.join());
          fc.pre(free.has(start.join()));
          const flooded = new Set([free.get(start.join())]);
          for (const [x, y] of flooded)
            for (const key of [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`])
              if (free.has(key)) flooded.add(free.get(key));
          const scene = {
            bounds: { from: [0, 0], to: [SIDE, SIDE] },
            walls: tiles.map(([x, y]) => box(x, y, x + 1, y + 1)),
          };
          const middle = (at) => add(at, [0.5, 0.5]);
          const goals = [...free.values()];
          const lengths = navigationIn(scene, radius).pathLengths(middle(start), goals.map(middle));
          expect(lengths.map(Number.isFinite)).toEqual(goals.map((at) => flooded.has(at)));
        }),
        { numRuns: RUNS },
      );
    },
  );

  test('a path round a row of tiles turns only at its end', () => {
    const row = Array.from({ length: 200 }, (_, x) => box(x, 0, x + 1, 1));
    expect(navigationIn({ walls: row }).path([150, -5], [120, 9])).toEqual(
      [
        [200.46, -0.46],
        [200.46, 1.46],
        [120, 9],
      ].map((at) => at.map((part) => expect.closeTo(part, 9))),
    );
  });
});

test('one wall past the limit is an error, and no way is looked for', () => {
  const outcome = (count) => {
    const scene = { walls: Array.from({ length: count }, (_, x) => box(3 * x, 0, 3 * x + 1, 1)) };
    const problems = checkScenes({ ...example('guard'), scenes: { level: scene } });
    return [problems.map(({ message }) => message), navigationIn(scene).path([0.5, -2], [0.5, 3])];
  };
  expect(outcome(MOST_WALLS)).toEqual([[], expect.any(Array)]);
  expect(outcome(MOST_WALLS + 1)).toEqual([
    [expect.stringContaining('has 25,001 walls, and may have 25,000')],
    undefined,
  ]);
});

describe.each(Object.keys(LEVELS))('%s', (name) => {
  test('has a clear way across, and none once the goal is shut off', () => {
    const level = levelOf(name, 200);
    const { start, goal } = level;
    const path = navigationIn(level).path(start, goal);
    expect(path.at(-1)).toEqual(goal);
    expect(leastGap(level, start, path)).toBeGreaterThan(0.4 - 1e-5);
    for (const shut of [sealed(level), halved(level)])
      expect(navigationIn(shut).path(start, goal)).toBeUndefined();
  });
});
