/** A curve written out in its input's own units, for reading. A test checks it against the runtime. */
import { lerp } from '../../../../runtime/brain/curves/math.js';
import { isKeyName } from '../../../../runtime/brain/expressions/tokens.js';
import type { CurveDefinition, CurveType } from '../../../../runtime/brain/format/definition.js';
import { numbersOf } from '../../../../runtime/design-time/analysis/parameters.js';
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';

const written = (value: number): string => String(significant(value, 4)).replace('-', '−');

function times(factor: number, term: string): string {
  return significant(factor, 4) === 1 ? term : `${written(factor)} × ${term}`;
}

/** `start + factor × term`, without what is 0 or 1. */
function sum(start: number, factor: number, term: string): string {
  if (factor === 0) return written(start);
  if (Math.abs(start) < 1e-12) return times(factor, term);
  return `${written(start)} ${factor < 0 ? '−' : '+'} ${times(Math.abs(factor), term)}`;
}

export function curveFormula(
  curve: CurveDefinition,
  source: string,
  [low, high]: readonly [number, number],
): string {
  const input = isKeyName(source) ? source : `(${source})`;
  const n = (name: string): number => numbersOf(curve)[name]!;
  const [from, rise, width] = [n('from'), n('to') - n('from'), high - low];
  const own = (x: number): number => lerp(low, high, x);
  const past = (x: number): string =>
    own(x) === 0 ? input : `(${input} ${own(x) < 0 ? '+' : '−'} ${written(Math.abs(own(x)))})`;
  const share = (start: number, length: number): string =>
    length === 1 ? past(start) : `(${past(start)} / ${written(length)})`;
  const x = share(0, width);
  const scaled = (shape: string): string => sum(from, rise, shape);
  const formulas: Record<CurveType, () => string> = {
    linear: () => sum(from - (rise * low) / width, rise / width, input),
    easeIn: () => scaled(`${x}^${written(n('exponent'))}`),
    easeOut: () => sum(from + rise, -rise, `(1 − ${x})^${written(n('exponent'))}`),
    smoothstep: () =>
      `${scaled('t^2 × (3 − 2 × t)')}, where t is ${share(n('start'), (n('end') - n('start')) * width)} held to 0…1`,
    logistic: () =>
      sum(
        from,
        1,
        `${written(rise)} / (1 + e^(${times(-n('steepness') / width, past(n('midpoint')))}))`,
      ).replace('+ −', '− '),
    logit: () =>
      `${scaled('t')}, where t is ${sum(n('midpoint'), 1 / n('steepness'), `ln(${x} / (1 − ${x}))`)} held to 0…1`,
    bell: () => scaled(`e^(−0.5 × ${share(n('center'), n('width') * Math.abs(width))}^2)`),
    sine: () =>
      sum(
        from + rise / 2,
        rise / 2,
        `sin(2π × (${sum(n('phase'), n('frequency') / width, past(0))}))`,
      ),
    step: () =>
      `${written(from + rise)} if ${input} ${width > 0 ? '≥' : '≤'} ${written(own(n('threshold')))}, else ${written(from)}`,
    bezier: () =>
      `Bézier from ${pair(0, 0)} to ${pair(1, 1)}, pulled towards ${pair(n('x1'), n('y1'))} and ${pair(n('x2'), n('y2'))}`,
    points: () =>
      `through ${((curve.type === 'points' && curve.keys) || []).map((key) => pair(key.x, key.y)).join(', ')}`,
  };
  function pair(at: number, shape: number): string {
    return `${written(from + rise * shape)} at ${written(own(at))}`;
  }
  return formulas[curve.type]();
}
