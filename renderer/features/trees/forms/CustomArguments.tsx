import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { Literal, ValueType } from '../../../../runtime/brain/format/definition.js';
import { KEY_TYPES } from '../../../../runtime/brain/format/key-types.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { KEY_TYPE_TITLES } from '../../../../schemas/format/keys.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { nameRefusal } from '../../../core/edits/names.js';
import { ExpressionInput } from '../../../core/forms/ExpressionInput.js';
import { Row } from '../../../core/forms/Layout.js';
import { AddButton, IconButton } from '../../../ui/Buttons.js';
import { askForName } from '../../../ui/dialogs.js';
import { formatValue } from '../../../ui/numbers.js';
import { ValueInput } from '../../../ui/ValueInput.js';

const FIRST_VALUES: Record<string, Literal> = {
  number: 0,
  boolean: false,
  string: '',
  formula: { expr: '' },
};
const { number, boolean, string } = KEY_TYPE_TITLES;
const KINDS = { number, boolean, string, formula: 'Key or formula' };

function ArgumentControl({ name, path }: { name: string; path: Path }): ReactElement {
  const editor = useEditor();
  const value = useValue<unknown>(path);
  if (isFormula(value))
    return (
      <ExpressionInput
        label={name}
        path={[...path, 'expr']}
        placeholder="key or formula"
        isRequired
      />
    );
  const isVector = Array.isArray(value) && KEY_TYPES.vector.accepts(value);
  const empty = isVector ? value.map(() => 0) : own(FIRST_VALUES, typeof value);
  if (empty === undefined) return <span>{formatValue(value)}</span>;
  return (
    <ValueInput
      label={name}
      definition={{ type: isVector ? 'vector' : (typeof value as ValueType) }}
      value={value}
      onChange={(next) => editor.document.write(path, next ?? empty)}
    />
  );
}

/** A custom node declares no parameters, so its arguments are added and removed on the node. */
export function CustomArguments({ path }: { path: Path }): ReactElement {
  const editor = useEditor();
  const args = useValue<Record<string, unknown>>(path) ?? {};
  const names = Object.keys(args);

  async function add(): Promise<void> {
    const answer = await askForName({
      title: 'New argument',
      help: 'A value that this node passes to the game.',
      refusal: (name) => nameRefusal(name, names),
      choice: { label: 'Type', choices: KINDS },
    });
    if (answer)
      editor.document.write([...path, answer.name], structuredClone(FIRST_VALUES[answer.choice!]));
  }

  return (
    <>
      {names.map((name) => (
        <Row key={name} label={name} help="Passed to the game." path={[...path, name]}>
          <div className="with-button">
            <IconButton
              icon={X}
              label={`Remove ${name}`}
              onClick={() =>
                editor.document.write(names.length > 1 ? [...path, name] : path, undefined)
              }
            />
            <ArgumentControl name={name} path={[...path, name]} />
          </div>
        </Row>
      ))}
      <AddButton onClick={() => void add()}>Add argument</AddButton>
    </>
  );
}
