import type { CurveKind } from './curve-kind.js';

const MAX_FREQUENCY = 1000;

export const sine: CurveKind<'frequency' | 'phase'> = {
  defaults: { frequency: 1, phase: 0 },
  rules: {
    frequency: {
      expected: `a number from -${MAX_FREQUENCY} to ${MAX_FREQUENCY}`,
      accepts: (n) => Math.abs(n) <= MAX_FREQUENCY,
    },
  },
  shape({ frequency, phase }) {
    // Peaks and troughs lie half a wave apart, starting a quarter of a wave in.
    const first = Math.ceil(2 * Math.min(phase, phase + frequency) - 0.5) / 2 + 0.25;
    const length = Math.ceil(2 * Math.abs(frequency));
    return {
      at: (x) => 0.5 + 0.5 * Math.sin(2 * Math.PI * (frequency * x + phase)),
      turns: Array.from({ length }, (_, index) => (first + index / 2 - phase) / frequency),
    };
  },
};
