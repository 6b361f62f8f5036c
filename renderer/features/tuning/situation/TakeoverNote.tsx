import { useMemo, type ReactElement } from 'react';
import type { Takeover } from '../../../../runtime/design-time/analysis/takeovers.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import type { Tuning } from './WithTuning.js';

export function useTakeovers(
  { study, treePath, variant, topic, isOpening }: Tuning,
  isWanted = true,
): Takeover[] {
  const { input, situation, blackboard, params } = study;
  const args = useMemo(
    (): JobArguments<'takeovers'> | undefined =>
      treePath && [treePath, input, situation, variant, { blackboard, params }],
    [treePath, input, situation, variant, blackboard, params],
  );
  return useAnalysis('takeovers', topic, isWanted && !isOpening ? args : undefined).latest ?? [];
}

/** For the views that show scores alone, without the chart's hatching. */
export function TakeoverNote({ tuning }: { tuning: Tuning }): ReactElement | null {
  const joined: { from: number; to: number }[] = [];
  for (const { from, to } of useTakeovers(tuning))
    joined.push({ from: joined.at(-1)?.to === from ? joined.pop()!.from : from, to });
  const stretches = joined.map(({ from, to }) => tuning.axis.formatStretch(from, to));
  if (stretches.length === 0) return null;
  return (
    <p className="takeover-note">
      In this situation the tree does not ask this decision with {tuning.study.input} from{' '}
      {stretches.join(', or ')}.
    </p>
  );
}
