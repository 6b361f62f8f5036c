import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { isEmpty } from 'remeda';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { defaultValue } from '../../../../runtime/brain/format/values.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { ExpressionInput } from '../../../core/forms/ExpressionInput.js';
import { FormulaToggle } from '../../../core/forms/FormulaToggle.js';
import { Row } from '../../../core/forms/Layout.js';
import { settingNumbers, useNumber } from '../../../core/variants/active.js';
import { IconButton } from '../../../ui/Buttons.js';
import { formatValue } from '../../../ui/numbers.js';
import { ValueInput } from '../../../ui/ValueInput.js';
import { CustomArguments } from './CustomArguments.js';

function ArgumentRow({
  name,
  param,
  path,
}: {
  name: string;
  param: KeyDefinition | undefined;
  path: Path;
}): ReactElement {
  const editor = useEditor();
  const value = useValue<unknown>(path);
  const usesFormula = isFormula(value);
  const tuned = useNumber<unknown>(path).value;
  const isNumber = param?.type === 'number';
  function write(next: unknown): void {
    const { variant } = editor.view;
    editor.document.edit((draft) => {
      // A variant can change only a number that the base has.
      if (isNumber && variant !== undefined && value === undefined)
        setAt(draft, path, defaultValue(param));
      settingNumbers([[path, next]], variant)(draft);
    });
  }
  const button = param ? (
    <FormulaToggle
      label={`Take ${name} from a key or formula`}
      what={name}
      path={path}
      implied={undefined}
      accepts={(each) => isNumber && typeof each === 'number'}
    />
  ) : (
    <IconButton
      icon={X}
      label={`Remove ${name}`}
      onClick={() => editor.document.write(path, undefined)}
    />
  );
  const literal =
    param?.type === 'event' ? (
      <span className="muted">its own</span>
    ) : param ? (
      <ValueInput
        label={name}
        definition={param}
        value={tuned ?? defaultValue(param)}
        onChange={write}
      />
    ) : (
      <span>{formatValue(value)}</span>
    );
  return (
    <Row
      label={name}
      help={param?.note ?? 'A fixed value, or one from a key or formula.'}
      path={path}
      isNumber={isNumber}
    >
      <div className="with-button">
        {button}
        {usesFormula ? (
          <ExpressionInput
            label={name}
            path={[...path, 'expr']}
            placeholder="key or formula"
            target={param}
            pickable={param && [param.type]}
            isRequired
          />
        ) : (
          literal
        )}
      </div>
    </Row>
  );
}

/** What a node passes to an action, a game condition or a subtree. */
export function ArgumentRows({
  params,
  path,
}: {
  params: Record<string, KeyDefinition> | undefined;
  path: Path;
}): ReactNode {
  const given = useValue<object>(path);
  // A callback that declares no parameters takes any arguments, as a custom node does.
  if (path.at(-1) === 'args' && isEmpty(params ?? {}) && !isEmpty({ ...given }))
    return <CustomArguments path={path} />;
  return Object.keys({ ...params, ...given }).map((name) => (
    <ArgumentRow key={name} name={name} param={own(params, name)} path={[...path, name]} />
  ));
}
