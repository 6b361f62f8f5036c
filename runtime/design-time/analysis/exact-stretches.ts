/** Cuts a key's range wherever an answer changes, down to two neighbouring numbers. */

/** What holds at the low end of a stretch, and whether bounds prove it for the rest. */
export interface Probe {
  /** Equal for equal answers. */
  identity: string;
  isSettled: boolean;
  /** A number at which it is likely to change. */
  hint?: number | undefined;
  /** What it took, in nodes ticked. */
  work: number;
}

/** Both ends belong to it. */
export interface Cell<P> {
  first: number;
  last: number;
  probe: P;
}

/** With more open stretches than this, bounds are given up for samples. */
const MOST_OPEN = 512;
const MOST_WORK = 1_000_000;

/** Nearer to 0 than this, quotients overflow and products vanish, so only a stretch's ends are compared. */
export const TINY = 1e-100;

/** Of the range. */
const FINE = 2 ** -20;

const float = new Float64Array(1);
const bits = new BigInt64Array(float.buffer);

function nextFloat(value: number, step: number): number {
  if (value === 0) return step * Number.MIN_VALUE;
  float[0] = value;
  bits[0]! += BigInt(step * Math.sign(value));
  return float[0] + 0;
}

/** Numbers crowd round 0, so that halving by distance would take a thousand steps to get there. */
function medianOf(first: number, last: number): number {
  if (first < 0 && last >= 0) return -Number.MIN_VALUE;
  const root = Math.sqrt(Math.abs(first)) * Math.sqrt(Math.abs(last));
  return last / first > 2 || first / last > 2 ? Math.sign(first) * root : first / 2 + last / 2;
}

/**
 * The cells are in order, and leave no number out. `isSampled` if a thin stretch may hide in one.
 * Nothing if it takes too much work.
 */
export function exactStretches<P extends Probe>(
  [low, high]: readonly [number, number],
  isInteger: boolean,
  probeOf: (first: number, last: number) => P,
): { cells: Cell<P>[]; isSampled: boolean } | undefined {
  const beside = (value: number, step: number): number =>
    isInteger && Number.isSafeInteger(value) ? value + step : nextFloat(value, step);
  let work = 0;
  function cell(first: number, last: number): Cell<P> {
    const probe = probeOf(first, last);
    work += probe.work;
    return { first, last, probe };
  }

  function halves({ first, last }: Cell<P>): [number, number][] {
    const half =
      isInteger || last - first > (high - low) * FINE
        ? first / 2 + last / 2
        : medianOf(first, last);
    const middle = isInteger ? Math.floor(half) : half;
    const end = middle >= first && middle < last ? middle : first;
    return [
      [first, end],
      [beside(end, 1), last],
    ];
  }

  function pieces(open: Cell<P>): [number, number][] {
    const { first, last, probe } = open;
    const at = isInteger ? Math.round(probe.hint ?? NaN) + 0 : (probe.hint ?? NaN);
    if (!(at >= first && at <= last)) return halves(open);
    const three: [number, number][] = [
      [first, beside(at, -1)],
      [at, at],
      [beside(at, 1), last],
    ];
    return three.filter(([from, to]) => from <= to);
  }

  const cells: Cell<P>[] = [];
  const start = isInteger ? Math.ceil(low) : low;
  let open = [cell(start, Math.max(start, isInteger ? Math.floor(high) : high))];
  /** Only their ends are compared. */
  const loose: Cell<P>[] = [];
  let isSampled = false;
  while (open.length > 0) {
    if (work > MOST_WORK) return undefined;
    const isCrowded = open.length > MOST_OPEN;
    open = open.flatMap((each) => {
      const { first, last, probe } = each;
      const isTiny = (first > 0 && last < TINY) || (last < 0 && first > -TINY);
      const isGivenUp = isCrowded && last - first <= (high - low) / MOST_OPEN;
      if (probe.isSettled || first === last) cells.push(each);
      else if (isTiny || isGivenUp) {
        loose.push(each);
        isSampled ||= !isTiny;
      } else return pieces(each).map(([from, to]) => cell(from, to));
      return [];
    });
  }

  const point = (at: number): P => cell(at, at).probe;
  function bisect(each: Cell<P>, atEnd: P): void {
    if (each.probe.identity === atEnd.identity || work > MOST_WORK) {
      cells.push(each);
      return;
    }
    const [[first, end], [next, last]] = halves(each) as [[number, number], [number, number]];
    bisect({ first, last: end, probe: each.probe }, point(end));
    bisect({ first: next, last, probe: point(next) }, atEnd);
  }
  for (const each of loose) bisect(each, point(each.last));
  if (work > MOST_WORK) return undefined;
  return { cells: cells.sort((a, b) => a.first - b.first), isSampled };
}
