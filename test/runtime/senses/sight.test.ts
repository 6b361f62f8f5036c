import { expect, test } from 'vitest';
import { exactLineOfSight } from '../../../runtime/senses/line-of-sight.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { Sight } from '../../../runtime/senses/sight.js';
import { direction } from '../../../runtime/senses/vector.js';
import { viewCone } from '../../../runtime/senses/view-cone.js';

const viewer = { position: [0, 0], facing: [1, 0] };
const open = () => true;
const onCircle = (degrees, radius) =>
  [Math.cos, Math.sin].map((part) => radius * part((degrees * Math.PI) / 180));

test.each([
  [120, onCircle(60, 10), 'seen'],
  [120, onCircle(-60.01, 5), 'outsideCone'],
  [120, [10.001, 0], 'tooFar'],
  [120, [-11, 0], 'tooFar'],
  [120, [0, 0], 'seen'],
  [180, [0, 5], 'seen'],
  [360, [-3, 0], 'seen'],
  [120, [1, 0, 5], 'outsideCone'],
  [120, [NaN, 0], 'tooFar'],
])('with a field of view of %d, %j is %s', (fov, target, expected) => {
  expect(new Sight({ range: 10, fov }).look(viewer, target, open)).toBe(expected);
});

test('the lose range keeps only what is already seen', () => {
  const sight = new Sight({ range: 12, fov: 90, loseRange: 15 });
  expect([true, false].map((wasSeen) => sight.look(viewer, [14, 0], open, wasSeen))).toEqual([
    'seen',
    'tooFar',
  ]);
});

test('impossible settings are refused, and a zero vector has no direction', () => {
  expect(() => new Sight({ range: 10, fov: 400 })).toThrow('fov');
  expect(() => new Sight({ range: 10, fov: 90, loseRange: 5 })).toThrow('loseRange');
  expect(
    [
      [0, 0],
      [Infinity, 0],
      [0, 2],
    ].map(direction),
  ).toEqual([undefined, undefined, [0, 1]]);
});

test.each([
  [{ shape: 'box', from: [6, 1], to: [4, -1] }, 0.4],
  [{ shape: 'box', from: [4, 0], to: [6, 1] }, 0.4],
  [{ shape: 'box', from: [4, 0.001], to: [6, 1] }, undefined],
  [{ shape: 'box', from: [-1, -1], to: [1, 1] }, 0],
  [{ shape: 'box', from: [11, -1], to: [12, 1] }, undefined],
  [{ shape: 'circle', center: [5, 0], radius: 2 }, 0.3],
  [{ shape: 'circle', center: [5, 1], radius: 1 }, 0.5],
  [{ shape: 'circle', center: [5, 1.001], radius: 1 }, undefined],
  [{ shape: 'circle', center: [-5, 0], radius: 1 }, undefined],
  [{ shape: 'segment', from: [7, 0], to: [7, 3] }, 0.7],
  [{ shape: 'segment', from: [2, 0], to: [3, 0] }, 0.2],
  [{ shape: 'segment', from: [2, 1], to: [3, 1] }, undefined],
])('a ray from (0, 0) to (10, 0) meets %j at %s', (shape, expected) => {
  expect(castRay(shape, [0, 0], [10, 0])?.toFixed(4)).toBe(expected?.toFixed(4));
});

test('the view cone reaches exactly as far as sight does', () => {
  const walls = [
    { shape: 'box', from: [3, -1], to: [4, 1] },
    { shape: 'circle', center: [5, 5], radius: 1 },
  ];
  const sight = new Sight({ range: 10, fov: 120 });
  const rim = viewCone(sight, viewer.position, viewer.facing, walls).slice(1);
  const sightingsAt = (factor) =>
    new Set(
      rim.map((point) =>
        sight.look(
          viewer,
          point.map((part) => part * factor),
          exactLineOfSight(walls),
        ),
      ),
    );
  expect(sightingsAt(0.999)).toEqual(new Set(['seen']));
  expect(sightingsAt(1.001)).toEqual(new Set(['tooFar', 'blocked']));
});
