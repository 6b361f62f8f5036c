/** The value of one number that puts a test's edge at a wanted place. */
import { uniqueBy } from 'remeda';
import { COMPARISONS } from './interval.js';
import { tidy } from './rounding.js';
import { homeId, leavesOf, valueOf, type NumberHome, type Term } from './test-terms.js';
import type { Edge } from './tree-sweep.js';

export interface EdgeNumber {
  home: NumberHome;
  value: number;
}

const ROUNDS = 60;

function sidesOf({ test }: Edge): Term[] {
  const part = test?.part;
  if (part?.is !== 'operation' || !COMPARISONS.some((each) => each === part.name)) return [];
  return leavesOf(part).some(({ is }) => is === 'opaque') ? [] : part.operands;
}

/** The likeliest first: the threshold before a factor of the key, and a number in a formula before a key's. */
export function numbersOf(edge: Edge): EdgeNumber[] {
  const all = sidesOf(edge).flatMap((side) => {
    const leaves = leavesOf(side);
    const isSwept = leaves.some(({ is }) => is === 'input');
    return leaves.flatMap((leaf) =>
      leaf.is === 'value' && leaf.home && typeof leaf.value === 'number'
        ? {
            home: leaf.home,
            value: leaf.value,
            rank: 2 * Number(isSwept) + Number(leaf.home.kind !== 'formula'),
          }
        : [],
    );
  });
  return uniqueBy(
    all.sort((a, b) => a.rank - b.rank),
    ({ home }) => homeId(home),
  ).map(({ home, value }) => ({ home, value }));
}

/** By secants, which take one step for a straight line. */
function rootOf(gap: (value: number) => number, start: number): number {
  let [before, now] = [start, start + Math.max(Math.abs(start) / 100, 1e-3)];
  for (let round = 0; round < ROUNDS && gap(now) !== 0 && gap(now) !== gap(before); round++) {
    let step = (gap(now) * (before - now)) / (gap(now) - gap(before));
    // A step that gets no nearer has overshot, as past the pole of a division.
    for (let cut = 0; cut < ROUNDS && !(Math.abs(gap(now + step)) < Math.abs(gap(now))); cut++)
      step /= 2;
    [before, now] = [now, now + step];
  }
  return now;
}

/** Nothing if no value is found at which the comparison turns at `goal` as it now does at the edge. */
export function solveEdge(
  edge: Edge,
  { home, value: start }: EdgeNumber,
  goal: number,
  { range: [low, high], isInteger }: { range: readonly [number, number]; isInteger: boolean },
): number | undefined {
  const [left, right] = sidesOf(edge) as [Term, Term];
  const id = homeId(home);
  const gap = (at: number, value: number): number =>
    Number(valueOf(left, at, { id, value })) - Number(valueOf(right, at, { id, value }));
  const step = isInteger ? 0.5 : Math.max(high - low, Math.abs(goal)) * 1e-9;
  const around = (at: number, value: number): string =>
    [at - step, at + step]
      .map((each) =>
        isInteger ? valueOf(edge.test!.part, each, { id, value }) : Math.sign(gap(each, value)),
      )
      .join();
  // On an integer key, the value that the number names stays on its side of the edge.
  const offsets = isInteger ? [-0.5, 0.5, 0] : [0];
  const kept = offsets.filter((offset) => gap(edge.at + offset, start) === 0);
  const roots = [...kept, ...[...offsets].reverse()].map((offset) =>
    rootOf((value) => gap(goal + offset, value), start),
  );
  return roots
    .filter(Number.isFinite)
    .map((root) => tidy(root, Math.max(Math.abs(root), Math.abs(start)) * 1e-12))
    .find((value) => around(goal, value) === around(edge.at, start));
}

/** The formula with one number changed, and the rest of its text as it was. */
export function withNumber(
  formula: string,
  { start, end }: { start: number; end: number },
  value: number,
): string {
  // A minus sign may have been all that parted the number from a word.
  const before = formula.slice(0, start).replace(/(?<=[\p{L}_])$/u, ' ');
  return before + String(value) + formula.slice(end);
}
