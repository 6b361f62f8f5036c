import { LockOpen } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { omit } from 'remeda';
import { axesAmong, inputsOfSubject } from '../../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import type { Fitted, Preview, Target } from '../../../../runtime/design-time/fit/terms.js';
import { applyChanges, withChanges } from '../../../../schemas/fit/index.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { IconButton } from '../../../ui/Buttons.js';
import { useStable } from '../../../ui/use-stable.js';
import { listed } from '../curves/sharing.js';
import { useSituation } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describeSolution } from '../situation/wording.js';
import { toggleLock } from './locks.js';
import { describeMoved } from './moved.js';
import { proposalStore } from './proposal.js';

const MOST_AXES = 12;

interface Props {
  project: Project;
  target: Target;
  tuning: Tuning;
  fit: Fitted;
}

function describeShare({ lookOf }: Tuning, { changedShare, shifts: [most] }: Preview): string {
  if (!most) return 'The winner changes in almost no other situation.';
  const percent = changedShare < 0.001 ? 'under 0.1' : (100 * changedShare).toPrecision(2);
  return `The winner changes in ${percent}% of situations, most often from ${lookOf(most.from).title} to ${lookOf(most.to).title}.`;
}

function Effects({ project, target, tuning, fit: { changes } }: Props): ReactElement {
  const { study } = tuning;
  const axes = [study.input, ...axesAmong(inputsOfSubject(study), study.blackboard)];
  // The chart's own key has no chip, but the other keys are swept at its present value.
  const now = useSituation(target.decision, study.blackboard, useStable([study.input]));
  const situationFor = (input: string): Situation => omit({ ...study.situation, ...now }, [input]);
  const views = useStable(
    [...new Set(axes)]
      .slice(0, MOST_AXES)
      .map((input) => ({ input, situation: situationFor(input) })),
  );
  const topic = JSON.stringify(changes);
  const { latest: preview } = useAnalysis(
    'fitPreview',
    topic,
    useMemo(
      (): JobArguments<'fitPreview'> => [project, target, changes, views],
      [project, target, changes, views],
    ),
  );
  const { current: broken = [] } = useAnalysis(
    'fitBreaks',
    topic,
    useMemo(
      (): JobArguments<'fitBreaks'> => [project, target, changes],
      [project, target, changes],
    ),
  );
  return (
    <div className="fit-effects" role="group" aria-label="What it changes" aria-busy={!preview}>
      {preview?.crossovers.map((moved, index) => (
        <p key={index}>{describeMoved(tuning, moved)}</p>
      ))}
      {preview && <p className="muted">{describeShare(tuning, preview)}</p>}
      {broken.map(({ check, message }) => (
        <p key={check} className="field-error warning">
          The check “{check}” would then fail. {message}
        </p>
      ))}
    </div>
  );
}

export function ProposalView(props: Props): ReactElement {
  const editor = useEditor();
  const { project, target, tuning, fit } = props;
  const { changes, narrow } = fit;
  useEffect(() => {
    const store = proposalStore(editor);
    store.setState({ proposal: { ...target, fitted: withChanges(project, target, changes) } });
    return () => store.setState({ proposal: undefined });
  }, [editor, project, target, changes]);
  return (
    <>
      <ul className="fit-list" aria-label="Numbers that change">
        {changes.map((change, index) => (
          <li key={index}>
            <span>
              {describeSolution(tuning, change)}
              {Boolean(change.shared?.alsoMoves.length) && (
                <small>also moves {listed(change.shared!.alsoMoves.map(humanize))}</small>
              )}
            </span>
            <IconButton
              icon={LockOpen}
              label="Lock this number, and find another way"
              onClick={() => toggleLock(editor, target.decision, tuning.study, change.parameter)}
            />
          </li>
        ))}
      </ul>
      <button
        className="button primary"
        onClick={() => editor.document.edit((draft) => applyChanges(draft, target, changes))}
      >
        Apply {changes.length === 1 ? 'this number' : `these ${changes.length} numbers`}
      </button>
      <Effects {...props} />
      {narrow.length > 0 && (
        <p className="muted">
          There is little room round {listed(narrow.map((name) => `“${name}”`))}.
        </p>
      )}
    </>
  );
}
