import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { chartedDecision } from '../../../../runtime/design-time/analysis/axes.js';
import type { Target } from '../../../../runtime/design-time/fit/terms.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { throttledProject } from '../../../core/document/document.js';
import { useDocument, useEditor, useView } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { Section } from '../../../core/forms/Layout.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import { ConflictView } from './ConflictView.js';
import { Examples } from './Examples.js';
import { FreshChoiceNote } from './FreshChoiceNote.js';
import { LockList } from './LockList.js';
import { useLocked } from './locks.js';
import { ProposalView } from './ProposalView.js';
import './fit.css';

function Fitting({ tuning: charted }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const project = useDocument(throttledProject);
  const ofNpc = useView(({ selection }) =>
    selection.kind === 'fit' ? selection.variant : undefined,
  );
  const { decision } = charted;
  const variant = charted.variant ?? (project.variants?.[ofNpc ?? ''] && ofNpc);
  const target = useMemo((): Target => ({ decision, variant }), [decision, variant]);
  const subject = useMemo(
    () => chartedDecision(project, decision, variant),
    [project, decision, variant],
  );
  const tuning = useMemo(
    () => ({ ...charted, variant, study: { ...charted.study, ...subject } }),
    [charted, variant, subject],
  );
  const locked = useLocked(decision, subject);
  const { current: fit } = useAnalysis(
    'fit',
    decision,
    useMemo((): JobArguments<'fit'> => [project, { ...target, locked }], [project, target, locked]),
  );
  // Most of what is pressed here, or on the way here, then goes away and takes the focus with it.
  const statusLine = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (fit && document.activeElement === document.body)
      statusLine.current?.focus({ preventScroll: true });
  }, [fit]);
  const count = fit?.examples.length ?? 0;
  const failing = fit?.failing.length ?? 0;
  const status = !fit
    ? 'Looking for numbers…'
    : !fit.ok && fit.refusal
      ? fit.refusal
      : count === 0
        ? 'There are no examples yet. In Why, the table or the map, or with a right click on the timeline, say what should have won.'
        : failing === 0
          ? fit.broken.length > 0
            ? fit.broken.length === count
              ? 'No example can be run.'
              : 'The examples that can be run all pass.'
            : `${count === 1 ? 'The example passes' : `All ${count} examples pass`}.`
          : `${failing} of ${count} ${count === 1 ? 'example' : 'examples'} ${failing === 1 ? 'fails' : 'fail'}.`;
  return (
    <>
      <Section
        title={`Fit · ${humanize(decision)}${variant === undefined ? '' : ` as ${humanize(variant)}`}`}
      >
        <p
          ref={statusLine}
          className="fit-status"
          tabIndex={-1}
          role="status"
          aria-label="Fit"
          aria-busy={!fit}
        >
          {status}
        </p>
        {variant !== charted.variant && (
          <button className="link-button" onClick={() => editor.view.pickVariant(variant)}>
            Show {humanize(variant!)} on the chart
          </button>
        )}
        {fit?.ok && fit.changes.length > 0 && (
          <ProposalView {...{ project, target, tuning, fit }} />
        )}
        {fit?.ok && count > 0 && <FreshChoiceNote decision={subject.decision} />}
        {fit && !fit.ok && fit.conflict && (
          <ConflictView {...{ target, tuning }} conflict={fit.conflict} />
        )}
      </Section>
      {fit && count + fit.elsewhere.length > 0 && <Examples fit={fit} />}
      <LockList tuning={tuning} locked={locked} />
    </>
  );
}

export function FitInspector(): ReactElement {
  return <WithTuning view={Fitting} purpose="A fit finds the numbers for your examples." />;
}
