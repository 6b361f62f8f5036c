import { ShieldCheck } from 'lucide-react';
import { memo, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { firstBy, sortBy, unique } from 'remeda';
import {
  describeEstimate,
  estimate,
  type Measure,
} from '../../../../runtime/design-time/batch/estimate.js';
import type { RunResult } from '../../../../runtime/design-time/batch/measure.js';
import { spreadOf } from '../../../../runtime/design-time/batch/summary.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { IconButton } from '../../../ui/Buttons.js';
import { limitOf, openRun, variantTitle } from './batch.js';
import type { Finished } from './finished.js';
import { keepOutcome } from './keep-outcome.js';
import { npcMeasures, outcomeMeasures, winnerOf, type ShownMeasure } from './measures.js';

interface ResultProps {
  finished: Finished;
  /** A run opens with it watched. */
  npc: string | undefined;
}

interface RowProps extends ResultProps {
  variant: string | null;
  runs: RunResult[];
}

function RowTitle({ finished: { batch }, variant }: RowProps): ReactElement {
  return <span>{batch.variants.length > 1 || variant !== null ? variantTitle(variant) : ''}</span>;
}

function KeepButton({
  finished,
  variant,
  runs,
  measure,
}: RowProps & { measure: Measure }): ReactElement {
  const editor = useEditor();
  const played = { ...finished, batch: { ...finished.batch, variants: [variant] } };
  const outcomes = runs.map(({ outcome }) => outcome);
  return (
    <IconButton
      icon={ShieldCheck}
      label="Keep as a check"
      onClick={() => keepOutcome(editor, played, measure, outcomes)}
    />
  );
}

/** The player's wins come first, and the undecided runs last. */
function WinnersRow(props: RowProps): ReactElement {
  const { finished, runs, npc } = props;
  const editor = useEditor();
  const order = unique(
    sortBy(
      finished.results,
      ({ outcome }) => (outcome.player?.won ? 0 : outcome.decided ? 1 : 2),
      winnerOf,
    ).map(winnerOf),
  );
  const groups = order
    .map((title) => ({ title, won: runs.filter((run) => winnerOf(run) === title) }))
    .filter(({ won }) => won.length > 0);
  const colourOf = ({ outcome }: RunResult, title: string): string => {
    if (!outcome.decided) return 'var(--wire)';
    if (outcome.player?.won) return 'var(--option-2)';
    return `var(--option-${[1, 4, 5, 3, 6, 7][order.filter((each) => each !== 'Player').indexOf(title) % 6]})`;
  };
  const outcomes = runs.map(({ outcome }) => outcome);
  const team = firstBy(groups, ({ won }) => (won[0]!.outcome.decided ? -won.length : 0))!.won[0]!
    .outcome.winners[0];
  const measure: Measure | undefined = outcomes[0]!.player
    ? { measure: 'wins' }
    : team === undefined
      ? undefined
      : { measure: 'wins', team };
  return (
    <li>
      <RowTitle {...props} />
      <div className="winners">
        {groups.map(({ title, won }) => (
          <button
            key={title}
            tabIndex={-1}
            aria-hidden
            title={`${title}: ${won.length} of ${runs.length}. Click to open one.`}
            style={{ flex: won.length, background: colourOf(won[0]!, title) }}
            onClick={() => openRun(editor, finished, won[0]!, npc)}
          />
        ))}
      </div>
      <p
        title={measure && describeEstimate(measure, estimate(measure, outcomes), limitOf(finished))}
      >
        {groups.map(({ title, won }, index) => (
          <span key={title}>
            {index > 0 && ', '}
            {title} <b>{won.length}</b>
          </span>
        ))}
      </p>
      {measure && <KeepButton {...props} measure={measure} />}
    </li>
  );
}

/** A box holds the middle half of the runs. Each dot is a run, or stands for several that fall on one spot. */
function SpreadRow(props: RowProps & { shown: ShownMeasure }): ReactElement {
  const { finished, npc, shown, variant, runs } = props;
  const editor = useEditor();
  const { read, format, remark, name } = shown;
  const most = (shown.most ?? Math.max(...finished.results.map((run) => read(run) ?? 0))) || 1;
  const percent = (value: number): number => 100 * Math.min(1, value / most);
  const points = runs.flatMap((run) =>
    [read(run)].flatMap((value) => (value === null ? [] : { run, value })),
  );
  const spread = points.length > 0 ? spreadOf(points.map(({ value }) => value)) : undefined;
  const dots = new Map(
    points.toReversed().map((point) => [Math.round(percent(point.value)), point]),
  );
  const between = (from: number, to: number): CSSProperties => ({
    left: `${percent(from)}%`,
    width: `${percent(to) - percent(from)}%`,
  });
  const { variants } = finished.batch;
  return (
    <li style={{ color: `var(--option-${((variants.indexOf(variant) + 5) % 12) + 1})` }}>
      <RowTitle {...props} />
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
        {remark?.(runs)}
      </p>
      {name && <KeepButton {...props} measure={{ measure: name }} />}
    </li>
  );
}

function RunTable({
  finished,
  npc,
  measures,
}: ResultProps & { measures: ShownMeasure[] }): ReactElement {
  const editor = useEditor();
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Run</th>
          <th>Who won</th>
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
            <td>{winnerOf(run)}</td>
            {measures.map(({ title, read, format }) => (
              <td key={title}>
                {[read(run)].map((value) => (value === null ? 'never' : format(value)))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `npcPicker` heads the measures of one NPC. */
export const Results = memo(function Results({
  finished,
  npc,
  npcPicker,
}: ResultProps & { npcPicker: ReactNode }): ReactElement {
  const [showsTable, setShowsTable] = useState(false);
  const [ofOutcome, ofNpc] = [
    outcomeMeasures(finished),
    npc === undefined ? [] : npcMeasures(finished, npc),
  ];
  const rows = finished.batch.variants.map((variant): RowProps => ({
    finished,
    npc,
    variant,
    runs: finished.results.filter((run) => run.variant === variant),
  }));
  const list = (title: string, shown?: ShownMeasure): ReactElement => (
    <ul key={title} aria-label={title}>
      <li className="caption" aria-hidden>
        {title}
      </li>
      {rows.map((row) =>
        shown ? (
          <SpreadRow key={row.variant ?? ''} {...row} shown={shown} />
        ) : (
          <WinnersRow key={row.variant ?? ''} {...row} />
        ),
      )}
    </ul>
  );
  return (
    <>
      <div className="spreads">
        {list('Who won')}
        {ofOutcome.map((each) => list(each.title, each))}
        <div className="batch-settings">{npcPicker}</div>
        {ofNpc.map((each) => list(each.title, each))}
      </div>
      <button
        className="link-button"
        aria-expanded={showsTable}
        onClick={() => setShowsTable(!showsTable)}
      >
        {showsTable ? 'Hide the list of runs' : 'List every run'}
      </button>
      {showsTable && <RunTable {...{ finished, npc }} measures={[...ofOutcome, ...ofNpc]} />}
    </>
  );
});
