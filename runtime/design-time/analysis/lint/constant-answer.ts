/** Whether a test's answer can change while each key stays within its declared range. */
import type { Expression } from '../../../brain/expressions/expression.js';
import type { KeyDefinition } from '../../../brain/format/definition.js';
import { livesInCells } from '../../../brain/state/layout.js';
import { boundOperation, exactly, type Interval } from '../interval.js';

/** Stands for no limit. It is finite, and so is its square, which keeps the bounds sharp. */
const FAR = 1e150;
const BESIDE = 1e-9;
const MOST_CASES = 512;

type Ranges = ReadonlyMap<KeyDefinition, Interval>;

/** A starting value outside the range, such as -1 for "none yet", widens it. */
export function declaredRange({
  type,
  min = -FAR,
  max = FAR,
  default: start,
}: KeyDefinition): Interval {
  if (type === 'boolean' || type === 'event') return [0, 1];
  return typeof start === 'number' ? [Math.min(min, start), Math.max(max, start)] : [min, max];
}

export function partsOf(expression: Expression, parts: Expression[] = []): Expression[] {
  parts.push(expression);
  for (const operand of expression.operands ?? []) partsOf(operand, parts);
  return parts;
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
  if (operation === 'field' || operation === 'dot') return [-FAR, FAR];
  // What is left is a time, a distance, a count, or a test on text.
  return [0, type === 'boolean' ? 1 : FAR];
}

/**
 * Splits a key's range at the test's constants, so that `x < 1 and x > 2` is found to be always
 * false.
 */
function piecesOf(key: KeyDefinition, cuts: number[]): Interval[] {
  if (key.type !== 'number') return [exactly(0), exactly(1)];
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

export function constantAnswer(test: Expression): boolean | undefined {
  const parts = partsOf(test);
  const cuts = parts
    .flatMap(({ literal }) => (typeof literal === 'number' ? [literal, -literal] : []))
    .sort((a, b) => a - b);
  const splits: [KeyDefinition, Interval[]][] = [];
  let cases = 1;
  for (const key of new Set(parts.map(({ definition }) => definition))) {
    const pieces = key && livesInCells(key) ? piecesOf(key, cuts) : [];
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
