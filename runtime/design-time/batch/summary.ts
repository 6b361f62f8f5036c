import { own } from '../../brain/format/own.js';
import { quantile, readingOf, type MeasureName } from './estimate.js';
import type { RunResult } from './measure.js';

/** The quartiles are interpolated. */
export interface Quartiles {
  min: number;
  lower: number;
  median: number;
  upper: number;
  max: number;
  mean: number;
}

export interface Summary {
  variant: string | null;
  npc: string;
  runs: number;
  shares: Record<string, Quartiles>;
  switchesPerSecond: Quartiles;
  /** Of the runs in which it noticed anyone; null if there are none. */
  secondsToNotice: Quartiles | null;
  noticed: number;
  secondsAlive: Quartiles;
  survived: number;
  damageDealt: Quartiles;
  damageTaken: Quartiles;
}

export interface OutcomeSummary {
  variant: string | null;
  runs: number;
  /** By team. */
  wins: Record<string, number>;
  undecided: number;
  /** An undecided run counts as Infinity, so a figure that depends on its length is that too. */
  seconds: Quartiles;
  player: { won: number; damageDealt: Quartiles; damageTaken: Quartiles } | null;
}

export function spreadOf(values: number[]): Quartiles {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => quantile(sorted, share);
  const mean = sorted.reduce((sum, value) => sum + value, 0) / sorted.length;
  return { min: at(0), lower: at(0.25), median: at(0.5), upper: at(0.75), max: at(1), mean };
}

/** One for each NPC in each variant. */
export function summarize(results: RunResult[]): Summary[] {
  return [...new Set(results.map(({ variant }) => variant))].flatMap((variant) => {
    const ofVariant = results.filter((result) => result.variant === variant);
    return Object.keys(ofVariant[0]!.npcs).map((npc): Summary => {
      const runs = ofVariant.map(({ npcs }) => npcs[npc]!);
      const actions = [...new Set(runs.flatMap(({ shares }) => Object.keys(shares)))];
      const noticings = runs.flatMap(({ secondsToNotice }) => secondsToNotice ?? []);
      return {
        variant,
        npc,
        runs: runs.length,
        shares: Object.fromEntries(
          actions.map((action) => [
            action,
            spreadOf(runs.map(({ shares }) => own(shares, action) ?? 0)),
          ]),
        ),
        switchesPerSecond: spreadOf(runs.map(({ switchesPerSecond }) => switchesPerSecond)),
        secondsToNotice: noticings.length > 0 ? spreadOf(noticings) : null,
        noticed: noticings.length,
        secondsAlive: spreadOf(runs.map(({ secondsAlive }) => secondsAlive)),
        survived: runs.filter(({ survived }) => survived).length,
        damageDealt: spreadOf(runs.map(({ damageDealt }) => damageDealt)),
        damageTaken: spreadOf(runs.map(({ damageTaken }) => damageTaken)),
      };
    });
  });
}

/** One for each variant. */
export function summarizeOutcomes(results: RunResult[]): OutcomeSummary[] {
  return [...new Set(results.map(({ variant }) => variant))].map((variant) => {
    const outcomes = results.flatMap((run) => (run.variant === variant ? run.outcome : []));
    const wins = new Map<string, number>();
    for (const team of outcomes.flatMap(({ winners }) => winners))
      wins.set(team, (wins.get(team) ?? 0) + 1);
    const spread = (measure: MeasureName): Quartiles =>
      spreadOf(outcomes.map((outcome) => readingOf({ measure }, outcome)));
    return {
      variant,
      runs: outcomes.length,
      wins: Object.fromEntries(wins),
      undecided: outcomes.filter(({ decided }) => !decided).length,
      seconds: spread('seconds'),
      player: outcomes[0]!.player && {
        won: outcomes.filter(({ player }) => player?.won).length,
        damageDealt: spread('damageDealt'),
        damageTaken: spread('damageTaken'),
      },
    };
  });
}
