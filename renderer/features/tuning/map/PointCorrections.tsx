import type { ContextMenu } from 'radix-ui';
import { useMemo, type ReactElement } from 'react';
import { NONE } from '../../../../runtime/brain/scoring/ranking.js';
import { Contest } from '../../../../runtime/design-time/analysis/contest.js';
import { sweepOf } from '../../../../runtime/design-time/analysis/study.js';
import { CorrectionItems } from '../fit/CorrectionItems.js';
import { useSituation } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describeSituation } from '../situation/wording.js';

interface Props {
  tuning: Tuning;
  /** The map's second input. */
  up: string;
  menu?: typeof ContextMenu;
}

/** What could win instead at the map's marker. */
export function PointCorrections({ tuning, up, menu }: Props): ReactElement {
  const { decision, variant, study } = tuning;
  const axes = useMemo(() => [study.input, up], [study.input, up]);
  const point = useSituation(decision, study.blackboard, axes);
  const values = { ...study.situation, ...point };
  const sweep = sweepOf({ ...study, situation: values });
  const winner = new Contest(sweep, NONE).winnerAt(point[study.input] as number);
  return (
    <CorrectionItems
      seen={{ decision, variant, subject: study, values, choice: sweep.decision.optionId(winner) }}
      title={`At ${describeSituation(point)}, it should choose`}
      menu={menu}
    />
  );
}
