import type { ReactElement } from 'react';
import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import { storageOf } from '../../runtime/brain/format/key-types.js';
import { NOT_NEGATIVE } from '../../runtime/brain/format/reader.js';
import { NEVER } from '../../runtime/brain/state/state.js';
import { NumberInput } from './NumberInput.js';
import { namesAsChoices, Select } from './Select.js';
import { optionalText, TextInput, type Parsed } from './TextInput.js';
import { readNumbers, unitOfKey, type Unit } from './units.js';

interface PointInputProps {
  label: string;
  value: unknown;
  placeholder?: string;
  /** How many numbers it may have. */
  sizes: number[];
  unit?: Unit;
  isRequired?: boolean;
  isUnstored?: boolean;
  onChange: (value: number[] | undefined) => void;
}

/** A few numbers in one field, such as a position or a range. */
export function PointInput(props: PointInputProps): ReactElement {
  const { value, sizes, unit, isRequired, ...rest } = props;
  function parse(text: string): Parsed<number[] | undefined> {
    if (text.trim() === '' && !isRequired) return { value: undefined };
    const parsed = readNumbers(text, unit);
    return 'error' in parsed || sizes.includes(parsed.value.length)
      ? parsed
      : { error: `Type ${sizes.join(' or ')} numbers, such as 0, 2.5.` };
  }
  return <TextInput {...rest} text={Array.isArray(value) ? value.join(', ') : ''} parse={parse} />;
}

interface ValueInputProps {
  label: string;
  definition: KeyDefinition;
  /** It holds the seconds since something, and is empty for never. */
  isTime?: boolean;
  isUnstored?: boolean;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** The control for a value of a key's type. */
export function ValueInput({ definition, value, isTime, ...rest }: ValueInputProps): ReactElement {
  const [storage, { values }] = [storageOf(definition), definition];
  if (isTime)
    return (
      <NumberInput
        {...rest}
        rule={NOT_NEGATIVE}
        placeholder="never"
        value={typeof value === 'number' && value !== NEVER ? value : undefined}
        onChange={(next) => rest.onChange(next ?? NEVER)}
      />
    );
  if (storage === 'number')
    return (
      <NumberInput
        {...rest}
        unit={unitOfKey(definition)}
        value={typeof value === 'number' ? value : undefined}
      />
    );
  if (storage === 'vector')
    return <PointInput {...rest} value={value} sizes={[2, 3]} placeholder="unset" />;
  if (storage === 'flag') {
    return (
      <input
        type="checkbox"
        aria-label={rest.label}
        checked={value === true}
        onChange={(event) => rest.onChange(event.target.checked)}
      />
    );
  }
  if (storage !== 'text') return <span className="muted">set by the game</span>;
  const text = typeof value === 'string' ? value : '';
  if (values)
    return (
      <Select {...rest} value={text || undefined} choices={namesAsChoices(values)} none="empty" />
    );
  return <TextInput {...rest} text={text} parse={optionalText} placeholder="empty" />;
}
