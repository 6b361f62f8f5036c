import { FunctionSquare } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { Field } from '../../../schemas/format/field.js';
import { setAt } from '../../../schemas/format/paths.js';
import { dropOverrides } from '../../../schemas/variants/overrides.js';
import { IconButton } from '../../ui/Buttons.js';
import { useEditor, useValue } from '../editor/hooks.js';
import { editAsking } from '../losses/ask.js';
import { ExpressionInput } from './ExpressionInput.js';

/** The formula that gives the same. */
function asFormula(value: unknown): string {
  if (Array.isArray(value)) return `random(${value.join(', ')})`;
  return String(typeof value === 'number' ? value : 1);
}

/** The other way round. A formula that is no number gives way to the field's default. */
function asNumber(formula: string, field: Field): unknown {
  const range = /^random\(([^,]+),([^,]+)\)$/.exec(formula.trim())?.slice(1).map(Number);
  const isValid = (value: unknown): boolean => field.schema.safeParse(value).success;
  const value = range ?? (formula.trim() === '' ? NaN : Number(formula));
  if (isValid(value)) return value;
  return field.default === undefined && !field.whenEmpty ? 1 : undefined;
}

/** A node's number, whose control is `children`, with a button that makes it a formula. */
export function OrFormula({
  field,
  path,
  children,
}: {
  field: Field;
  path: Path;
  children: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const value = useValue<unknown>(path) ?? field.default;
  const { label } = field;
  function toggle(): void {
    const next = isFormula(value) ? asNumber(value.expr, field) : { expr: asFormula(value) };
    const what = `the ${label.toLowerCase()}`;
    editAsking(editor, { verb: 'Change', what, removes: [path] }, (draft) => {
      dropOverrides(draft, path);
      setAt(draft, path, next);
    });
  }
  return (
    <div className="with-button">
      {isFormula(value) ? (
        <ExpressionInput
          label={label}
          path={[...path, 'expr']}
          placeholder="key or formula"
          expected="number"
          pickable={['number']}
          isRequired
        />
      ) : (
        children
      )}
      <IconButton
        icon={FunctionSquare}
        label="Take it from a key or formula"
        aria-pressed={isFormula(value)}
        onClick={toggle}
      />
    </div>
  );
}
