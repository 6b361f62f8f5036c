import type { CurveType } from '../format/definition.js';
import type { Reader } from '../format/reader.js';
import { bell } from './bell.js';
import { bezier } from './bezier.js';
import type { CurveKind, CurveShape } from './curve-kind.js';
import { logistic, logit } from './logistic.js';
import { clamp01, lerp } from './math.js';
import { points } from './points.js';
import { easeIn, easeOut, linear, smoothstep, step } from './ramps.js';
import { sine } from './sine.js';

export const CURVE_KINDS = {
  linear,
  easeIn,
  easeOut,
  smoothstep,
  logistic,
  logit,
  bell,
  sine,
  step,
  bezier,
  points,
} satisfies Record<CurveType, CurveKind>;

export const CURVE_TYPES = Object.keys(CURVE_KINDS) as CurveType[];

/** A shape scaled by `from` and `to`, and clamped to 0…1. */
export interface Curve extends Required<CurveShape> {
  shape: CurveShape;
  from: number;
  to: number;
  /** Equal for two curves of the same type and numbers, whether or not defaults are written out. */
  formula: string;
}

export function compileCurve(fields: Reader): Curve {
  if (fields.names().length > 0) fields.require('type', 'A curve needs a type.');
  const type = fields.choice('type', CURVE_TYPES) ?? 'linear';
  const kind: CurveKind = CURVE_KINDS[type];
  const parameters = Object.entries(kind.defaults).map(([name, fallback]): [string, number] => [
    name,
    fields.number(name, fallback, kind.rules?.[name]),
  ]);
  const shape = kind.shape(Object.fromEntries(parameters), fields);
  const from = fields.number('from', 0);
  const to = fields.number('to', 1);
  return {
    shape,
    from,
    to,
    formula: JSON.stringify(
      [type, parameters, from, to, fields.source.keys],
      ['x', 'y', 'in', 'out', 'mode'],
    ),
    turns: shape.turns ?? [],
    at: (x) => clamp01(lerp(from, to, shape.at(x))),
  };
}
