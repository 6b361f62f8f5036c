import { lerp } from '../../brain/curves/math.js';
import { own } from '../../brain/format/own.js';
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
}

export function spreadOf(values: number[]): Quartiles {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => {
    const place = share * (sorted.length - 1);
    return lerp(sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!, place % 1);
  };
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
      };
    });
  });
}
