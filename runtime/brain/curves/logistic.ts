import type { CurveKind } from './curve-kind.js';
import { clamp01 } from './math.js';

export const logistic: CurveKind<'steepness' | 'midpoint'> = {
  defaults: { steepness: 10, midpoint: 0.5 },
  shape: ({ steepness, midpoint }) => ({
    at: (x) => 1 / (1 + Math.exp(-steepness * (x - midpoint))),
  }),
};

/** The logistic curve's inverse. */
export const logit: CurveKind<'steepness' | 'midpoint'> = {
  defaults: logistic.defaults,
  rules: { steepness: { expected: 'a number other than 0', accepts: (n) => n !== 0 } },
  shape: ({ steepness, midpoint }) => ({
    at: (x) => (x === 0 || x === 1 ? x : clamp01(midpoint + Math.log(x / (1 - x)) / steepness)),
    // With a negative steepness it jumps at both ends.
    turns: [Number.MIN_VALUE, 1],
  }),
};
