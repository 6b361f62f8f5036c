/** What is worth telling a designer about a decision. */
import { findCrossovers, type Crossover, type Region } from './crossovers.js';
import { chancesToWin, weightForShare, type WinSearch } from './losers.js';
import { leversOf, type Lever } from './sensitivity.js';
import { inputsOfSubject, sweepOf, type Study } from './study.js';
import type { Sweep } from './sweep.js';

/** A region narrower than this share of the range is likely crossed within a tick. */
const SLIVER_SHARE = 0.01;
const MOST_LEVERED = 12;
/** Each one's search scores every option thousands of times. */
export const MOST_SEARCHED = 12;

export interface Flip {
  key: string;
  value: boolean;
  regions: Region[];
}

export interface Findings {
  losers: {
    option: string;
    here: WinSearch;
    anywhere: WinSearch;
    /** The least weight wins only a sliver. This one wins a tenth of the range. */
    weightForTenth: number | undefined;
  }[];
  /** Further options that never win along the input, and were not looked into. */
  otherLosers: string[];
  gaps: Region[];
  slivers: Region[];
  levers: { crossover: Crossover; lever: Lever | undefined }[];
  flips: Flip[];
}

/** The winners with each yes-or-no input the other way round. */
export function findFlips(study: Study): Flip[] {
  const sweep = sweepOf(study);
  return inputsOfSubject(study).flatMap((key) => {
    if (study.blackboard[key]!.type !== 'boolean') return [];
    const value = !sweep.state.get(key);
    sweep.state.set(key, value);
    const { regions } = findCrossovers(sweep);
    sweep.state.set(key, !value);
    return { key, value, regions };
  });
}

export function oddRegions(sweep: Sweep, regions: Region[]): Pick<Findings, 'gaps' | 'slivers'> {
  const thinnest = sweep.isInteger ? 0 : (sweep.range[1] - sweep.range[0]) * SLIVER_SHARE;
  return {
    gaps: regions.filter(({ winner }) => winner === null),
    slivers: regions.filter(({ from, to, winner }) => winner !== null && to - from < thinnest),
  };
}

export function findFindings(study: Study): Findings {
  const sweep = sweepOf(study);
  const { regions, crossovers, neverWins } = findCrossovers(sweep);
  return {
    losers: neverWins.slice(0, MOST_SEARCHED).map((option) => ({
      option,
      here: chancesToWin(study, option, [study.input]),
      anywhere: chancesToWin(study, option),
      weightForTenth: weightForShare(study, option, 0.1),
    })),
    otherLosers: neverWins.slice(MOST_SEARCHED),
    ...oddRegions(sweep, regions),
    levers: crossovers
      .slice(0, MOST_LEVERED)
      .map((crossover) => ({ crossover, lever: leversOf(study, crossover)[0] })),
    flips: findFlips(study),
  };
}
