import type { Curve } from '../brain/curves/index.js';
import type { Expression } from '../brain/expressions/compile.js';
import type { Consideration } from '../brain/scoring/consideration.js';
import type { Option } from '../brain/scoring/option.js';
import { boundOperation, exactly, isFiniteInterval, spanOf, type Interval } from './interval.js';
import type { Sweep } from './sweep.js';

export function boundExpression(expression: Expression, sweep: Sweep, input: Interval): Interval {
  if (!sweep.varies(expression)) return exactly(Number(expression.evaluate(sweep.state)));
  const { operation, operands = [] } = expression;
  if (!operation) return input;
  return boundOperation(
    operation,
    operands.map((operand) => boundExpression(operand, sweep, input)),
  );
}

/** A curve's extremes lie at the ends of a stretch, or on either side of a turn within it. */
function boundCurve(curve: Curve, [low, high]: Interval): Interval {
  const turns = curve.turns.filter((x) => x > low && x <= high);
  const justBefore = turns.map((x) => x * (1 - Number.EPSILON));
  return spanOf([low, high, ...turns, ...justBefore].map(curve.at));
}

function boundConsideration(consideration: Consideration, sweep: Sweep, input: Interval): Interval {
  if (!sweep.varies(consideration.input)) return exactly(consideration.value(sweep.state));
  const values = boundExpression(consideration.input, sweep, input);
  if (!isFiniteInterval(values)) return [0, boundCurve(consideration.curve, [0, 1])[1]];
  return boundCurve(consideration.curve, spanOf(values.map(consideration.normalize)));
}

function boundCandidate(option: Option, sweep: Sweep, input: Interval): Interval {
  const [isOpen, mayBeOpen] = boundExpression(option.when, sweep, input);
  if (!mayBeOpen) return exactly(0);
  const values = option.considerations.map((each) => boundConsideration(each, sweep, input));
  return [
    isOpen ? option.join(values.map(([low]) => low)) : 0,
    option.join(values.map(([, high]) => high)),
  ];
}

/** Encloses every score that an option has while the swept key is within `input`. */
export function boundScore(option: Option, sweep: Sweep, input: Interval): Interval {
  if (!option.candidates) return boundCandidate(option, sweep, input);
  let best = exactly(0);
  for (const record of option.candidates(sweep.state)) {
    sweep.state.record = record;
    best = boundOperation('max', [best, boundCandidate(option, sweep, input)]);
  }
  sweep.state.record = undefined;
  return best;
}
