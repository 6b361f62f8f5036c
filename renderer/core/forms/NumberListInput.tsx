import type { ReactElement } from 'react';
import type { Field } from '../../../schemas/format/field.js';
import { TextInput, type Parsed } from '../../ui/TextInput.js';
import { readNumbers } from '../../ui/units.js';

interface NumberListProps {
  field: Field;
  value: unknown;
  onChange: (value: number[] | undefined) => void;
}

/** Several numbers in one field, which the field's own schema must accept. */
export function NumberListInput({ field, value, onChange }: NumberListProps): ReactElement {
  function parse(text: string): Parsed<number[] | undefined> {
    if (text.trim() === '') return { value: undefined };
    const parsed = readNumbers(text);
    const issue = 'value' in parsed && field.schema.safeParse(parsed.value).error?.issues[0];
    return issue ? { error: `${issue.path.length > 0 ? 'Each' : 'It'} ${issue.message}.` } : parsed;
  }
  return (
    <TextInput
      {...{ parse, onChange }}
      label={field.label}
      placeholder={field.whenEmpty}
      text={Array.isArray(value) ? value.join(', ') : ''}
    />
  );
}
