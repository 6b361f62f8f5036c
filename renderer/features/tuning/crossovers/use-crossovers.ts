import { useMemo, useState } from 'react';
import {
  estimateCrossovers,
  type Crossover,
  type Crossovers,
} from '../../../../runtime/design-time/analysis/crossovers.js';
import type { Study } from '../../../../runtime/design-time/analysis/study.js';
import type { Sweep } from '../../../../runtime/design-time/analysis/sweep.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useView } from '../../../core/editor/hooks.js';
import type { Tuning } from '../situation/WithTuning.js';
import { useOpenMove } from './move.js';

/** The estimate comes at once. The exact answer replaces it only where it finds a region more. */
export function useCrossovers(
  job: 'crossovers' | 'inspectedCrossovers',
  { study, topic }: Tuning,
  sweep: Sweep,
): Crossovers {
  const estimate = useMemo(() => estimateCrossovers(sweep), [sweep]);
  const args = useMemo((): [Study] => [study], [study]);
  const exact = useAnalysis(job, topic, args).current;
  return exact && exact.regions.length !== estimate.regions.length ? exact : estimate;
}

/**
 * Two options may cross more than once, and edits move the crossovers. So the selection is tracked
 * by its index among them, and found again by position only when their number changes.
 */
export function useSelectedCrossover(
  decision: string,
  crossovers: Crossover[],
): Crossover | undefined {
  const wanted = useView(({ selection }) =>
    selection.kind === 'crossover' && selection.decision === decision ? selection : undefined,
  );
  const { goal, refusal } = useOpenMove();
  const alike = crossovers.filter(
    ({ below, above }) => below === wanted?.below && above === wanted.above,
  );
  const [known, setKnown] = useState({ wanted, count: 0, turn: 0 });
  if (known.wanted === wanted && known.count === alike.length) return alike[known.turn];
  const near = (refusal ? undefined : goal?.at) ?? wanted?.at ?? 0;
  const distances = alike.map(({ at }) => Math.abs(at - near));
  const turn = distances.indexOf(Math.min(...distances));
  setKnown({ wanted, count: alike.length, turn });
  return alike[turn];
}
