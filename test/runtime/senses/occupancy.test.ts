import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Occupancy } from '../../../runtime/senses/occupancy.js';

const EXTENT = { low: [0, 0], high: [40, 40] };
const piece = ([x, y], [width, height]) => ({
  left: x,
  bottom: y,
  right: x + width,
  top: y + height,
});
const pair = (min, max) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));

test('a box that touches a piece is never clear, inside the extent or outside it', () => {
  const pieces = fc.array(
    fc.tuple(pair(-10, 50), pair(0, 12)).map((each) => piece(...each)),
    { maxLength: 6 },
  );
  const answers = new Set();
  fc.assert(
    fc.property(pieces, pair(-10, 50), pair(-12, 12), fc.nat(2), (all, from, way, margin) => {
      const to = [from[0] + way[0], from[1] + way[1]];
      const touches = all.some(
        ({ left, bottom, right, top }) =>
          left - margin <= Math.max(from[0], to[0]) &&
          right + margin >= Math.min(from[0], to[0]) &&
          bottom - margin <= Math.max(from[1], to[1]) &&
          top + margin >= Math.min(from[1], to[1]),
      );
      const isClear = new Occupancy(EXTENT, all).isClear(from, to, margin);
      answers.add(`${touches} ${isClear}`);
      return !(touches && isClear);
    }),
    { numRuns: 3000 },
  );
  expect([...answers]).toEqual(expect.arrayContaining(['true false', 'false true']));
});

test('a box far from every piece is clear, and one that is not a number is not', () => {
  const grid = new Occupancy(EXTENT, [piece([20, 20], [1, 1])]);
  expect(grid.isClear([1, 1], [8, 39], 0.5)).toBe(true);
  expect(grid.isClear([NaN, NaN], [1, 1], 0)).toBe(false);
});
