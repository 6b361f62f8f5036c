/** Finds tests whose answer never changes while each key stays within its declared range. */
import type { KeyDefinition } from '../../brain/definition.js';
import { compileExpression, type Expression, type Scope } from '../../brain/expressions/compile.js';
import { tokenize } from '../../brain/expressions/tokens.js';
import type { Path } from '../../brain/problems.js';
import { boundOperation, COMPARISONS, exactly, type Interval } from '../interval.js';
import { warning, type Finding, type Remedy } from './warning.js';

/** Stands for no limit. It is finite, and so is its square, which keeps the bounds sharp. */
const FAR = 1e150;
const BESIDE = 1e-9;
const MOST_CASES = 512;

type Ranges = ReadonlyMap<KeyDefinition, Interval>;

/** A starting value outside the range, such as -1 for "none yet", widens it. */
function declaredRange({ type, min = -FAR, max = FAR, default: start }: KeyDefinition): Interval {
  if (type === 'boolean') return [0, 1];
  return typeof start === 'number' ? [Math.min(min, start), Math.max(max, start)] : [min, max];
}

function partsOf(expression: Expression): Expression[] {
  return [expression, ...(expression.operands ?? []).flatMap(partsOf)];
}

function bound(
  { type, literal, definition, operation, operands = [] }: Expression,
  ranges: Ranges,
): Interval {
  const isNumeric = (kind: string): boolean => kind === 'number' || kind === 'boolean';
  if (literal !== undefined) return exactly(Number(literal));
  if (definition) return ranges.get(definition) ?? declaredRange(definition);
  if (operation && operands.every((operand) => isNumeric(operand.type)))
    return boundOperation(
      operation,
      operands.map((operand) => bound(operand, ranges)),
    );
  // What is left is the clock, a distance, a count, or a test on text.
  return [0, type === 'boolean' ? 1 : FAR];
}

/** Cuts a key's range at the numbers in the test, so that `x < 1 and x > 2` is seen through. */
function piecesOf(key: KeyDefinition, cuts: number[]): Interval[] {
  if (key.type === 'boolean') return [exactly(0), exactly(1)];
  const [low, high] = declaredRange(key);
  const edges = [...new Set([low, ...cuts.filter((cut) => cut > low && cut < high), high])];
  const gap = (edge: number): number => BESIDE * Math.max(Math.abs(edge), BESIDE);
  const between = edges
    .slice(1)
    .map((to, index): Interval => [edges[index]! + gap(edges[index]!), to - gap(to)]);
  return [...edges.map(exactly), ...between]
    .map(([from, to]): Interval => (key.integer ? [Math.ceil(from), Math.floor(to)] : [from, to]))
    .filter(([from, to]) => from <= to);
}

function constantAnswer(test: Expression): boolean | undefined {
  const parts = partsOf(test);
  const cuts = parts
    .flatMap(({ literal }) => (typeof literal === 'number' ? [literal, -literal] : []))
    .sort((a, b) => a - b);
  const splits: [KeyDefinition, Interval[]][] = [];
  let cases = 1;
  for (const key of new Set(parts.map(({ definition }) => definition))) {
    const pieces = key?.type === 'number' || key?.type === 'boolean' ? piecesOf(key, cuts) : [];
    if (!key || pieces.length === 0 || cases * pieces.length > MOST_CASES) continue;
    cases *= pieces.length;
    splits.push([key, pieces]);
  }
  const answers = new Set<number>();
  // Stops as soon as both answers have been seen, which for an ordinary test is soon.
  function explore(ranges: Ranges): void {
    const [low, high] = bound(test, ranges);
    const [key, pieces = []] = splits[ranges.size] ?? [];
    if (low === high || !key) return void answers.add(low).add(high);
    for (const piece of pieces) if (answers.size < 2) explore(new Map(ranges).set(key, piece));
  }
  explore(new Map());
  return answers.size === 1 ? answers.has(1) : undefined;
}

/** The key and the number of a comparison such as `health <= 25`, if the key never gets there. */
function outOfRange({
  operation,
  operands = [],
}: Expression): { key: KeyDefinition; limit: number } | undefined {
  const key = operands.find(({ definition }) => definition?.type === 'number')?.definition;
  const limit = operands.find(({ literal }) => literal !== undefined)?.literal;
  if (!operation || !COMPARISONS.includes(operation) || !key || typeof limit !== 'number')
    return undefined;
  const [low, high] = declaredRange(key);
  return limit < low || limit > high ? { key, limit } : undefined;
}

function describeRanges(expression: Expression, { keys, record = {} }: Scope): string {
  const read = partsOf(expression).map(({ definition }) => definition);
  const named = [
    ...[...keys].map(([name, { definition }]) => [name, definition] as const),
    ...Object.entries(record).map(([name, definition]) => [`it.${name}`, definition] as const),
  ];
  const ranges = named.flatMap(([name, key]) => {
    const { min, max } = key;
    if (!read.includes(key) || (min ?? max) === undefined) return [];
    if (min === undefined) return `${name} is at most ${max}`;
    return max === undefined ? `${name} is at least ${min}` : `${name} runs from ${min} to ${max}`;
  });
  return ranges.length > 0 ? `, as ${ranges.join(' and ')}` : '';
}

/** 25 against a key that runs from 0 to 1 was most likely meant as 25%. */
function asPercentage(
  source: string,
  part: Expression | undefined,
  path: Path,
): Remedy | undefined {
  const { key, limit = 0 } = (part && outOfRange(part)) ?? {};
  const found = tokenize(source).filter(
    ({ kind, text }) => kind === 'number' && Number(text) === limit,
  );
  if (key?.max !== 1 || key.integer || limit < 2 || limit > 100 || found.length !== 1)
    return undefined;
  const { start, text } = found[0]!;
  const fraction = Number((limit / 100).toPrecision(15));
  const value = `${source.slice(0, start)}${fraction}${source.slice(start + text.length)}`;
  return { title: `Use ${fraction}`, path, value };
}

export function constantTestWarnings(
  source: string | undefined,
  scope: Scope,
  path: Path,
): Finding[] {
  if (source === undefined) return [];
  let test: Expression;
  try {
    test = compileExpression(source, scope, 'boolean');
  } catch {
    // The compiler reports it as an error.
    return [];
  }
  const strayPart = partsOf(test).find(outOfRange);
  const remedy = asPercentage(source, strayPart, path);
  const answer = constantAnswer(test);
  if (answer !== undefined)
    return [
      warning(`"${source}" is always ${answer}${describeRanges(test, scope)}.`, path, remedy),
    ];
  if (!strayPart) return [];
  const message = `The comparison with ${outOfRange(strayPart)!.limit} is always ${constantAnswer(strayPart)}${describeRanges(strayPart, scope)}.`;
  return [warning(message, path, remedy)];
}
