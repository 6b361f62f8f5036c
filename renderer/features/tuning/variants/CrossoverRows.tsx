import { useMemo, type ReactElement } from 'react';
import { mapValues } from 'remeda';
import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue, mismatch } from '../../../../runtime/brain/format/values.js';
import { chartedDecision } from '../../../../runtime/design-time/analysis/axes.js';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import type { Study } from '../../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { humanize } from '../../../../schemas/format/humanize.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Column } from '../../../../schemas/numbers/row.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useEditorStore, useProject } from '../../../core/editor/hooks.js';
import { tuningStore } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describePair } from '../situation/wording.js';
import { useColumns } from './columns.js';

/** A key that stands at its starting value takes the one that this variant gives it. */
function inVariant(
  { study, decision: name }: Tuning,
  project: Project,
  variant: Column,
  held: Situation,
): Study {
  const { blackboard, decision } = chartedDecision(project, name, variant);
  const situation = mapValues(study.situation, (value, key) => {
    const isAtStart =
      own(held, key) === undefined && value === defaultValue(study.blackboard[key]!);
    const theirs = isAtStart ? own(blackboard, key) : undefined;
    return theirs && !mismatch(theirs, defaultValue(theirs)) ? defaultValue(theirs) : value;
  });
  return { ...study, decision, situation };
}

export function CrossoverRows({ tuning }: { tuning: Tuning }): ReactElement {
  const { decision, study, axis, topic } = tuning;
  const held = useEditorStore(tuningStore, (state) => state.held);
  const project = useProject();
  const columns = useColumns();
  const args = useMemo(
    (): JobArguments<'crossoversOfEach'> => [
      columns.map((variant) => inVariant(tuning, project, variant, held)),
    ],
    [columns, tuning, project, held],
  );
  const { latest = [] } = useAnalysis('crossoversOfEach', topic + columns.join(), args);
  const pairOf = (crossover: Crossover): string => describePair(tuning, crossover);
  return (
    <>
      <tr>
        <th className="caption" colSpan={columns.length + 1}>
          <span>
            Crossovers of {humanize(decision)} along {study.input}
          </span>
        </th>
      </tr>
      {[...new Set(latest.flatMap(({ crossovers }) => crossovers.map(pairOf)))].map((pair) => (
        <tr key={pair}>
          <th scope="row">{pair}</th>
          {latest.map(({ crossovers }, index) => (
            <td key={index} className="best">
              {crossovers
                .flatMap((each) => (pairOf(each) === pair ? axis.formatSwitch(each.at) : []))
                .join(', ') || 'none'}
            </td>
          ))}
        </tr>
      ))}
      <tr>
        <th className="caption" colSpan={columns.length + 1}>
          <span>Numbers</span>
        </th>
      </tr>
    </>
  );
}
