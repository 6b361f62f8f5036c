import { memo, useState, type CSSProperties, type ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { NpcMeasures } from '../../../../runtime/design-time/batch/measure.js';
import { spreadOf } from '../../../../runtime/design-time/batch/summary.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { openRun, variantTitle } from './batch.js';
import type { Finished } from './finished.js';

interface Measure {
  title: string;
  read: (measures: NpcMeasures) => number | null;
  format: (value: number) => string;
  /** The end of its axis. Without it, the highest value. */
  most?: number;
  /** A count that goes with it. */
  remark?: (runs: NpcMeasures[]) => string;
}

const inSeconds = (value: number): string => `${rounded(value, 1)} s`;

function measuresOf(runs: NpcMeasures[]): Measure[] {
  const actions = [...new Set(runs.flatMap(({ shares }) => Object.keys(shares)))];
  return [
    ...actions.map((action): Measure => ({
      title: `Time in ${humanize(action)}`,
      read: ({ shares }) => own(shares, action) ?? 0,
      format: (share) => `${Math.round(share * 100)}%`,
      most: 1,
    })),
    {
      title: 'Switches a second',
      read: (run) => run.switchesPerSecond,
      format: (rate) => rate.toFixed(2),
    },
    {
      title: 'Time to notice',
      read: (run) => run.secondsToNotice,
      format: inSeconds,
      remark: (all) =>
        `noticed in ${all.filter((run) => run.secondsToNotice !== null).length} of ${all.length}`,
    },
    {
      title: 'Survival',
      read: (run) => run.secondsAlive,
      format: inSeconds,
      remark: (all) => `survived ${all.filter((run) => run.survived).length} of ${all.length}`,
    },
  ];
}

interface ResultProps {
  finished: Finished;
  npc: string;
}

/** A box holds the middle half of the runs. Each dot is a run, or stands for several that fall on one spot. */
function SpreadRow({
  finished,
  npc,
  measure,
  variant,
}: ResultProps & { measure: Measure; variant: string | null }): ReactElement {
  const editor = useEditor();
  const { read, format, remark } = measure;
  const most =
    (measure.most ?? Math.max(...finished.results.map(({ npcs }) => read(npcs[npc]!) ?? 0))) || 1;
  const percent = (value: number): number => (100 * value) / most;
  const runs = finished.results.filter((run) => run.variant === variant);
  const points = runs.flatMap((run) =>
    [read(run.npcs[npc]!)].flatMap((value) => (value === null ? [] : { run, value })),
  );
  const spread = points.length > 0 ? spreadOf(points.map(({ value }) => value)) : undefined;
  const dots = new Map(
    points.toReversed().map((point) => [Math.round(percent(point.value)), point]),
  );
  const between = (from: number, to: number): CSSProperties => ({
    left: `${percent(from)}%`,
    width: `${percent(to - from)}%`,
  });
  const { variants } = finished.batch;
  return (
    <li style={{ color: `var(--option-${((variants.indexOf(variant) + 5) % 12) + 1})` }}>
      <span>{variants.length > 1 || variant !== null ? variantTitle(variant) : ''}</span>
      <div className="spread">
        {spread && (
          <>
            <i className="whiskers" style={between(spread.min, spread.max)} />
            <i className="box" style={between(spread.lower, spread.upper)} />
            <i className="median" style={between(spread.median, spread.median)} />
          </>
        )}
        {[...dots.values()].map(({ run, value }) => (
          <button
            key={run.seed}
            tabIndex={-1}
            aria-hidden
            title={`Seed ${run.seed}: ${format(value)}. Click to open it.`}
            style={{ left: `${percent(value)}%` }}
            onClick={() => openRun(editor, finished, run, npc)}
          />
        ))}
      </div>
      <p>
        {spread && <b>{format(spread.median)} </b>}
        {spread &&
          format(spread.min) !== format(spread.max) &&
          `(${format(spread.min)} to ${format(spread.max)}) `}
        {remark?.(runs.map(({ npcs }) => npcs[npc]!))}
      </p>
    </li>
  );
}

function RunTable({
  finished,
  npc,
  measures,
}: ResultProps & { measures: Measure[] }): ReactElement {
  const editor = useEditor();
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Run</th>
          {measures.map(({ title }) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {finished.results.map((run, index) => (
          <tr key={index}>
            <th>
              <button className="link-button" onClick={() => openRun(editor, finished, run, npc)}>
                Seed {run.seed}
                {run.variant === null ? '' : `, ${humanize(run.variant)}`}
              </button>
            </th>
            {measures.map(({ title, read, format }) => (
              <td key={title}>
                {[read(run.npcs[npc]!)].map((value) => (value === null ? 'never' : format(value)))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Results = memo(function Results({ finished, npc }: ResultProps): ReactElement {
  const [showsTable, setShowsTable] = useState(false);
  const measures = measuresOf(finished.results.map(({ npcs }) => npcs[npc]!));
  return (
    <>
      <div className="spreads">
        {measures.map((measure) => (
          <ul key={measure.title} aria-label={measure.title}>
            <li className="caption" aria-hidden>
              {measure.title}
            </li>
            {finished.batch.variants.map((variant) => (
              <SpreadRow key={variant ?? ''} {...{ finished, npc, measure, variant }} />
            ))}
          </ul>
        ))}
      </div>
      <button
        className="link-button"
        aria-expanded={showsTable}
        onClick={() => setShowsTable(!showsTable)}
      >
        {showsTable ? 'Hide the list of runs' : 'List every run'}
      </button>
      {showsTable && <RunTable {...{ finished, npc, measures }} />}
    </>
  );
});
