import type { ReactNode } from 'react';
import { keysReadIn } from '../../../../runtime/design-time/analysis/stand-ins.js';
import { useEditor, useSelectedOption } from '../../../core/editor/hooks.js';
import { tuningStore } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';

/** Says why the selected option's line looks nothing like its curve, and leads to where it does. */
export function LevelLineNote({
  tuning: { decision, study, lookOf },
}: {
  tuning: Tuning;
}): ReactNode {
  const editor = useEditor();
  const id = useSelectedOption(decision);
  const option = study.decision.options?.find((each) => each.id === id);
  if (!option) return null;
  const readBy = (formula = ''): string[] => keysReadIn(formula, study.blackboard);
  const read = option.considerations?.flatMap(({ input }) => readBy(input)) ?? [];
  const other = read.find((name) => study.blackboard[name]!.type === 'number');
  if (other === undefined || [...read, ...readBy(option.when)].includes(study.input)) return null;
  return (
    <p className="chart-note">
      {lookOf(option.id).title} does not read {study.input}, so its line is level.{' '}
      <button
        className="link-button"
        onClick={() => tuningStore(editor).setState({ input: other })}
      >
        Chart {other}
      </button>
    </p>
  );
}
