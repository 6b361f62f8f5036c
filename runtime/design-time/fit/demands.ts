/** What an example asks of the scores: a list of leads that one score must have over another. */
import { TIE } from '../../brain/scoring/ranking.js';
import { wantedBy, type Example } from './examples.js';
import type { Window } from './windows.js';

/** A winner leads by this much, and by this share of the two scores besides. */
export const MARGIN = 0.005;
/** The shares of the margin that are settled for, in turn. */
export const LEVELS = [1, 0.3, 0.05, 0];
/** The search aims this far past a margin, so that it arrives. */
const OVERSHOOT = 0.002;
/** Per range of the key, how fast two lines must part. */
const PARTING = 0.02;

export interface Lead {
  ahead: Float64Array;
  behind: Float64Array;
  situation: number;
  margin: number;
  /** What it takes to win with no margin, as ties go to the earlier option. */
  least: number;
  overshoot: number;
  /** At a crossover, the situation just past it. A step that is put there makes the switch. */
  jumpAt?: number;
  /** It is no part of passing. */
  isOnlyMargin?: boolean;
}

export interface Demand {
  example: Example;
  /** It is met by all the leads of any one way whose level is at least its own. */
  ways: { leads: Lead[]; level: number }[];
  level: number;
  /** Grows while it stays unmet. */
  weight: number;
  mostOvershoot: number;
}

/** At least 0 if it holds. It is relative, or shrinking every score would seem to help. */
export function surplus(lead: Lead, level: number): number {
  if (level === 0 && lead.isOnlyMargin) return 1;
  const a = lead.ahead[lead.situation]!;
  const b = lead.behind[lead.situation]!;
  const both = Math.abs(a) + Math.abs(b);
  return (a - b - lead.least - level * lead.margin * (1 + both)) / (0.2 + both);
}

/** `scores` has a list for each option, in which the example's situations start at `first`. */
export function demandOf(example: Example, scores: Float64Array[], first: number): Demand {
  const { options, minScore } = example.compiled;
  const bar = new Float64Array(first + example.readings.length).fill(minScore);
  const [below = -1, above = -1] = wantedBy(example).map((id) =>
    options.findIndex((option) => option.id === id),
  );

  /** At a crossover, `close` is the other side, which it has to lead by `little` only. */
  function wins(winner: number, place: number, close?: number, little?: Partial<Lead>): Lead[] {
    const usual = { situation: first + place, margin: MARGIN, least: 0, overshoot: OVERSHOOT };
    const rank = options[winner]?.rank ?? -Infinity;
    const isByBar = close !== undefined && options[close]?.rank !== rank;
    const leads = options.flatMap((rival, index): Lead[] => {
      if (index === winner || rival.rank < rank) return [];
      const lead = { ...usual, behind: scores[index]!, ...(index === close && little) };
      if (rival.rank === rank)
        return [{ ...lead, ahead: scores[winner]!, least: index < winner ? 2 * TIE : -TIE / 2 }];
      // No score is below 0, so there is no room for a margin under that.
      return [{ ...lead, ahead: bar, margin: Math.min(lead.margin, Math.max(0, minScore) / 4) }];
    });
    if (winner < 0) return leads;
    const counts = { ...usual, ahead: scores[winner]!, behind: bar, least: 1e-300 };
    return [...leads, { ...counts, ...(isByBar && little) }];
  }

  function across({ ends, width, flanks }: Window): Lead[] {
    const little = width && {
      margin: flanks ? 0 : (PARTING * width) / 2,
      overshoot: Math.min(OVERSHOOT, width),
    };
    const parted = { margin: PARTING / 200, overshoot: PARTING / 200, isOnlyMargin: true };
    const sides = (at: number[], lead?: Partial<Lead>): Lead[] => [
      ...wins(below, at[0]!, above, lead),
      ...wins(above, at[1]!, below, lead),
    ];
    return [
      ...sides(ends, little || undefined).map((lead) => ({ ...lead, jumpAt: first + ends[1] })),
      ...(flanks ? sides(flanks, parted).filter(({ isOnlyMargin }) => isOnlyMargin) : []),
    ];
  }

  const ways = example.windows?.map((each) => ({ leads: across(each), level: each.level }));
  return {
    example,
    ways: ways ?? [{ leads: wins(below, 0), level: 1 }],
    level: 1,
    weight: 1,
    mostOvershoot: Infinity,
  };
}

function shortfallOf(leads: Lead[], { level, mostOvershoot }: Demand): number {
  let sum = 0;
  for (const lead of leads) {
    const lack = Math.min(lead.overshoot, mostOvershoot) - surplus(lead, level);
    if (lack > 0) sum += lack * lack;
  }
  return sum;
}

/** The leads of the way that is nearest to holding. */
export function nearestWay(demand: Demand): Lead[] {
  const { ways, level } = demand;
  if (ways.length === 1) return ways[0]!.leads;
  let [nearest, least] = [[] as Lead[], Infinity];
  for (const way of ways) {
    const shortfall = way.level < level ? Infinity : shortfallOf(way.leads, demand);
    if (shortfall < least) [nearest, least] = [way.leads, shortfall];
    if (least === 0) break;
  }
  return nearest;
}

export function shortfall(demand: Demand): number {
  return shortfallOf(nearestWay(demand), demand);
}

export function isMet({ ways, level: asked }: Demand, level = asked): boolean {
  return ways.some(
    (way) => way.level >= level && way.leads.every((lead) => surplus(lead, level) >= 0),
  );
}
