import type { OperationName } from '../../brain/expressions/operations.js';

/** The least and the most that a value can be. Booleans count as 0 and 1. */
export type Interval = readonly [low: number, high: number];

/** Could be anything, NaN included. */
export const UNKNOWN: Interval = [-Infinity, Infinity];
const EITHER: Interval = [0, 1];

export function exactly(value: number): Interval {
  return [value, value];
}

export function spanOf(values: number[]): Interval {
  return [Math.min(...values), Math.max(...values)];
}

export function isFiniteInterval([low, high]: Interval): boolean {
  return Number.isFinite(low) && Number.isFinite(high);
}

function truth(isCertain: boolean, isPossible: boolean): Interval {
  return [Number(isCertain), Number(isPossible)];
}

/** Bounds a function that only rises or only falls along each of its operands. */
function atCorners(
  apply: (a: number, b: number) => number,
): (a: Interval, b: Interval) => Interval {
  return (a, b) => spanOf(a.flatMap((x) => b.map((y) => apply(x, y))));
}

const add = atCorners((a, b) => a + b);
const multiply = atCorners((a, b) => a * b);
const min = atCorners(Math.min);
const max = atCorners(Math.max);
const negate = ([low, high]: Interval): Interval => [-high, -low];
const not = ([low, high]: Interval): Interval => [1 - high, 1 - low];
const less = (a: Interval, b: Interval): Interval => truth(a[1] < b[0], a[0] < b[1]);
const equal = (a: Interval, b: Interval): Interval => min(not(less(a, b)), not(less(b, a)));

function divide(a: Interval, b: Interval): Interval {
  return b[0] <= 0 && b[1] >= 0 ? UNKNOWN : atCorners((x, y) => x / y)(a, b);
}

function abs(a: Interval): Interval {
  const [low, high] = max(a, negate(a));
  return [Math.max(low, 0), high];
}

function remainder(a: Interval, b: Interval): Interval {
  const quotient = divide(a, b);
  if (!isFiniteInterval(quotient)) return UNKNOWN;
  const wraps = Math.trunc(quotient[0]);
  if (wraps === Math.trunc(quotient[1])) return add(a, multiply(b, exactly(-wraps)));
  const most = abs(b)[1];
  return [a[0] < 0 ? -most : 0, a[1] > 0 ? most : 0];
}

function power(a: Interval, b: Interval): Interval {
  const corners = atCorners((x, y) => x ** y)(a, b);
  if (a[0] > 0 || (a[0] === 0 && b[0] >= 0)) return corners;
  if (b[0] !== b[1] || !Number.isInteger(b[0])) return UNKNOWN;
  // A whole power of a negative number is a number too, and turns only at 0.
  if (a[1] < 0 || b[0] === 0) return corners;
  return b[0] > 0 ? spanOf([...corners, 0]) : UNKNOWN;
}

type Bound = (...operands: Interval[]) => Interval;

const BOUNDS: Record<OperationName | 'field', Bound> = {
  '+': add,
  '-': (a, b) => add(a, negate(b)),
  '*': multiply,
  '/': divide,
  '%': remainder,
  negate,
  '<': less,
  '>': (a, b) => less(b, a),
  '<=': (a, b) => not(less(b, a)),
  '>=': (a, b) => not(less(a, b)),
  '==': equal,
  '!=': (a, b) => not(equal(a, b)),
  and: min,
  or: max,
  not,
  min,
  max,
  abs,
  clamp: (a, low, high) => min(max(a, low), high),
  lerp: (a, b, amount) => add(a, multiply(add(b, negate(a)), amount)),
  floor: ([low, high]) => [Math.floor(low), Math.floor(high)],
  round: ([low, high]) => [Math.round(low), Math.round(high)],
  sqrt: ([low, high]) => [Math.sqrt(low), Math.sqrt(high)],
  pow: power,
  if: (_, a, b) => spanOf([...a, ...b]),
  // These take vectors, refs or lists. bounds.ts has theirs.
  field: () => UNKNOWN,
  length: () => UNKNOWN,
  dot: () => UNKNOWN,
  normalize: () => UNKNOWN,
  distance: () => UNKNOWN,
  has: () => EITHER,
  count: () => UNKNOWN,
};

export const COMPARISONS: OperationName[] = ['<', '>', '<=', '>=', '==', '!='];

/** Encloses every result of an operation on values from the given intervals. */
export function boundOperation(operation: keyof typeof BOUNDS, operands: Interval[]): Interval {
  // The choice that is not taken may be anything.
  const [test, ifSo, ifNot] = operands;
  if (operation === 'if' && test![0] === test![1]) return test![0] === 1 ? ifSo! : ifNot!;
  // An exactly known infinity, such as the distance to nowhere, still compares reliably.
  const mayBeNaN = operands.some(([low, high]) => low !== high && !isFiniteInterval([low, high]));
  if (mayBeNaN) return COMPARISONS.some((each) => each === operation) ? EITHER : UNKNOWN;
  const result = BOUNDS[operation](...operands);
  return isFiniteInterval(result) ? result : UNKNOWN;
}
