import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Edit } from '../../../core/document/document.js';
import { useEditor, useProject, useValue } from '../../../core/editor/hooks.js';
import { KeyedRows } from '../../../core/forms/KeyedRows.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { unitOfChange } from '../../../ui/units.js';

interface EffectRowsProps {
  path: Path;
  help: string;
  addLabel: string;
  /** Makes the object that holds the map, where it may be missing. */
  prepare?: Edit;
}

/** Amounts to add to number keys. */
export function EffectRows({ prepare, ...props }: EffectRowsProps): ReactElement {
  const editor = useEditor();
  const { blackboard = {}, bindings } = useProject();
  // A new effect on a drifting key has the opposite sign to the drift.
  const firstAmount = (key: string): number => {
    const binding = own(bindings?.keys, key);
    return binding?.fact === 'drift' && (binding.perSecond ?? 1) > 0 ? -1 : 1;
  };
  const effects = useValue<Record<string, number>>(props.path);
  return (
    <KeyedRows
      {...props}
      keys={Object.keys(blackboard).filter((key) => blackboard[key]!.type === 'number')}
      add={(key) => (draft) => {
        prepare?.(draft);
        setAt(draft, [...props.path, key], firstAmount(key));
      }}
      control={(key, at) => (
        <NumberInput
          label={key}
          value={own(effects, key)}
          unit={unitOfChange(own(blackboard, key) ?? {})}
          isRequired
          onChange={(value) => editor.document.write(at, value)}
        />
      )}
    />
  );
}
