import { expect, test } from 'vitest';
import { testFlicker } from '../../../runtime/design-time/analysis/flicker.js';
import { findHysteresis } from '../../../runtime/design-time/analysis/inertia.js';
import { sweepOf } from '../../../runtime/design-time/analysis/study.js';
import { fighterStudy, straight, studyOf } from '../../support/studies.js';

const near = (value) => expect.closeTo(value, 9);

test('with inertia 0.05 the fighter switches at 0.375 and 0.125 falling, and at 0.375 and 11/24 rising', () => {
  const { rising, falling, bands } = findHysteresis(sweepOf(fighterStudy({ inertia: 0.05 })));
  const edges = (regions) => regions.flatMap(({ winner, to }) => [winner, to]);
  expect(edges(falling)).toEqual(['heal', near(0.125), 'cover', near(0.375), 'attack', 1]);
  expect(edges(rising)).toEqual(['heal', near(0.375), 'cover', near(11 / 24), 'attack', 1]);
  expect(bands).toEqual([
    { from: near(0.125), to: near(0.375) },
    { from: near(0.375), to: near(11 / 24) },
  ]);
});

test('the flicker test offers the least inertia that stops the switching', () => {
  const flicker = (inertia) => testFlicker(fighterStudy({ inertia }), 5 / 12, 0.02);
  // Half of 30 ticks a second land on the other side, where the lead is at most 1.2 × 0.02.
  expect(flicker(0)).toEqual({ switchesPerSecond: expect.closeTo(15, -0.6), leastInertia: 0.024 });
  expect(flicker(0.024)).toEqual({ switchesPerSecond: 0, leastInertia: undefined });
  expect(flicker(0.023).switchesPerSecond).toBeGreaterThan(0);
});

test('no inertia stops a gate from flickering, but a minimum duration slows a crossing', () => {
  const gated = studyOf({
    options: [
      straight('a', 0.5, 0.5, { when: 'x <= 0.5' }),
      straight('b', 1, 1, { when: 'x > 0.5' }),
    ],
  });
  expect(testFlicker(gated, 0.5, 0.02)).toEqual({
    switchesPerSecond: expect.closeTo(15, -0.6),
    leastInertia: undefined,
  });
  expect(testFlicker(fighterStudy({ minDuration: 1 }), 5 / 12, 0.02).switchesPerSecond).toBeCloseTo(
    1,
    0,
  );
});
