import { ContextMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { subjectNaming } from '../../../../runtime/design-time/analysis/axes.js';
import {
  studiedDecision,
  type StudiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import type { Values } from '../../../../runtime/design-time/sandbox/tested-values.js';
import type { Verdict } from '../../../../runtime/design-time/sandbox/trace-step.js';
import type { Project } from '../../../../schemas/format/project.js';
import { useProject } from '../../../core/editor/hooks.js';
import { useThrottledRun } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { optionLook } from '../../../core/wording/options.js';
import { completed, CorrectionItems, type Correctable } from '../../tuning/index.js';
import { withFreeRecords } from './free-records.js';
import { failedRivals, readsClaimsOfRecords } from './verdict.js';
import { visitsOf } from './visits.js';

/**
 * A tick's choice as a check can hold it. Nothing where an option failed or a curve reads the
 * claims on records, of which a check knows nothing.
 */
export function correctableOf(
  verdict: Verdict,
  values: Values,
  whole: StudiedDecision,
  variant: string | undefined,
): Correctable | undefined {
  const { decision, choice, readings } = verdict;
  if (failedRivals(verdict).length > 0) return undefined;
  const subject = subjectNaming(whole, Object.keys(readings));
  const situation = completed(values, subject.blackboard);
  const free = readsClaimsOfRecords(whole.decision)
    ? withFreeRecords(subject, situation, verdict)
    : {};
  return (
    free && { decision, variant, choice, subject, values: { ...situation, ...values, ...free } }
  );
}

/** For a verdict that `correctableOf` gives nothing for. */
export function whyNotCorrectable(verdict: Verdict, project: Project): string {
  const [failed] = failedRivals(verdict);
  return failed
    ? `To correct it, pick a tick on which ${optionLook(project, verdict.decision, failed.id).title} has not just failed`
    : 'It cannot be corrected, since its scores depend on what others have claimed';
}

/** A context menu's items for each decision of the shown tick. */
export function TickCorrections(): ReactNode {
  const { run, npc, playedWith } = useThrottledRun();
  const { decisions } = useProject();
  const visits = visitsOf(npc?.steps ?? []);
  const found = visits.flatMap(
    ({ verdict, values }) =>
      (verdict &&
        own(decisions, verdict.decision) &&
        correctableOf(
          verdict,
          values,
          studiedDecision(playedWith!, verdict.decision, npc!.variant),
          npc!.variant,
        )) ||
      [],
  );
  const [verdict] = visits.flatMap((visit) => visit.verdict ?? []);
  if (found.length === 0)
    return (
      <ContextMenu.Item className="menu-item" disabled>
        {verdict && own(decisions, verdict.decision)
          ? whyNotCorrectable(verdict, playedWith!)
          : 'No choice by score to correct on this tick'}
      </ContextMenu.Item>
    );
  return found.map((seen, index) => (
    <CorrectionItems
      key={index}
      seen={seen}
      menu={ContextMenu}
      title={`On tick ${run!.tick}, ${found.length > 1 ? humanize(seen.decision) : 'it'} should have chosen`}
    />
  ));
}
