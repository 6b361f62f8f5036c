import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { fieldAt } from '../../../../schemas/format/field-at.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { baseNumber, isVariable, overridesOf } from '../../../../schemas/variants/overrides.js';
import { dropEmptyOverrides } from '../../../../schemas/variants/prune-variants.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { unitAt } from '../../../core/units/unit-at.js';
import { settingNumbers } from '../../../core/variants/active.js';
import { readable } from '../../../core/wording/formulas.js';
import { IconButton } from '../../../ui/Buttons.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { formatValue } from '../../../ui/numbers.js';
import { PointInput } from '../../../ui/ValueInput.js';

interface NumberCellProps {
  label: string;
  path: Path;
  /** Undefined for the base. */
  variant: string | undefined;
}

export function NumberCell({ label, path, variant }: NumberCellProps): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const field = fieldAt(project, path);
  const [override] = overridesOf(project, variant, path);
  const isOwn = override !== undefined && override.variant === variant;
  const value = override?.value ?? baseNumber(project, path);
  const unit = unitAt(field, { project, variant, path });
  const onChange = (next: unknown): void =>
    editor.document.edit(settingNumbers([[path, next]], variant));
  const reset = (at: Path): void =>
    editor.document.edit((draft) => {
      setAt(draft, at, undefined);
      dropEmptyOverrides(draft);
    });
  return (
    <td className={clsx({ overridden: isOwn, inherited: override && !isOwn })}>
      {override && !isOwn && <small>from {humanize(override.variant)}</small>}
      {!isVariable(project, path) ? (
        <span className="fixed">
          {isFormula(value) ? readable(value.expr) : formatValue(value)}
        </span>
      ) : Array.isArray(value) ? (
        <PointInput {...{ label, value, unit, onChange }} sizes={[2]} />
      ) : (
        <NumberInput
          {...{ label, unit, onChange }}
          value={typeof value === 'number' ? value : undefined}
          isRequired={variant === undefined && field?.required}
        />
      )}
      {isOwn && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label}`}
          onClick={() => reset(override.path)}
        />
      )}
    </td>
  );
}
