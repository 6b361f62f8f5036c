import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { IconButton } from '../../ui/Buttons.js';
import { namesAsChoices, Select } from '../../ui/Select.js';
import { declare } from '../declarations/declare.js';
import type { Edit } from '../document/document.js';
import { useEditor, useValue } from '../editor/hooks.js';
import { deleteAt } from '../losses/ask.js';
import { Row } from './Layout.js';

interface KeyedRowsProps {
  /** Of a map from keys' names to values. */
  path: Path;
  help: string;
  /** The keys that can be added. */
  keys: string[];
  addLabel: string;
  /** Offers to declare a key, of any type. */
  canDeclare?: boolean;
  add: (name: string) => Edit;
  control: (name: string, path: Path) => ReactNode;
}

/** A row for each key in a map, and a way to add another. */
export function KeyedRows({
  path,
  help,
  keys,
  addLabel,
  canDeclare,
  add,
  control,
}: KeyedRowsProps): ReactElement {
  const editor = useEditor();
  const values = useValue<Record<string, unknown>>(path) ?? {};
  const names = Object.keys(values);
  const unused = keys.filter((name) => !names.includes(name));
  const isNumber = path[0] === 'bindings';
  return (
    <>
      {names.map((name) => (
        <Row
          key={name}
          label={name}
          help={help}
          path={[...path, name]}
          isNumber={isNumber}
          isWide={isFormula(values[name])}
        >
          <div className="with-button">
            <IconButton
              icon={X}
              label={`Remove ${name}`}
              onClick={() =>
                deleteAt(editor, names.length > 1 ? [...path, name] : path, `the value for ${name}`)
              }
            />
            {control(name, [...path, name])}
          </div>
        </Row>
      ))}
      {(unused.length > 0 || canDeclare) && (
        <Select
          label={addLabel}
          prompt={`${addLabel}…`}
          value={undefined}
          choices={namesAsChoices(unused)}
          extra={
            canDeclare
              ? { title: 'New key…', run: () => void declare(editor, 'blackboard', { use: add }) }
              : undefined
          }
          onChange={(name) => name && editor.document.edit(add(name))}
        />
      )}
    </>
  );
}
