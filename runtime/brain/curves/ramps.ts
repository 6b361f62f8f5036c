/** Curves that climb from 0 to 1 along a polynomial, or at a stroke. */
import { POSITIVE } from '../format/reader.js';
import type { CurveKind } from './curve-kind.js';
import { clamp01 } from './math.js';

export const linear: CurveKind<never> = { defaults: {}, shape: () => ({ at: (x) => x }) };

export const easeIn: CurveKind<'exponent'> = {
  defaults: { exponent: 2 },
  rules: { exponent: POSITIVE },
  shape: ({ exponent }) => ({ at: (x) => x ** exponent }),
};

export const easeOut: CurveKind<'exponent'> = {
  ...easeIn,
  shape: ({ exponent }) => ({ at: (x) => 1 - (1 - x) ** exponent }),
};

export const smoothstep: CurveKind<'start' | 'end'> = {
  defaults: { start: 0, end: 1 },
  shape({ start, end }, fields) {
    if (start >= end) fields.report(`The start (${start}) must be before the end (${end}).`, 'end');
    return {
      at(x) {
        const t = clamp01((x - start) / (end - start));
        return t * t * (3 - 2 * t);
      },
    };
  },
};

export const step: CurveKind<'threshold'> = {
  defaults: { threshold: 0.5 },
  shape: ({ threshold }) => ({ at: (x) => (x >= threshold ? 1 : 0) }),
};
