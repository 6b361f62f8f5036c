import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactLineOfSight } from '../../../runtime/senses/line-of-sight.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { ShapeIndex } from '../../../runtime/senses/shape-index.js';
import { distanceToShape } from '../../../runtime/senses/shapes.js';
import { extentAround } from '../../../runtime/senses/spatial-index.js';
import { LEVELS, levelOf } from '../../bench/sandbox/levels.mjs';
import { box, halves, point, walls } from '../../support/scenes.js';

const rays = fc.array(fc.tuple(point, point), { minLength: 10 });

test('a ray is open just when it touches no wall', () => {
  fc.assert(
    fc.property(walls(60), rays, (shapes, ends) => {
      const isOpen = exactLineOfSight(shapes);
      for (const [from, to] of ends)
        expect(isOpen(from, to)).toBe(
          shapes.every((wall) => castRay(wall, from, to) === undefined),
        );
    }),
  );
});

test('a search misses no wall within reach, and gives each once and in order', () => {
  fc.assert(
    fc.property(walls(150), point, halves(0, 5), (shapes, at, reach) => {
      const index = new ShapeIndex(shapes);
      const isNear = (wall) => distanceToShape(wall, at) <= reach;
      for (const found of [index.along(at, at, reach), index.within(extentAround(at, reach))])
        expect(found.filter(isNear)).toEqual(shapes.filter(isNear));
    }),
  );
});

test('walls without end, and a thousand in one place, block as any other', () => {
  const heap = Array.from({ length: 1000 }, () => box(0, 0, 1, 1));
  const isOpen = exactLineOfSight([...heap, box(-Infinity, -9, Infinity, -8)]);
  expect([isOpen([-1, 0.5], [2, 0.5]), isOpen([5, 0], [5, -20]), isOpen([2, 0], [2, 5])]).toEqual([
    false,
    false,
    true,
  ]);
});

test.each(Object.keys(LEVELS))('%s: a short ray meets a few of 3,000 walls', (name) => {
  const { walls: all, start, goal } = levelOf(name, 3000);
  const middle = start.map((part, axis) => (part + goal[axis]) / 2);
  const cells = new ShapeIndex(all).cellsAlong(middle, [middle[0] + 3, middle[1] + 3]);
  expect(cells.flatMap(({ items }) => items).length).toBeLessThan(60);
});
