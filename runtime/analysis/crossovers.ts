import { findStretches, SLIVER, type Stretch } from './regions.js';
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
  const { decision } = sweep;
  const regions = findStretches(sweep).map((each) => ({
    ...each,
    winner: decision.optionId(each.winner),
  }));
  return {
    regions,
    crossovers: regions.slice(1).map(({ from, winner }, index) => ({
      at: from,
      below: regions[index]!.winner,
      above: winner,
    })),
    neverWins: decision.options
      .map(({ id }) => id)
      .filter((id) => !regions.some(({ winner }) => winner === id)),
  };
}

/** Turns the axis round, so that a falling sweep can be followed as a rising one. */
function mirrored(stretches: Stretch[]): Stretch[] {
  return stretches.map(({ from, to, winner }) => ({ from: -to, to: -from, winner })).reverse();
}

/** The switches as the input sweeps one way and the current option has the inertia. Ascending. */
export function findSwitches(sweep: Sweep, direction: 'rising' | 'falling'): Crossover[] {
  const { decision, range } = sweep;
  const isRising = direction === 'rising';
  const byHolder = new Map<number | undefined, Stretch[]>();
  const stretchesFor = (holder?: number): Stretch[] => {
    if (!byHolder.has(holder)) {
      const stretches = findStretches(sweep, holder);
      byHolder.set(holder, isRising ? stretches : mirrored(stretches));
    }
    return byHolder.get(holder)!;
  };

  const switches: Crossover[] = [];
  const slack = (range[1] - range[0]) * SLIVER;
  let { from: position, winner: current } = stretchesFor()[0]!;
  for (;;) {
    const next = stretchesFor(current).find(
      ({ to, winner }) => to > position + slack && winner !== current,
    );
    if (!next) return isRising ? switches : switches.reverse();
    position = Math.max(next.from, position + slack);
    const [before, after] = [decision.optionId(current), decision.optionId(next.winner)];
    switches.push(
      isRising
        ? { at: position, below: before, above: after }
        : { at: 0 - position, below: after, above: before },
    );
    current = next.winner;
  }
}
