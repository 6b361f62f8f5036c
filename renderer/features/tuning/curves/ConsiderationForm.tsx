import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { CONSIDERATION_FIELDS } from '../../../../schemas/format/decisions.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { FieldRow } from '../../../core/forms/FieldRows.js';
import { CurveForm } from './CurveForm.js';
import { curveFormula } from './formula.js';
import { NamedCurveRow } from './NamedCurveRow.js';
import { useEditedCurve } from './use-edited-curve.js';

export function ConsiderationForm({ path, color }: { path: Path; color: string }): ReactElement {
  const editor = useEditor();
  const edited = useEditedCurve([...path, 'curve'], () => editor.document.throttledProject);
  const input = useValue<string>([...path, 'input']);
  const range = edited?.compiled.range;
  return (
    <>
      <FieldRow field={CONSIDERATION_FIELDS.input} path={[...path, 'input']} />
      <NamedCurveRow path={path} />
      {edited && range && (
        <CurveForm edited={edited} color={color}>
          <FieldRow
            field={{ ...CONSIDERATION_FIELDS.range, whenEmpty: range.join(', ') }}
            path={[...path, 'range']}
          />
          {input && range[0] !== range[1] && (
            <p className="curve-formula" aria-label="Formula" role="math">
              {curveFormula(edited.curve, input, range)}
            </p>
          )}
        </CurveForm>
      )}
    </>
  );
}

export function NamedCurveForm({ name }: { name: string }): ReactElement | undefined {
  const editor = useEditor();
  const edited = useEditedCurve(['curves', name], () => editor.document.throttledProject);
  return edited && <CurveForm edited={edited} color="var(--accent)" />;
}
