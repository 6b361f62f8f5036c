/** What some runs say about all the runs that a scene could have. */
import { lerp } from '../../brain/curves/math.js';
import { rounded } from '../analysis/rounding.js';
import { teamsOf, type SceneDefinition } from '../sandbox/format/scene.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { Outcome } from './referee.js';

export const MEASURES = ['wins', 'seconds', 'damageTaken', 'damageDealt'] as const;
export type MeasureName = (typeof MEASURES)[number];

export interface Measure {
  measure: MeasureName;
  /** Whose wins count. The player's by default. */
  team?: string;
}

/** A share of wins, or else a median, with its 95% interval. Infinity is past the end of the runs. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  runs: number;
  undecided: number;
}

const Z_95 = 1.96;

/** An undecided run is longer than any that was decided, and nothing else is known of its length. */
export function readingOf({ measure, team }: Measure, outcome: Outcome): number {
  const { decided, winners, seconds, player } = outcome;
  if (measure === 'seconds') return decided ? seconds : Infinity;
  if (measure !== 'wins') return player?.[measure] ?? 0;
  return Number(team === undefined ? player?.won === true : winners.includes(team));
}

export function quantile(sorted: number[], share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
  return above === Infinity ? above : lerp(below, above, place % 1);
}

/** Wilson's interval, with the continuity correction, without which it is too narrow near 0 and 1. */
function shareOf(readings: number[]): Pick<Estimate, 'value' | 'low' | 'high'> {
  const [runs, wins, square] = [readings.length, readings.filter(Boolean).length, Z_95 ** 2];
  function end(side: 1 | -1): number {
    const count = wins + side / 2;
    const reach = Z_95 * Math.sqrt((count * (runs - count)) / runs + square / 4);
    return (count + square / 2 + side * reach) / (runs + square);
  }
  return { value: wins / runs, low: wins === 0 ? 0 : end(-1), high: wins === runs ? 1 : end(1) };
}

/** The interval lies between two ranks, and so holds for any distribution. Under six runs have none. */
function medianOf(readings: number[]): Pick<Estimate, 'value' | 'low' | 'high'> {
  const [runs, sorted] = [readings.length, [...readings].sort((a, b) => a - b)];
  const rank = Math.floor((runs + 1 - Z_95 * Math.sqrt(runs)) / 2);
  return {
    value: quantile(sorted, 0.5),
    low: sorted[rank - 1] ?? 0,
    high: sorted[runs - rank] ?? Infinity,
  };
}

export function estimate(measure: Measure, outcomes: Outcome[]): Estimate {
  const readings = outcomes.map((outcome) => readingOf(measure, outcome));
  return {
    ...(measure.measure === 'wins' ? shareOf(readings) : medianOf(readings)),
    runs: outcomes.length,
    undecided: outcomes.filter(({ decided }) => !decided).length,
  };
}

/** Throws if the scene lacks whom it measures. */
export function checkMeasure({ measure, team }: Measure, scene: SceneDefinition): void {
  if (measure === 'wins' && team !== undefined) {
    if (!teamsOf(scene).includes(team)) throw new Error(unknownName('team', team, teamsOf(scene)));
  } else if (measure !== 'seconds' && !scene.player)
    throw new Error(
      `The scene has no player${measure === 'wins' ? ', so name the team that should win' : ''}.`,
    );
}

/** `limit` is the seconds that a run may last. */
export function showReading(measure: MeasureName, value: number, limit: number): string {
  if (measure === 'wins') return `${rounded(100 * value, 0)}%`;
  if (measure !== 'seconds') return value === Infinity ? 'any amount' : String(rounded(value, 1));
  return value === Infinity ? `over ${rounded(limit, 1)} s` : `${rounded(value, 1)} s`;
}

/** Such as `the player wins 70% of 200 runs (likely 63% to 76%)`. */
export function describeEstimate(
  { measure, team }: Measure,
  { value, low, high, runs, undecided }: Estimate,
  limit: number,
): string {
  const [shown, from, to] = [value, low, high].map((each) => showReading(measure, each, limit));
  const all = runs === 1 ? '1 run' : `${runs} runs`;
  const claim = {
    wins: `${team === undefined ? 'the player' : `the team ${team}`} wins ${shown} of ${all}`,
    seconds: `the fight lasts ${shown} at the median of ${all}`,
    damageTaken: `the player takes ${shown} damage at the median of ${all}`,
    damageDealt: `the player deals ${shown} damage at the median of ${all}`,
  }[measure];
  const remarks = [
    from === to ? [] : `likely ${from} to ${to}`,
    undecided > 0 ? `${undecided} undecided` : [],
  ].flat();
  return remarks.length > 0 ? `${claim} (${remarks.join('; ')})` : claim;
}
