/** Finds again, in an edited list, the items that have no id to go by. */
import { isDeepEqual, isPlainObject } from 'remeda';
import { contentOf, idOf, pushTo } from '../conflicts/items.js';

/** What two items must have alike to be the same. Nothing says that it cannot tell. */
export type Mark<T> = (item: T) => string | undefined;

function placesOf(marks: (string | undefined)[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  marks.forEach((mark, index) => mark === undefined || pushTo(places, mark, index));
  return places;
}

export class Pairing<T> {
  /** By an item's place in the edited list, its place in the old one. */
  readonly olds = new Map<number, number>();
  private readonly taken = new Set<number>();

  constructor(
    private readonly before: readonly T[],
    private readonly after: readonly T[],
  ) {}

  /**
   * Pairs the items of a mark that each list has just once. Without `ifOnly`, those that repeat are
   * then told apart by their neighbours, by their places, and at last by their order.
   */
  byMark(mark: Mark<T>, ifOnly = false): this {
    if (this.taken.size === Math.min(this.before.length, this.after.length)) return this;
    const oldMarks = this.before.map((item, old) => (this.taken.has(old) ? undefined : mark(item)));
    const marks = this.after.map((item, index) => (this.olds.has(index) ? undefined : mark(item)));
    const pairIfAlike = (index: number, old: number): boolean => {
      const isAlike = marks[index] !== undefined && marks[index] === oldMarks[old];
      if (isAlike) {
        this.pair(index, old);
        marks[index] = oldMarks[old] = undefined;
      }
      return isAlike;
    };
    const pairInOrder = (isOnly: boolean): void => {
      const olds = placesOf(oldMarks);
      for (const [each, news] of placesOf(marks)) {
        const found = olds.get(each) ?? [];
        if (!isOnly || (found.length === 1 && news.length === 1))
          news.slice(0, found.length).forEach((index, rank) => pairIfAlike(index, found[rank]!));
      }
    };
    pairInOrder(true);
    if (ifOnly) return this;
    const ends: [number, number][] = [
      [-1, -1],
      [marks.length, oldMarks.length],
    ];
    for (const [index, old] of [...ends, ...this.olds])
      for (const way of [1, -1])
        for (let step = way; pairIfAlike(index + step, old + step);) step += way;
    if (marks.length === oldMarks.length)
      for (const index of marks.keys()) pairIfAlike(index, index);
    pairInOrder(false);
    return this;
  }

  /**
   * Pairs what stands in the place of something that has gone, and returns those old places. With
   * `ifEven`, only where as many have come as have gone.
   */
  byPlace(fits: (old: T, item: T) => boolean = () => true, ifEven = false): number[] {
    const paired: number[] = [];
    const isFree = (old: number): boolean => old < this.before.length && !this.taken.has(old);
    let [start, run]: [number, number[]] = [0, []];
    const pairRun = (): void => {
      const isEven = run.every((_, step) => isFree(start + step)) && !isFree(start + run.length);
      for (const index of ifEven && !isEven ? [] : run) {
        if (!isFree(start) || !fits(this.before[start]!, this.after[index]!)) continue;
        paired.push(start);
        this.pair(index, start++);
      }
    };
    for (const index of this.after.keys()) {
      const known = this.olds.get(index);
      if (known === undefined) run.push(index);
      else {
        pairRun();
        [start, run] = [known + 1, []];
      }
    }
    pairRun();
    return paired;
  }

  private pair(index: number, old: number): void {
    this.olds.set(index, old);
    this.taken.add(old);
  }
}

/** A wall that was moved keeps its size. */
function sizeOf({ from, to }: Record<string, unknown>): number[] | undefined {
  if (!Array.isArray(from) || !Array.isArray(to) || typeof from[0] !== 'number') return undefined;
  return [0, 1].map((axis) => Number(((to[axis] as number) - (from[axis] as number)).toFixed(6)));
}

const TELLING_FIELDS = [
  'position',
  'center',
  'from',
  'to',
  'x',
  'y',
  'when',
  'input',
  'tag',
  'tick',
  'radius',
  'changes',
];

/**
 * `doubted` has the old places of items that share nothing with what is in their place now. Those
 * may have been changed, or replaced.
 */
export function pairItems(
  before: readonly unknown[],
  after: readonly unknown[],
): { olds: Map<number, number>; doubted: number[] } {
  const field =
    (read: (item: Record<string, unknown>) => unknown): Mark<unknown> =>
    (item) => {
      const value = isPlainObject(item) ? read(item) : undefined;
      return value === undefined ? undefined : contentOf(value);
    };
  const pairing = new Pairing(before, after)
    .byMark(idOf)
    .byMark((item) => contentOf(isPlainObject(item) ? { ...item, id: undefined } : item));
  const marks = [
    field(({ from, to }) => from && to && [from, to]),
    ...TELLING_FIELDS.map((name) => field((item) => item[name])),
    field(sizeOf),
  ];
  const isSharing = (old: unknown, item: unknown): boolean =>
    marks.some((mark) => mark(old) !== undefined && isDeepEqual(mark(old), mark(item)));
  for (const mark of marks.slice(0, 3)) pairing.byMark(mark, true);
  pairing.byPlace(isSharing);
  const doubted = pairing.byPlace();
  const now = new Map([...pairing.olds].map(([index, old]) => [old, after[index]]));
  return {
    olds: pairing.olds,
    doubted: doubted.filter((old) => !isSharing(before[old], now.get(old))),
  };
}
