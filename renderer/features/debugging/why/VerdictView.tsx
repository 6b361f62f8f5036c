import { ShieldPlus, WandSparkles } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { subjectNaming } from '../../../../runtime/design-time/analysis/axes.js';
import { studiedDecision } from '../../../../runtime/design-time/analysis/study.js';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import type { Values } from '../../../../runtime/design-time/sandbox/tested-values.js';
import type { Verdict } from '../../../../runtime/design-time/sandbox/trace-step.js';
import type { Project } from '../../../../schemas/format/project.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { optionLook, type OptionLook } from '../../../core/wording/options.js';
import { formatReading } from '../../../ui/numbers.js';
import { completed, CorrectionMenu } from '../../tuning/index.js';
import { correctableOf, whyNotCorrectable } from './Corrections.js';
import { keepChoice } from './keep-choice.js';
import { say } from './phrase.js';
import { Sentence } from './Sentence.js';
import {
  decimalsOf,
  describeFailures,
  describeNeighbours,
  describeReadings,
  describeSum,
  describeVerdict,
  failedRivals,
  readsClaimsOfRecords,
  whyItIsOut,
} from './verdict.js';

interface VerdictProps {
  verdict: Verdict;
  /** The keys as it decided. */
  values: Values;
  failures: NpcTrace['failures'];
  project: Project;
  variant: string | undefined;
}

export function VerdictView({
  verdict,
  values,
  failures,
  project,
  variant,
}: VerdictProps): ReactElement {
  const editor = useEditor();
  const { decision, options } = verdict;
  const whole = useMemo(
    () => studiedDecision(project, decision, variant),
    [project, decision, variant],
  );
  const subject = subjectNaming(whole, Object.keys(verdict.readings));
  const seen = correctableOf(verdict, values, whole, variant);
  const lookOf = (id: string | null): OptionLook => optionLook(project, decision, id);
  const readings = describeReadings(verdict);
  const failed = failedRivals(verdict);
  const neighbours =
    seen &&
    !readsClaimsOfRecords(whole.decision) &&
    describeNeighbours(subject, completed(values, subject.blackboard), (id) =>
      id === null ? 'nothing' : lookOf(id).title,
    );
  const most = Math.max(1, ...options.map(({ score }) => score));
  const rows = options
    .toSorted((a, b) => b.score - a.score)
    .flatMap((scored) => {
      const option = subject.decision.options!.find(({ id }) => id === scored.id);
      return option
        ? { scored, option, out: whyItIsOut(scored, option, values), ...lookOf(scored.id) }
        : [];
    });
  return (
    <>
      <Sentence phrase={describeVerdict(verdict, project)} />
      {describeFailures(verdict, failures, project).map((phrase, index) => (
        <Sentence key={index} phrase={phrase} />
      ))}
      <ul className="score-bars" aria-label="Scores">
        {rows.map(({ scored, option, out, title, color }) => (
          <li
            key={scored.id}
            title={scored.curves
              .map(({ raw, value }, index) => {
                const input = option.considerations?.[index]?.input ?? '';
                return `${input} ${formatReading(input, raw)} gives ${value.toFixed(2)}`;
              })
              .join('\n')}
          >
            <span>{title}</span>
            <i>
              <i style={{ width: `${(100 * scored.score) / most}%`, background: color }} />
            </i>
            <span>{scored.score.toFixed(decimalsOf(verdict))}</span>
            <small>{out ? 'out' : describeSum(scored, option, subject)}</small>
          </li>
        ))}
      </ul>
      {readings && <Sentence phrase={readings} />}
      {neighbours && <Sentence phrase={neighbours} />}
      {rows.map(
        ({ scored, out, title }) =>
          out &&
          !failed.includes(scored) && (
            <Sentence key={scored.id} phrase={say`${{ title }} is out: ${out}.`} />
          ),
      )}
      {!seen && verdict.choice !== null && (
        <p className="muted">{whyNotCorrectable(verdict, project)}.</p>
      )}
      {seen && (
        <div className="keep">
          <CorrectionMenu
            seen={seen}
            title="It should have chosen"
            button={
              <button className="link-button">
                <WandSparkles size={13} /> It should have…
              </button>
            }
          />
          <button className="link-button" onClick={() => void keepChoice(editor, verdict, seen)}>
            <ShieldPlus size={13} /> Keep this choice as a check
          </button>
        </div>
      )}
    </>
  );
}
