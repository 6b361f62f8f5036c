import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { estimate, type Measure } from '../../../../runtime/design-time/batch/estimate.js';
import type { Outcome } from '../../../../runtime/design-time/batch/referee.js';
import { MEASURE_TITLES } from '../../../../schemas/format/checks.js';
import { addCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { humanize } from '../../../core/edits/names.js';
import { limitOf } from './batch.js';
import type { Finished } from './finished.js';

/** A check plays again after every edit that could change it. */
const MOST_RUNS = 40;
/** Of a median. Runs without luck would otherwise be held to the tick. */
const LEAST_SLACK = 0.1;

/** Its bounds are the interval of the very runs that it plays, so luck alone seldom fails it. */
export function keepOutcome(
  editor: Editor,
  played: Pick<Finished, 'project' | 'batch'>,
  { measure, team }: Measure,
  outcomes: Outcome[],
): void {
  const { scene, ticks, seeds, variants } = played.batch;
  const variant = variants[0] ?? undefined;
  const { value, low, high, runs } = estimate({ measure, team }, outcomes.slice(0, MOST_RUNS));
  const ceiling = measure === 'wins' ? 1 : measure === 'seconds' ? limitOf(played) : Infinity;
  // Too few runs for an interval have only the slack.
  const [least, most] = low === 0 && high === Infinity ? [value, value] : [low, high];
  const [slack, scale] = measure === 'wins' ? [0, 100] : [LEAST_SLACK, 10];
  const from = Math.floor(scale * Math.min(least, value * (1 - slack), ceiling)) / scale;
  const to = Math.ceil(rounded(scale * Math.max(most, value * (1 + slack)), 6)) / scale;
  addCheck(editor, {
    name: `${MEASURE_TITLES[measure]} in ${humanize(scene)}${variant === undefined ? '' : ` as ${humanize(variant)}`}`,
    check: {
      type: 'outcome',
      variant,
      scene,
      measure,
      team,
      from: from > 0 ? from : undefined,
      to: to < ceiling || from === 0 ? Math.min(to, ceiling) : undefined,
      runs,
      firstSeed: seeds[0],
      ticks,
    },
  });
}
