import type { ReactElement, ReactNode } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { ARGS } from '../../../runtime/design-time/sandbox/format/formulas.js';
import { FROM_ARGUMENT } from '../../../schemas/format/bindings.js';
import type { Field } from '../../../schemas/format/field.js';
import type { Edit } from '../document/document.js';
import { useValue } from '../editor/hooks.js';
import { ExpressionInput } from './ExpressionInput.js';
import { FormulaToggle } from './FormulaToggle.js';

/** A number, whose control is `children`, with a button that makes it a formula. */
export function OrFormula({
  field,
  path,
  prepare,
  children,
}: {
  field: Field;
  path: Path;
  prepare?: Edit;
  children: ReactNode;
}): ReactElement {
  const { label, schema, whenEmpty } = field;
  return (
    <div className="with-button">
      {isFormula(useValue<unknown>(path)) ? (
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
      <FormulaToggle
        label="Take it from a key or formula"
        what={`the ${label.toLowerCase()}`}
        path={path}
        prepare={prepare}
        impliedFormula={whenEmpty === FROM_ARGUMENT ? `${ARGS}.${path.at(-1)}` : undefined}
        implied={field.default ?? 1}
        accepts={(value) => schema.safeParse(value).success}
        fallback={field.default === undefined && !whenEmpty ? 1 : undefined}
      />
    </div>
  );
}
