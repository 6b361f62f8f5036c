import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { numberOrFormula } from '../../../../schemas/format/field.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Edit } from '../../../core/document/document.js';
import { useActiveVariant, useEditor, useProject } from '../../../core/editor/hooks.js';
import { KeyedRows } from '../../../core/forms/KeyedRows.js';
import { OrFormula } from '../../../core/forms/OrFormula.js';
import { tunedNumber, writeNumber } from '../../../core/variants/active.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { unitOfChange } from '../../../ui/units.js';
import { driftsDown } from './bind.js';

interface EffectRowsProps {
  path: Path;
  help: string;
  addLabel: string;
  /** Makes the object that holds the map, where it may be missing. */
  prepare?: Edit;
  orFormula?: boolean;
}

/** Amounts to add to number keys. */
export function EffectRows({ prepare, orFormula, ...props }: EffectRowsProps): ReactElement {
  const editor = useEditor();
  const [project, variant] = [useProject(), useActiveVariant()];
  const { blackboard = {}, bindings } = project;
  // A new effect on a drifting key has the opposite sign to the drift.
  const firstAmount = (key: string): number => {
    const binding = own(bindings?.keys, key);
    return binding?.fact === 'drift' && !driftsDown(binding) ? -1 : 1;
  };
  return (
    <KeyedRows
      {...props}
      keys={Object.keys(blackboard).filter((key) => blackboard[key]!.type === 'number')}
      add={(key) => (draft) => {
        prepare?.(draft);
        setAt(draft, [...props.path, key], firstAmount(key));
      }}
      control={(key, at) => {
        const input = (
          <NumberInput
            label={key}
            value={tunedNumber<number>(project, variant, at).value}
            unit={unitOfChange(own(blackboard, key) ?? {})}
            isRequired
            onChange={(value) => writeNumber(editor, at, value)}
          />
        );
        if (!orFormula) return input;
        return (
          <OrFormula field={numberOrFormula(key, props.help, {})} path={at}>
            {input}
          </OrFormula>
        );
      }}
    />
  );
}
