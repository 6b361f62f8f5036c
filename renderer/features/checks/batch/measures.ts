/** The rows of Many runs' charts, and the columns of its list. */
import { own } from '../../../../runtime/brain/format/own.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import {
  readingOf,
  showReading,
  type MeasureName,
} from '../../../../runtime/design-time/batch/estimate.js';
import type { NpcMeasures, RunResult } from '../../../../runtime/design-time/batch/measure.js';
import { MEASURE_TITLES } from '../../../../schemas/format/checks.js';
import { humanize } from '../../../core/edits/names.js';
import { limitOf } from './batch.js';
import type { Finished } from './finished.js';

export interface ShownMeasure {
  title: string;
  read: (run: RunResult) => number | null;
  format: (value: number) => string;
  /** The end of its axis. Without it, the highest value. */
  most?: number;
  /** A count that goes with it. */
  remark?: (runs: RunResult[]) => string;
  /** Given if a check can hold it. */
  name?: MeasureName;
}

const inSeconds = (value: number): string => `${rounded(value, 1)} s`;
const inPoints = (value: number): string => String(rounded(value, 1));

/** What no run has is left out: a length if none was decided, and damage if none was done. */
export function outcomeMeasures(finished: Finished): ShownMeasure[] {
  const limit = limitOf(finished);
  return (['seconds', 'damageTaken', 'damageDealt'] as const)
    .map((name) => ({
      name,
      title: MEASURE_TITLES[name],
      read: ({ outcome }: RunResult) => readingOf({ measure: name }, outcome),
      format: (value: number) => showReading(name, value, limit),
      most: name === 'seconds' ? limit : undefined,
    }))
    .filter(({ read }) => finished.results.some((run) => read(run) > 0 && read(run) < Infinity));
}

export function npcMeasures({ results }: Finished, npc: string): ShownMeasure[] {
  const of = ({ npcs }: RunResult): NpcMeasures => npcs[npc]!;
  const actions = [...new Set(results.flatMap((run) => Object.keys(of(run).shares)))];
  return [
    ...actions.map((action): ShownMeasure => ({
      title: `Time in ${humanize(action)}`,
      read: (run) => own(of(run).shares, action) ?? 0,
      format: (share) => `${Math.round(share * 100)}%`,
      most: 1,
    })),
    {
      title: 'Switches a second',
      read: (run) => of(run).switchesPerSecond,
      format: (rate) => rate.toFixed(2),
    },
    {
      title: 'Time to notice',
      read: (run) => of(run).secondsToNotice,
      format: inSeconds,
      remark: (all) =>
        `noticed in ${all.filter((run) => of(run).secondsToNotice !== null).length} of ${all.length}`,
    },
    {
      title: 'Survival',
      read: (run) => of(run).secondsAlive,
      format: inSeconds,
      remark: (all) => `survived ${all.filter((run) => of(run).survived).length} of ${all.length}`,
    },
    ...[
      { title: 'Damage dealt', read: (run: RunResult) => of(run).damageDealt, format: inPoints },
      { title: 'Damage taken', read: (run: RunResult) => of(run).damageTaken, format: inPoints },
    ].filter(({ read }) => results.some((run) => read(run) > 0)),
  ];
}

export function winnerOf({ outcome: { decided, winners, player } }: RunResult): string {
  if (!decided) return 'Undecided';
  if (player?.won) return 'Player';
  return (
    winners.map((team) => (team === 'npcs' ? 'NPCs' : humanize(team))).join(' and ') || 'Nobody'
  );
}
