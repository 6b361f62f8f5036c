import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extentAround, SpatialIndex } from '../../../runtime/senses/spatial-index.js';
import { halves } from '../../support/scenes.js';

const coordinate = halves(-12, 12);
const extent = fc
  .tuple(
    fc.oneof(fc.tuple(coordinate, coordinate), fc.tuple(coordinate, coordinate, halves(-2, 2))),
    fc.oneof({ arbitrary: halves(0, 3), weight: 9 }, { arbitrary: halves(10, 30), weight: 1 }),
  )
  .map(([point, reach]) => extentAround(point, reach));

const touch = (a, b) =>
  [0, 1, 2].every(
    (axis) =>
      (a.low[axis] ?? 0) <= (b.high[axis] ?? 0) && (b.low[axis] ?? 0) <= (a.high[axis] ?? 0),
  );

test('a search finds just the items that touch its box, once each and in order', () => {
  fc.assert(
    fc.property(
      fc.array(extent, { maxLength: 80, size: 'max' }),
      fc.array(extent, { minLength: 3 }),
      fc.constantFrom(1, 2.5, 8),
      (extents, searches, cellSize) => {
        const places = [...extents.keys()];
        const index = new SpatialIndex(places, (place) => extents[place], cellSize);
        for (const box of searches)
          expect(index.within(box)).toEqual(places.filter((place) => touch(extents[place], box)));
      },
    ),
  );
});
