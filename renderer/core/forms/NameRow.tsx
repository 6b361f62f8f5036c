import type { ReactElement } from 'react';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { TextInput, type Parsed } from '../../ui/TextInput.js';
import { useEditor } from '../editor/hooks.js';
import { nameRefusal } from '../edits/names.js';
import { renameAsking } from '../losses/rename.js';
import { Row } from './Layout.js';

interface NameRowProps {
  label?: string;
  /** Where the name is declared. Without it, `onRename` does the work. */
  scope?: Path;
  onRename?: (name: string) => void;
  name: string;
  /** The names of its kind, its own included. */
  names: (string | undefined)[];
  isKey?: boolean;
  /** A further reason to refuse a name. */
  refusal?: (name: string) => string | undefined;
}

export function NameRow({
  label = 'Name',
  scope,
  name,
  names,
  isKey,
  refusal,
  onRename,
}: NameRowProps): ReactElement {
  const editor = useEditor();
  const others = names.filter((other) => other !== name);
  function parse(text: string): Parsed<string> {
    const value = text.trim();
    const error =
      value === name ? undefined : (nameRefusal(value, others, isKey) ?? refusal?.(value));
    return error ? { error } : { value };
  }
  return (
    <Row label={label} help="Renaming it updates everything in the project that uses it.">
      <TextInput
        label={label}
        text={name}
        parse={parse}
        onChange={(to) =>
          to !== name &&
          (scope ? void renameAsking(editor, [{ scope, from: name, to }]) : onRename?.(to))
        }
      />
    </Row>
  );
}
