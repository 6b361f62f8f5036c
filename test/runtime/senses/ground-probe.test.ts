import { expect, test } from 'vitest';
import { firstHit, GroundProbe } from '../../../runtime/senses/index.js';
import { box } from '../../support/scenes.js';

const SETTINGS = { width: 1, height: 2, lookAhead: 0.5, steepest: 0.5 };
const ramp = (from, to) => ({ shape: 'ramp', from, to });
/** It ends just ahead of the walker's toe. */
const BRINK = box(-9, -9, 0.6, 0);
const footing = (shapes, settings) =>
  [1, -1].map((heading) => {
    const mirror = ([x, y]) => [x * heading, y];
    const walls = shapes.map((shape) => ({
      ...shape,
      from: mirror(shape.from),
      to: mirror(shape.to),
    }));
    return new GroundProbe({ ...SETTINGS, ...settings }).read([0, 1], heading, (from, to) =>
      firstHit(walls, from, to),
    ).footing;
  });

test('flat ground is hit at 1.41421, and a ledge lies beyond 3.53553', () => {
  const { flatDistance, ledgeDistance } = new GroundProbe(SETTINGS);
  expect([flatDistance, ledgeDistance]).toEqual([
    expect.closeTo(1.41421, 5),
    expect.closeTo(3.53553, 5),
  ]);
});

test.each([
  ['flat ground', [box(-9, -1, 9, 0)], {}, 'clear'],
  ['the steepest way up', [BRINK, ramp([0.5, 0], [8.5, 4])], {}, 'clear'],
  ['the steepest way down, on its back corner', [ramp([-0.5, 0], [7.5, -4])], {}, 'clear'],
  [
    'the same with the least maxDrop that allows it',
    [ramp([-0.5, 0], [7.5, -4])],
    { maxDrop: 0.75 },
    'clear',
  ],
  ['too steep a way up', [BRINK, ramp([0.5, 0], [4.5, 4])], {}, 'wall'],
  ['too steep a way down', [BRINK, ramp([0.6, 0], [6.6, -3.6])], {}, 'ledge'],
  ['a wall', [BRINK, box(0.8, 0, 2, 5)], {}, 'wall'],
  ['a ledge', [BRINK], {}, 'ledge'],
  ['a shallow drop, which one ray misses', [BRINK, box(0, -9, 9, -1)], {}, 'clear'],
  ['the same with maxDrop', [BRINK, box(0, -9, 9, -1)], { maxDrop: 0.8 }, 'ledge'],
  ['a gap under its toe', [box(-9, -9, -0.4, 0), box(0.8, -9, 9, 0)], { maxDrop: 0.8 }, 'ledge'],
])('%s', (_, shapes, settings, expected) =>
  expect(footing(shapes, settings)).toEqual([expected, expected]),
);

test('a ray too shallow for the slope is refused with the remedy', () => {
  expect(() => new GroundProbe({ ...SETTINGS, lookAhead: 1.5 })).toThrow(
    'Shorten lookAhead to under 1.5',
  );
});
