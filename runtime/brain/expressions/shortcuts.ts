/** The commonest formulas, in forms that need no chain of calls and box no numbers. */
import { own } from '../format/own.js';
import type { Span } from '../state/sleep.js';
import type { Expression } from './expression.js';

const float = new Float64Array(1);
const bits = new BigInt64Array(float.buffer);

/** The nearest number above or below one that is 0 or more. */
function beside(number: number, step: 1 | -1): number {
  if (number === 0) return step * Number.MIN_VALUE;
  float[0] = number;
  bits[0]! += BigInt(step);
  return float[0];
}

const SPANS: Record<string, (limit: number) => [low: number, high: number]> = {
  '<': (limit) => [-Infinity, beside(limit, -1)],
  '<=': (limit) => [-Infinity, limit],
  '>': (limit) => [beside(limit, 1), Infinity],
  '>=': (limit) => [limit, Infinity],
  '==': (limit) => [limit, limit],
};

/** For a test that is a yes-or-no key, its opposite, or a key against a number. */
export function spanOf({
  key,
  operation = 'field',
  operands = [],
}: Omit<Expression, 'evaluate'>): Span | undefined {
  const [left, right] = operands;
  const cell = (key ?? left?.key)?.stored?.cell;
  if (cell === undefined) return undefined;
  if (key || operation === 'not') return { cell, low: Number(!!key), high: Number(!!key) };
  const ends = typeof right?.literal === 'number' && own(SPANS, operation)?.(right.literal);
  return ends ? { cell, low: ends[0], high: ends[1] } : undefined;
}

export function shortcut(
  expression: Omit<Expression, 'evaluate'>,
): Expression['evaluate'] | undefined {
  const span = spanOf(expression);
  if (!span) return undefined;
  const { cell, low, high } = span;
  return ({ cells }) => cells[cell]! >= low && cells[cell]! <= high;
}
