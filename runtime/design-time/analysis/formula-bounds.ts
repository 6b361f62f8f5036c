/** Encloses every value that a formula has within a box of inputs. */
import type { Expression } from '../../brain/expressions/expression.js';
import { AXES, type Vector } from '../../brain/expressions/vectors.js';
import type { Candidate } from '../../brain/scoring/option.js';
import type { Key } from '../../brain/state/keys.js';
import type { AgentState } from '../../brain/state/state.js';
import { boundOperation, COMPARISONS, exactly, spanOf, type Interval } from './interval.js';
import {
  boundDot,
  boundLength,
  boxOf,
  combineBoxes,
  normalizeBox,
  scaleBox,
  type VectorBox,
} from './vector-bounds.js';

/** A box of inputs: some keys run over intervals, and the rest stand as `state` has them. */
export interface InputBox {
  state: AgentState;
  varies: (expression: Expression) => boolean;
  intervalOf: (key: Key) => Interval;
}

const isNumeric = ({ type }: Expression): boolean => type === 'number' || type === 'boolean';

/** Such as the root of what is always below 0. */
export const isAlwaysNaN = (bounds: Interval): boolean => bounds.every(Number.isNaN);

function hullOf(all: Interval[]): Interval {
  return all.reduce((a, b) => boundOperation('if', [[0, 1], a, b]));
}

/** The expressions that its `if`s may choose. */
function choicesOf(expression: Expression, cell: InputBox): Expression[] {
  if (expression.operation !== 'if' || !cell.varies(expression)) return [expression];
  const [test, ifSo, ifNot] = expression.operands as [Expression, Expression, Expression];
  const [low, high] = boundExpression(test, cell);
  const taken = low === 1 ? [ifSo] : high === 0 ? [ifNot] : [ifSo, ifNot];
  return taken.flatMap((each) => choicesOf(each, cell));
}

/** At most one box, and undefined beside it if the vector may be unset. */
function boundVector(whole: Expression, cell: InputBox): VectorBox[] {
  const all = choicesOf(whole, cell).flatMap((expression): VectorBox[] => {
    if (!cell.varies(expression)) return [boxOf(expression.evaluate(cell.state) as Vector)];
    const { operation, operands = [] } = expression;
    const [a, b] = operands
      .filter(({ type }) => type === 'vector')
      .map((each) => boundVector(each, cell));
    if (operation === '+' || operation === '-')
      return a!.flatMap((left) => b!.map((right) => combineBoxes(operation, left, right)));
    if (operation === 'normalize') return a!.map(normalizeBox);
    const by =
      operation === 'negate' ? exactly(-1) : boundExpression(operands.find(isNumeric)!, cell);
    return a!.map((box) => scaleBox(operation === '/' ? '/' : '*', box, by));
  });
  const boxes = all.filter((box) => box !== undefined);
  return [
    ...(boxes.length > 0 ? [AXES.map((_, axis) => hullOf(boxes.map((box) => box[axis]!)))] : []),
    ...(boxes.length < all.length ? [undefined] : []),
  ];
}

function boundOfVectors({ operation, operands = [], field }: Expression, cell: InputBox): Interval {
  const [as, bs = [undefined]] = operands.map((each) => boundVector(each, cell));
  function bound(a: VectorBox, b: VectorBox): Interval {
    if (operation === 'field') return a?.[AXES.indexOf(field!)] ?? exactly(0);
    if (operation === 'has') return exactly(Number(a !== undefined));
    if (operation === 'dot') return boundDot(a, b);
    return boundLength(operation === 'distance' ? combineBoxes('-', a, b) : a);
  }
  return hullOf(as!.flatMap((a) => bs.map((b) => bound(a, b))));
}

function boundCount(records: Candidate[], test: Expression | undefined, cell: InputBox): Interval {
  if (!test) return exactly(records.length);
  const outer = cell.state.record;
  let [least, most] = [0, 0];
  for (const record of records) {
    cell.state.record = record;
    const [low, high] = boundExpression(test, cell);
    least += Number(low === 1);
    most += Number(high !== 0);
  }
  cell.state.record = outer;
  return [least, most];
}

/** Of texts, refs and lists, which vary only by what an `if` chooses. */
function boundOfObjects({ operation, operands = [] }: Expression, cell: InputBox): Interval {
  const valuesOf = (operand: Expression): unknown[] => [
    ...new Set(choicesOf(operand, cell).map((each) => each.evaluate(cell.state))),
  ];
  const [first, second] = operands as [Expression, Expression?];
  const values = valuesOf(first);
  if (operation === 'count')
    return hullOf(values.map((list) => boundCount(list as Candidate[], second, cell)));
  const isSet = (value: unknown): boolean =>
    first.type === 'list' ? (value as unknown[]).length > 0 : (value ?? '') !== '';
  const answers = second
    ? valuesOf(second).flatMap((b) => values.map((a) => (a === b) === (operation === '==')))
    : values.map(isSet);
  return spanOf([...new Set(answers)].map(Number));
}

/** Keeps a stretch in which a formula has no value from being probed point by point. */
function boundOfNumbers(
  operation: NonNullable<Expression['operation']>,
  operands: Interval[],
): Interval {
  const [a, b] = operands as [Interval, Interval];
  if (operation === 'if') return boundOperation(operation, operands);
  if (operands.some(isAlwaysNaN) && operation !== 'pow')
    return exactly(
      COMPARISONS.some((each) => each === operation) ? Number(operation === '!=') : NaN,
    );
  const isRoot = operation === 'sqrt' || (operation === 'pow' && Math.ceil(b[0]) > b[1]);
  return isRoot && a[1] < 0 && a[0] > -Infinity
    ? exactly(NaN)
    : boundOperation(operation, operands);
}

/** For a number or a test. */
export function boundExpression(expression: Expression, cell: InputBox): Interval {
  if (!cell.varies(expression)) return exactly(Number(expression.evaluate(cell.state)));
  const { operation, operands = [] } = expression;
  if (!operation) return cell.intervalOf(expression.key!);
  if (operands[0]!.type === 'vector') return boundOfVectors(expression, cell);
  if (!isNumeric(operands[0]!)) return boundOfObjects(expression, cell);
  return boundOfNumbers(
    operation,
    operands.map((operand) => boundExpression(operand, cell)),
  );
}
