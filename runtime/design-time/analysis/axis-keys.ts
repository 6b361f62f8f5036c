/** A range and a starting value for what has none of its own, from the way that formulas read it. */
import type { Syntax } from '../../brain/expressions/parse.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { rangeOf } from '../../brain/format/values.js';
import { isTime } from '../../link/terms.js';
import { boundOperation, COMPARISONS, exactly } from './interval.js';
import type { KeyDefinitions, Part } from './stand-ins.js';

export interface Reading extends Part {
  /** Of the curve whose input has it. Missing in a test. */
  curve?: { range: [number, number] | undefined };
}

const USUAL_SECONDS = 10;
const USUAL_COUNT = 5;

function constantIn(syntax: Syntax | undefined, keys: KeyDefinitions): number | undefined {
  const value =
    syntax?.kind === 'literal'
      ? syntax.value
      : syntax?.kind === 'name' && own(keys, syntax.name)?.default;
  return typeof value === 'number' ? value : undefined;
}

/** The operator that it stands beside, and the number on the other side. */
function neighbourOf(
  { syntax, parent }: Reading,
  keys: KeyDefinitions,
): { operator: string; value: number; isLeft: boolean } | undefined {
  if (parent?.kind !== 'operator') return undefined;
  const isLeft = parent.operands[0] === syntax;
  const value = constantIn(parent.operands[isLeft ? 1 : 0], keys);
  return value === undefined ? undefined : { operator: parent.name, value, isLeft };
}

/** The inputs that the chart must reach to show this use. */
function marksOf(reading: Reading, keys: KeyDefinitions): number[] {
  const ends = reading.curve && (reading.curve.range ?? [0, 1]);
  if (!reading.parent) return ends ?? [];
  const { operator, value = 0, isLeft } = neighbourOf(reading, keys) ?? {};
  if (operator === '/' && isLeft) return (ends ?? [0, 1]).map((end) => end * value);
  return COMPARISONS.some((each) => each === operator) ? [2 * value] : [];
}

function rangeFor(key: KeyDefinition, readings: Reading[], keys: KeyDefinitions): [number, number] {
  const { syntax } = readings[0]!;
  const isCall = syntax.kind === 'call';
  const start = !isCall && typeof key.default === 'number' ? [key.default] : [];
  const marks = readings.flatMap((each) => marksOf(each, keys)).filter(Number.isFinite);
  const low = key.min ?? (isCall ? 0 : [...marks, ...start].reduce((a, b) => Math.min(a, b), 0));
  const high = [...marks, ...start].reduce((a, b) => Math.max(a, b), low);
  if (!isCall)
    return [low, marks.length > 0 && high > low ? high : Math.max(high, rangeOf(key)[1])];
  if (!isTime(syntax)) return [0, high > 0 ? Math.max(Math.ceil(high), 2) : USUAL_COUNT];
  // From 0 to 1 would read as a percentage.
  return [0, high === 1 ? 2 : high || USUAL_SECONDS];
}

function passes(test: Reading, value: number | boolean, keys: KeyDefinitions): boolean {
  if (typeof value === 'boolean') return value !== test.isNegated;
  const neighbour = neighbourOf(test, keys);
  const operator = COMPARISONS.find((each) => each === neighbour?.operator);
  if (!neighbour || !operator) return true;
  const sides = neighbour.isLeft ? [value, neighbour.value] : [neighbour.value, value];
  return (boundOperation(operator, sides.map(exactly))[0] === 1) !== test.isNegated;
}

/** The likeliest first. A curve is seldom 0 in its middle. */
function startsFor(key: KeyDefinition, readings: Reading[]): (number | boolean)[] {
  if (key.type === 'boolean') return [true, false];
  const { syntax } = readings[0]!;
  const [low, high] = rangeOf(key);
  const middle = key.integer ? Math.round((low + high) / 2) : (low + high) / 2;
  if (syntax.kind === 'call' && syntax.name === 'claims') return [0, middle, high];
  if (readings.some(({ curve }) => curve)) return [middle, high, low];
  return isTime(syntax) ? [high, low] : [key.integer ? 1 : middle, high, low];
}

/**
 * `readings` are all its uses, and there is at least one. What the designer declared stays. Else it
 * starts at the value that opens most of the gates, so that the chart has lines to show.
 */
export function axisKey(
  key: KeyDefinition,
  readings: Reading[],
  keys: KeyDefinitions,
): KeyDefinition {
  if (key.type !== 'number' && key.type !== 'boolean') return key;
  const axis = { ...key };
  if (key.type === 'number' && key.max === undefined)
    [axis.min, axis.max] = rangeFor(key, readings, keys);
  const { syntax } = readings[0]!;
  if (syntax.kind === 'name' || (syntax.kind === 'field' && key.default !== undefined)) return axis;
  const tests = readings.filter(({ curve }) => !curve);
  const opened = (value: number | boolean): number =>
    tests.filter((test) => passes(test, value, keys)).length;
  axis.default = startsFor(axis, readings).reduce((best, value) =>
    opened(value) > opened(best) ? value : best,
  );
  return axis;
}
