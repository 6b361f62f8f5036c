import { NONE } from '../../brain/scoring/ranking.js';
import { Contest } from './contest.js';
import { findStretches, SLIVER, type WinnerSpan } from './regions.js';
import { sampleStretches } from './sampling.js';
import type { Sweep } from './sweep.js';

/** Positions are in the key's own units. `null` means that no option wins. */
export interface Region {
  from: number;
  to: number;
  winner: string | null;
}

export interface Crossover {
  at: number;
  below: string | null;
  above: string | null;
}

export interface Crossovers {
  /** Without inertia, as are `crossovers` and `neverWins`. */
  regions: Region[];
  crossovers: Crossover[];
  neverWins: string[];
}

export function findCrossovers(sweep: Sweep): Crossovers {
  return crossoversOf(sweep, findStretches(sweep));
}

/** Quick enough for every frame of a drag, but blind to a region that lies between two samples. */
export function estimateCrossovers(sweep: Sweep): Crossovers {
  const contest = new Contest(sweep, NONE);
  return crossoversOf(
    sweep,
    sampleStretches(sweep, (position) => contest.winnerAt(position)),
  );
}

function crossoversOf({ decision }: Sweep, stretches: WinnerSpan[]): Crossovers {
  const regions = stretches.map((each) => ({
    ...each,
    winner: decision.optionId(each.winner),
  }));
  const winners = new Set(regions.map(({ winner }) => winner));
  return {
    regions,
    crossovers: regions.slice(1).map(({ from, winner }, index) => ({
      at: from,
      below: regions[index]!.winner,
      above: winner,
    })),
    neverWins: decision.options.map(({ id }) => id).filter((id) => !winners.has(id)),
  };
}

/** Turns the axis round, so that a falling sweep can be followed as a rising one. */
function mirrored(stretches: WinnerSpan[]): WinnerSpan[] {
  return stretches.map(({ from, to, winner }) => ({ from: -to, to: -from, winner })).reverse();
}

/** The switches as the input sweeps one way and the current option has the inertia. Ascending. */
export function findSwitches(sweep: Sweep, direction: 'rising' | 'falling'): Crossover[] {
  const { decision, range } = sweep;
  const isRising = direction === 'rising';
  const slack = (range[1] - range[0]) * SLIVER;
  const start = isRising ? range[0] : -range[1];
  let position = start;
  let current = new Contest(sweep, NONE).winnerAt(range[isRising ? 0 : 1]);

  // By the option that has the inertia, the stretches still ahead, the nearest last.
  const aheadOf = new Map<number, WinnerSpan[]>();
  function nextChange(): WinnerSpan | undefined {
    if (!aheadOf.has(current)) {
      const stretches = findStretches(sweep, current);
      aheadOf.set(current, (isRising ? stretches : mirrored(stretches)).reverse());
    }
    const ahead = aheadOf.get(current)!;
    const isPassed = ({ to, winner }: WinnerSpan): boolean =>
      to <= position + slack || winner === current;
    while (ahead.length > 0 && isPassed(ahead.at(-1)!)) ahead.pop();
    return ahead.at(-1);
  }

  const switches: Crossover[] = [];
  for (let next = nextChange(); next; next = nextChange()) {
    const [before, after] = [decision.optionId(current), decision.optionId(next.winner)];
    position = Math.max(next.from, position + slack);
    current = next.winner;
    // A choice that holds only at the very end of the range is no region to switch from.
    if (position === start + slack) continue;
    switches.push(
      isRising
        ? { at: position, below: before, above: after }
        : { at: 0 - position, below: after, above: before },
    );
  }
  return isRising ? switches : switches.reverse();
}

/** The regions that some switches cut a range into. */
export function regionsBetween(
  switches: Crossover[],
  [low, high]: readonly [number, number],
  only: string | null,
): Region[] {
  return [...switches, undefined].map((next, index) => ({
    from: switches[index - 1]?.at ?? low,
    to: next?.at ?? high,
    winner: next ? next.below : switches.length > 0 ? switches[index - 1]!.above : only,
  }));
}

/** Pairs each crossover of one list with that of the same two options in another, in their order. */
export function matchCrossovers(
  before: Crossover[],
  after: Crossover[],
): [Crossover | undefined, Crossover | undefined][] {
  const unmatched = new Set(after);
  const pairOf = ({ below, above }: Crossover): string => JSON.stringify([below, above]);
  // Backwards, so that the first of each pair is the one that pops.
  const byPair = new Map(after.map((each): [string, Crossover[]] => [pairOf(each), []]));
  for (const each of [...after].reverse()) byPair.get(pairOf(each))!.push(each);
  const pairs = before.map((old): [Crossover, Crossover | undefined] => {
    const match = byPair.get(pairOf(old))?.pop();
    unmatched.delete(match!);
    return [old, match];
  });
  return [...pairs, ...[...unmatched].map((added): [undefined, Crossover] => [undefined, added])];
}
