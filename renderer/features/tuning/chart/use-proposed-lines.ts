/** The fit that the inspector offers, as the chart draws it. */
import { useMemo } from 'react';
import { isDeepEqual } from 'remeda';
import { chartedDecision } from '../../../../runtime/design-time/analysis/axes.js';
import {
  estimateCrossovers,
  type Region,
} from '../../../../runtime/design-time/analysis/crossovers.js';
import { sweepOf } from '../../../../runtime/design-time/analysis/study.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { proposalStore } from '../fit/proposal.js';
import { LineCache, type ChartLine } from './chart-model.js';
import type { Span } from './chart-settings.js';
import type { Tuning } from '../situation/WithTuning.js';

export interface ProposedLines {
  /** Of the options that would change. */
  lines: ChartLine[];
  regions: Region[];
}

export function useProposedLines(
  { decision, variant, study }: Tuning,
  span: Span,
): ProposedLines | undefined {
  const fitted = useEditorStore(proposalStore, ({ proposal }) =>
    proposal?.decision === decision && proposal.variant === variant ? proposal.fitted : undefined,
  );
  return useMemo(() => {
    if (!fitted) return undefined;
    const next = { ...study, decision: chartedDecision(fitted, decision, variant).decision };
    const sweep = sweepOf(next);
    const isChanged = (_: unknown, index: number): boolean =>
      !isDeepEqual(next.decision.options![index], study.decision.options![index]);
    return {
      lines: new LineCache().linesOf(next, sweep, span).filter(isChanged),
      regions: estimateCrossovers(sweep).regions,
    };
  }, [fitted, decision, variant, study, span]);
}
