import { clamp01, lerp } from '../../brain/curves/math.js';
import type { Consideration } from '../../brain/scoring/consideration.js';
import type { Option } from '../../brain/scoring/option.js';
import type { Sweep } from './sweep.js';

const HALVINGS = 30;

/** The number of a curve that sets its height at some x: `from` or `to`, whichever counts for more. */
export interface CurveEnd {
  consideration: string;
  parameter: 'from' | 'to';
  /** The value from 0 to 1 that brings the height, or the score, nearest to a wanted one. */
  valueFor: (wanted: number) => number;
}

/** `outcome` turns the curve's value into what is being aimed at, and must never fall as it rises. */
export function curveEndAt(
  { id, curve }: Consideration,
  x: number,
  outcome = (value: number): number => value,
): CurveEnd {
  const share = curve.shape.at(x);
  const parameter = share < 0.5 ? 'from' : 'to';
  const outcomeWith = (value: number): number =>
    outcome(
      clamp01(parameter === 'from' ? lerp(value, curve.to, share) : lerp(curve.from, value, share)),
    );
  return {
    consideration: id,
    parameter,
    valueFor(wanted) {
      let value = 0;
      for (let round = 1; round <= HALVINGS; round++) {
        if (outcomeWith(value + 2 ** -round) < wanted) value += 2 ** -round;
      }
      return value;
    },
  };
}

/** What moves an option's score at one position, were its gate open. Nothing if no curve can. */
export function scoreEndAt(sweep: Sweep, option: Option, position: number): CurveEnd | undefined {
  const { state } = sweep;
  sweep.moveTo(position);
  const swept = option.considerations.find(({ input }) => sweep.varies(input));
  if (!swept || option.candidates) return undefined;
  const values = option.considerations.map((each) => each.value(state));
  const place = option.considerations.indexOf(swept);
  const scoreWith = (value: number): number =>
    option.join(values.map((each, index) => (index === place ? value : each)));
  if (scoreWith(0) === scoreWith(1)) return undefined;
  return curveEndAt(swept, swept.normalize(Number(swept.input.evaluate(state))), scoreWith);
}
