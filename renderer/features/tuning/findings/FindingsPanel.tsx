import {
  ArrowLeftRight,
  CircleOff,
  CircleSlash,
  Gauge,
  Scissors,
  type LucideIcon,
} from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { listOf } from '../../../../runtime/brain/format/suggest.js';
import type { Findings } from '../../../../runtime/design-time/analysis/findings.js';
import type { WinSearch } from '../../../../runtime/design-time/analysis/losers.js';
import { pathOfPlace } from '../../../../schemas/fit/index.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { writeNumber } from '../../../core/variants/active.js';
import { formatValue } from '../../../ui/numbers.js';
import { pin } from '../situation/situation.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import {
  describeCause,
  describeLever,
  describePair,
  describeRegions,
  describeSituation,
} from '../situation/wording.js';

const MOST_OF_A_KIND = 8;

interface FindingProps {
  icon: LucideIcon;
  isWarning?: boolean;
  onClick?: () => void;
  /** What can be done about it, by title. */
  actions?: [string, () => void][];
  children: ReactNode;
}

function Finding({
  icon: Icon,
  isWarning,
  onClick,
  actions = [],
  children,
}: FindingProps): ReactElement {
  const Tag = onClick ? 'button' : 'p';
  return (
    <li>
      <Tag className="problem" onClick={onClick}>
        <Icon size={14} className={isWarning ? 'warning' : 'muted'} />
        <span>{children}</span>
      </Tag>
      <span className="fixes">
        {actions.map(([title, run]) => (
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
  const { winsAt, isProved } = anywhere;
  const [needed, where]: [WinSearch['weightToWin'], string] =
    here.weightToWin === undefined
      ? [anywhere.weightToWin, 'somewhere']
      : [here.weightToWin, 'here'];
  const more =
    weight > 0 && needed !== undefined ? `, ${Math.round((needed / weight - 1) * 100)}% more,` : '';
  const actions: FindingProps['actions'] = [];
  if (winsAt) actions.push(['Show where it wins', () => pin(editor, winsAt)]);
  const offered = weightForTenth ?? needed;
  if (offered !== undefined)
    actions.push([
      `Set its weight to ${offered}`,
      () =>
        writeNumber(
          editor,
          pathOfPlace(editor.project, decision, { option, name: 'weight' }),
          offered,
        ),
    ]);
  return (
    <Finding
      icon={CircleOff}
      isWarning={!winsAt}
      actions={actions}
      onClick={() => editor.view.select({ kind: 'option', decision, option })}
    >
      <b>{lookOf(option).title}</b>
      {winsAt
        ? `never wins on this chart (proved), but does with ${describeSituation(winsAt)}.`
        : `never wins anywhere in the inputs' ranges (${isProved ? 'proved' : 'searched, not proved'}).`}{' '}
      {needed === undefined
        ? `No weight would let it win${winsAt ? ' here' : ''}.`
        : `A weight of ${needed}${more} would let it win ${where}.`}
      {offered !== needed && ` With ${offered} it wins a tenth of the range.`}
    </Finding>
  );
}

function FindingList({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const { study, topic, axis, decision, lookOf } = tuning;
  const { latest } = useAnalysis(
    'findings',
    topic,
    useMemo((): JobArguments<'findings'> => [study], [study]),
  );
  if (!latest) return <p className="empty-state">Looking…</p>;
  const { losers, otherLosers, gaps, slivers, levers, flips } = latest;
  const few = <T,>(items: T[]): T[] => items.slice(0, MOST_OF_A_KIND);
  const unlisted = gaps.length + slivers.length - few(gaps).length - few(slivers).length;
  return (
    <ul className="problems" aria-label="Findings">
      {losers.length + gaps.length + slivers.length === 0 && (
        <li className="problem muted">
          Along {study.input}, every option wins somewhere and one is always chosen.
        </li>
      )}
      {losers.map((loser) => (
        <Loser key={loser.option} tuning={tuning} {...loser} />
      ))}
      {otherLosers.length > 0 && (
        <Finding icon={CircleOff}>
          <b>{otherLosers.length} more</b>
          {otherLosers.length === 1 ? 'never wins' : 'never win'} on this chart:{' '}
          {listOf(otherLosers.map((option) => lookOf(option).title))}.
        </Finding>
      )}
      {few(gaps).map(({ from, to }) => (
        <Finding key={from} icon={CircleSlash} isWarning>
          <b>Nothing is chosen</b>from {axis.formatStretch(from, to)}, so the utility node fails
          there.
        </Finding>
      ))}
      {few(slivers).map(({ from, to, winner }) => (
        <Finding
          key={from}
          icon={Scissors}
          isWarning
          onClick={() => editor.view.select({ kind: 'option', decision, option: winner! })}
        >
          <b>{lookOf(winner).title}</b>wins a sliver from {axis.formatFinely(from, 2)} to{' '}
          {axis.formatFinely(to, 2)}, likely too thin to matter.
        </Finding>
      ))}
      {unlisted > 0 && <li className="problem muted">And {unlisted} more like these.</li>}
      {flips.map(({ key, value, regions }) => (
        <Finding key={key} icon={ArrowLeftRight} onClick={() => pin(editor, { [key]: value })}>
          <b>
            With {key}: {formatValue(value)}
          </b>
          {describeRegions(tuning, regions)}.
        </Finding>
      ))}
      {levers.map(({ crossover, lever }) => (
        <Finding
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
        </Finding>
      ))}
    </ul>
  );
}

export function FindingsPanel(): ReactElement {
  return (
    <WithTuning
      view={FindingList}
      purpose="This lists options that never win, and what moves each switch."
    />
  );
}
