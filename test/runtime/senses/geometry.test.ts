import fc from 'fast-check';
import { expect, test } from 'vitest';
import { programOf, STUDIED } from '../../../runtime/design-time/analysis/study.js';
import { agentIn } from '../../../runtime/design-time/analysis/sweep.js';
import {
  direction,
  distance,
  exactLineOfSight,
  firstHit,
  touches,
} from '../../../runtime/senses/index.js';
import { followShare, quadraticBezier, turnTowards } from '../../../runtime/senses/motion.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { atAngle, toRadians } from '../../../runtime/senses/vector.js';
import { point, walls } from '../../support/scenes.js';
import { curved, studyOf } from '../../support/studies.js';

const near = (values) => values.map((value) => expect.closeTo(value, 9));

test('distances and directions work in three dimensions', () => {
  expect(distance([2, 3, 0], [5, 7, 12])).toBe(13);
  expect(direction([0, 3, 4])).toEqual([0, 0.6, 0.8]);
  expect(
    [
      [0, 0, 0],
      [Infinity, 0],
      [NaN, 1],
    ].map((each) => direction(each)),
  ).toEqual([undefined, undefined, undefined]);
});

test('a quarter of the way, ease in, ease out and smoothstep', () => {
  const options = ['easeIn', 'easeOut', 'smoothstep'].map((type) => curved(type, { type }));
  const scores = agentIn(programOf(studyOf({ options })), { x: 0.25 }).scores(STUDIED);
  expect(scores).toEqual({ easeIn: 0.0625, easeOut: 0.4375, smoothstep: 0.15625 });
});

test('following takes the same path at 60 and 120 frames a second', () => {
  const follow = (rate, frames) =>
    Array.from({ length: frames }).reduce((at) => at + (1 - at) * followShare(10, 1 / rate), 0);
  expect(followShare(10, 1 / 60)).toBeCloseTo(0.1535, 4);
  expect(follow(120, 14)).toBeCloseTo(follow(60, 7), 12);
});

test('a quadratic Bézier, and a turn the short way round', () => {
  expect(quadraticBezier([0, 0], [5, 10], [10, 0], 0.5)).toEqual([5, 5]);
  const at = (degrees) => atAngle(toRadians(degrees));
  expect(turnTowards(at(350), at(10), toRadians(15))).toEqual(near(at(5)));
  expect(turnTowards(at(350), at(10), toRadians(20.001))).toEqual(at(10));
});

test.each([
  [{ radius: 1 }, { position: [1.9, 0], radius: 1 }, true],
  [{ radius: 1 }, { position: [2, 0], radius: 1 }, false],
  [{ radius: 1 }, { position: [1, 0, 1.8], radius: 1 }, false],
  [{ size: [2, 2] }, { position: [1.9, 1.9], size: [2, 2] }, true],
  [{ size: [2, 2] }, { position: [1, 2], size: [2, 2] }, false],
  [{ size: [2, 2, 2] }, { position: [1, 1, 3], size: [2, 2, 2] }, false],
  [{ radius: 1 }, { position: [1.9, 0], size: [2, 2] }, true],
  [{ radius: 1 }, { position: [1.9, 1.9], size: [2, 2] }, false],
])('%j at the origin and %j touch: %s', (first, second, expected) => {
  expect(touches({ position: [0, 0], ...first }, second)).toBe(expected);
});

test('a ray passes over a block and a ball, and never over a shape without a z', () => {
  const isOpen = (shape, z) => exactLineOfSight([shape])([0, 0, z], [10, 0, z]);
  const block = { shape: 'box', from: [4, -1, 0], to: [5, 1, 2] };
  const ball = { shape: 'circle', center: [5, 0, 0], radius: 2 };
  for (const shape of [block, ball])
    expect([1, 2, 2.1].map((z) => isOpen(shape, z))).toEqual([false, false, true]);
  expect(isOpen({ shape: 'box', from: [4, -1], to: [5, 1] }, 99)).toBe(false);
});

test('a hit has the normal of the surface, and a seam between two floors is no wall', () => {
  const ramp = { shape: 'ramp', from: [0, 0], to: [4, 3] };
  expect(firstHit([ramp], [2, 5], [2, -5])).toEqual({
    point: near([2, 1.5]),
    normal: near([-0.6, 0.8]),
  });
  const floors = [
    { shape: 'box', from: [0, -1], to: [5, 0] },
    { shape: 'box', from: [-5, -1], to: [0, 0] },
  ];
  expect(firstHit(floors, [-1, 1], [1, -1]).normal).toEqual(near([0, 1]));
});

test('the indexed line of sight agrees with casting at every wall', () => {
  fc.assert(
    fc.property(walls(40), fc.array(fc.tuple(point, point), { minLength: 10 }), (shapes, rays) => {
      const isOpen = exactLineOfSight(shapes);
      for (const [from, to] of rays)
        expect(isOpen(from, to)).toBe(
          shapes.every((shape) => castRay(shape, from, to) === undefined),
        );
    }),
  );
});
