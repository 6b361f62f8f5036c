import type { ReactElement } from 'react';
import { TextInput, type Parsed } from '../../ui/TextInput.js';
import { nameRefusal } from '../edits/names.js';
import { Row } from './Layout.js';

interface NameRowProps {
  label?: string;
  name: string;
  /** The names of its kind, its own included. */
  names: (string | undefined)[];
  isKey?: boolean;
  /** A further reason to refuse a name. */
  refusal?: (name: string) => string | undefined;
  onRename: (name: string) => void;
}

export function NameRow({
  label = 'Name',
  name,
  names,
  isKey,
  refusal,
  onRename,
}: NameRowProps): ReactElement {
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
        onChange={(value) => value !== name && onRename(value)}
      />
    </Row>
  );
}
