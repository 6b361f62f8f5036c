/** What holds for the chart's present axis and chips. None of it counts as a problem. */
import {
  ArrowLeftRight,
  CircleOff,
  CircleSlash,
  Gauge,
  Scissors,
  type LucideIcon,
} from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { differenceWith, isDeepEqual } from 'remeda';
import { listOf } from '../../../../runtime/brain/format/suggest.js';
import type { Findings } from '../../../../runtime/design-time/analysis/findings.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import type { ListedProblem } from '../../../core/declarations/ProblemRow.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { formatValue } from '../../../ui/numbers.js';
import { hold } from '../situation/situation.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import {
  describeCause,
  describeLever,
  describePair,
  describeRegions,
  describeSituation,
} from '../situation/wording.js';
import { findingsStore } from './follow.js';
import { describeLack, weightActions } from './weight.js';

const MOST_OF_A_KIND = 8;

interface NoteProps {
  icon: LucideIcon;
  onClick?: () => void;
  actions?: ListedProblem['actions'];
  children: ReactNode;
}

function Note({ icon: Icon, onClick, actions = [], children }: NoteProps): ReactElement {
  const Tag = onClick ? 'button' : 'p';
  return (
    <li>
      <Tag className="problem" onClick={onClick}>
        <Icon size={14} className="muted" />
        <span>{children}</span>
      </Tag>
      <span className="fixes">
        {actions.map(({ title, run }) => (
          <button key={title} onClick={run}>
            {title}
          </button>
        ))}
      </span>
    </li>
  );
}

function Loser({
  tuning,
  option,
  here,
  anywhere,
  weightForTenth,
}: { tuning: Tuning } & Findings['losers'][number]): ReactElement {
  const editor = useEditor();
  const { decision, study, lookOf } = tuning;
  const weight = study.decision.options!.find(({ id }) => id === option)?.weight ?? 1;
  const { winsAt } = anywhere;
  const lack = { option, weight, weightForTenth, weightToWin: here.weightToWin };
  const actions = [
    ...(winsAt ? [{ title: 'Show where it wins', run: () => hold(editor, winsAt) }] : []),
    ...weightActions(editor, decision, lack),
  ];
  return (
    <Note
      icon={CircleOff}
      actions={actions}
      onClick={() => editor.view.select({ kind: 'option', decision, option })}
    >
      <b>{lookOf(option).title}</b>
      never wins on this chart{winsAt && `, but does with ${describeSituation(winsAt)}`}.{' '}
      {describeLack(lack, 'here')}
    </Note>
  );
}

function NoteList({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const { study, topic, axis, decision, lookOf } = tuning;
  const { latest } = useAnalysis(
    'findings',
    topic,
    useMemo((): JobArguments<'findings'> => [study], [study]),
  );
  const reply = useEditorStore(findingsStore, ({ found }) => found.get(decision)?.reply);
  if (!latest) return <p className="problem muted">Looking…</p>;
  const { otherLosers, levers, flips } = latest;
  // What is listed as a finding is not said again.
  const listed = reply && 'value' in reply ? reply.value : undefined;
  const losers = differenceWith(
    latest.losers,
    listed?.losers ?? [],
    (a, b) => a.option === b.option,
  );
  const gaps = differenceWith(latest.gaps, listed?.gaps ?? [], isDeepEqual);
  const slivers = differenceWith(latest.slivers, listed?.slivers ?? [], isDeepEqual);
  const few = <T,>(items: T[]): T[] => items.slice(0, MOST_OF_A_KIND);
  const unlisted = gaps.length + slivers.length - few(gaps).length - few(slivers).length;
  return (
    <ul>
      {latest.losers.length + latest.gaps.length + latest.slivers.length === 0 && (
        <li className="problem muted">
          Along {study.input}, every option wins somewhere and one is always chosen.
        </li>
      )}
      {losers.map((loser) => (
        <Loser key={loser.option} tuning={tuning} {...loser} />
      ))}
      {otherLosers.length > 0 && (
        <Note icon={CircleOff}>
          <b>{otherLosers.length} more</b>
          {otherLosers.length === 1 ? 'never wins' : 'never win'} on this chart:{' '}
          {listOf(otherLosers.map((option) => lookOf(option).title))}.
        </Note>
      )}
      {few(gaps).map(({ from, to }) => (
        <Note key={from} icon={CircleSlash}>
          <b>Nothing is chosen</b>from {axis.formatStretch(from, to)}, so the utility node fails
          there.
        </Note>
      ))}
      {few(slivers).map(({ from, to, winner }) => (
        <Note
          key={from}
          icon={Scissors}
          onClick={() => editor.view.select({ kind: 'option', decision, option: winner! })}
        >
          <b>{lookOf(winner).title}</b>wins a sliver from {axis.formatFinely(from, 2)} to{' '}
          {axis.formatFinely(to, 2)}, likely too thin to matter.
        </Note>
      ))}
      {unlisted > 0 && <li className="problem muted">And {unlisted} more like these.</li>}
      {flips.map(({ key, value, regions }) => (
        <Note key={key} icon={ArrowLeftRight} onClick={() => hold(editor, { [key]: value })}>
          <b>
            With {key}: {formatValue(value)}
          </b>
          {describeRegions(tuning, regions)}.
        </Note>
      ))}
      {levers.map(({ crossover, lever }) => (
        <Note
          key={crossover.at}
          icon={Gauge}
          onClick={() => editor.view.select({ kind: 'crossover', decision, ...crossover })}
        >
          <b>
            {describePair(tuning, crossover)} at {axis.formatSwitch(crossover.at)}
          </b>
          {lever
            ? `is moved most by ${describeLever(tuning, lever)}.`
            : `is moved by no small change to a curve or a weight. ${describeCause(tuning, crossover) ?? 'A score jumps'} there.`}
        </Note>
      ))}
    </ul>
  );
}

export function ChartNotes(): ReactElement {
  const nothing = <p className="problem muted">There is nothing to chart yet.</p>;
  return <WithTuning view={NoteList} otherwise={nothing} />;
}
