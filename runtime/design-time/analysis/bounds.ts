import type { Curve } from '../../brain/curves/index.js';
import type { Consideration } from '../../brain/scoring/consideration.js';
import type { Option } from '../../brain/scoring/option.js';
import { boundExpression, isAlwaysNaN, type InputBox } from './formula-bounds.js';
import { boundOperation, exactly, isFiniteInterval, spanOf, type Interval } from './interval.js';

/** A curve's extremes lie at the ends of a stretch, or on either side of a turn within it. */
function boundCurve(curve: Curve, [low, high]: Interval): Interval {
  const turns = curve.turns.filter((x) => x > low && x <= high);
  const justBefore = turns.map((x) => x * (1 - Number.EPSILON));
  const values = [low, high, ...turns, ...justBefore].map(curve.at);
  // A curve may have more points than a call can have arguments.
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function boundConsideration(consideration: Consideration, cell: InputBox): Interval {
  if (!cell.varies(consideration.input)) return exactly(consideration.value(cell.state));
  const values = boundExpression(consideration.input, cell);
  if (isAlwaysNaN(values)) return exactly(0);
  if (values[0] !== values[1] && !isFiniteInterval(values))
    return [0, boundCurve(consideration.curve, [0, 1])[1]];
  return boundCurve(consideration.curve, spanOf(values.map(consideration.normalize)));
}

function boundCandidate(option: Option, cell: InputBox): Interval {
  const [isOpen, mayBeOpen] = boundExpression(option.when, cell);
  if (!mayBeOpen) return exactly(0);
  const values = option.considerations.map((each) => boundConsideration(each, cell));
  return [
    isOpen ? option.join(values.map(([low]) => low)) : 0,
    option.join(values.map(([, high]) => high)),
  ];
}

/** Encloses every score that an option has within a cell. */
export function boundScore(option: Option, cell: InputBox): Interval {
  if (!option.candidates) return boundCandidate(option, cell);
  let best = exactly(0);
  for (const record of option.candidates(cell.state)) {
    cell.state.record = record;
    best = boundOperation('max', [best, boundCandidate(option, cell)]);
  }
  cell.state.record = undefined;
  return best;
}
