/** What a percentage in a formula stands for: a share of the range of the key that it stands with. */
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import type { Token } from '../../../runtime/brain/expressions/tokens.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { rangeOf } from '../../../runtime/brain/format/values.js';
import { SHARE, shareOf, type Range } from '../../ui/units.js';
import { keyAt, openCalls, VECTOR_PART } from './formula-keys.js';

const JOINS = ['and', 'or', '&&', '||'];
/** These leave a value in its key's units. */
const KEEPING_UNITS = ['min', 'max', 'clamp', 'abs', 'floor', 'round', 'if'];
/** These give seconds or a count, whatever they are given. */
const WITHOUT_RANGE = ['since', 'sinceAction', 'claims'];

function endsValue(token: Token | undefined): boolean {
  return token !== undefined && (token.kind !== 'symbol' || [')', '%'].includes(token.text));
}

/** A `%` with a value after it gives the remainder. */
export function isPercentage(tokens: Token[], index: number): boolean {
  const [number, sign, next] = tokens.slice(index, index + 3);
  const startsValue = next?.kind === 'symbol' ? next.text === '(' : next?.kind !== 'end';
  return number?.kind === 'number' && sign?.text === '%' && !startsValue;
}

function isInChoice(tokens: Token[], index: number): boolean {
  return openCalls(tokens, index).some((at) => tokens[at]!.text === 'if');
}

/** The part that holds a token, between `and` and `or`, or the commas of an `if` or a `count`. */
function clauseAround(tokens: Token[], index: number): Token[] {
  const partsCall = (at: number): boolean =>
    ['if', 'count'].includes(tokens[openCalls(tokens, at)[0] ?? -1]?.text ?? '');
  const joins = (token: Token): boolean =>
    token.kind === 'symbol' &&
    (JOINS.includes(token.text) || (token.text === ',' && partsCall(tokens.indexOf(token))));
  const start = tokens.slice(0, index).findLastIndex(joins) + 1;
  const length = tokens.slice(start).findIndex(joins);
  return tokens.slice(start, length < 0 ? undefined : start + length);
}

/** Nothing for a key whose starting value shows that it does not run from 0 to 1. */
function knownRange(key: KeyDefinition | undefined): Range | undefined {
  if (key?.type !== 'number' || key === VECTOR_PART) return undefined;
  const range = rangeOf(key);
  return key.max === undefined && Number(key.default) > range[1] ? undefined : range;
}

/**
 * The number for the percentage at an index, or nothing where that is not clear. `target` is the
 * key that takes the formula's value.
 */
export function percentageValue(
  tokens: Token[],
  index: number,
  scope: Scope,
  target?: KeyDefinition,
): number | undefined {
  const percent = Number(tokens[index]!.text);
  const [before, after] = [tokens[index - 1]?.text, tokens[index + 2]?.text];
  const clause = clauseAround(tokens, index);
  const isFactor = [before, after].some((text) => text === '*' || text === '/');
  const isRatio = clause.some(({ text }, at) => text === '/' && clause[at + 1]?.kind === 'name');
  if (isFactor || (isRatio && !target)) return shareOf(SHARE, percent);

  if (clause.some(({ text }, at) => WITHOUT_RANGE.includes(text) && clause[at + 1]?.text === '('))
    return undefined;
  const named = clause.flatMap(({ kind, text }, at) => {
    if (kind !== 'name' || ['(', '.'].includes(clause[at + 1]?.text ?? '')) return [];
    const key = keyAt(tokens, tokens.indexOf(clause[at]!), scope);
    const isAnswer = key
      ? key.type === 'boolean' || key.type === 'event'
      : ['yes', 'no'].includes(text);
    return isAnswer ? [] : [key];
  });
  const ranges = [...named, ...(target?.type === 'number' ? [target] : [])].map(knownRange);
  // A choice of an `if` may be compared with any key, outside it.
  if (ranges.length === 0 && isInChoice(tokens, index)) return undefined;
  const [low, high] = ranges[0] ?? SHARE;
  if (!ranges.every((range) => range?.[0] === low && range[1] === high)) return undefined;
  if (low === 0 && high === 1) return shareOf(SHARE, percent);

  const changesUnits = clause.some(
    ({ kind, text }, at) =>
      (kind === 'symbol' && ['*', '/'].includes(text)) ||
      (kind === 'name' && clause[at + 1]?.text === '(' && !KEEPING_UNITS.includes(text)),
  );
  if (changesUnits) return undefined;
  const hasSign = before === '+' || before === '-';
  const isAdded = hasSign ? endsValue(tokens[index - 2]) : after === '+';
  if (low === 0 || isAdded) return shareOf([0, high - low], percent);
  // Where the range does not start at 0, a place in it and a distance along it differ.
  const mayBeDistance =
    hasSign || new Set(named).size > 1 || clause.some(({ text }) => text === 'abs');
  return mayBeDistance ? undefined : shareOf([low, high], percent);
}
