import type { ReactElement } from 'react';
import { rounded, significant } from '../../runtime/analysis/rounding.js';
import type { NumberRule } from '../../runtime/brain/reader.js';
import { parseNumber } from './numbers.js';
import { TextInput, type Parsed } from './TextInput.js';

interface NumberInputProps {
  label: string;
  value: number | undefined;
  placeholder?: string;
  rule?: NumberRule;
  isRequired?: boolean;
  /** Emptying the field gives undefined. */
  onChange: (value: number | undefined) => void;
}

/** Whole numbers from 2 up step by 1, and the rest by 0.05. */
function nudged(value: number, direction: number, rule: NumberRule | undefined): number {
  const fine = rounded(value + direction * 0.05, 6);
  const isCoarse =
    Number.isInteger(value) && (Math.abs(value) >= 2 || rule?.accepts(fine) === false);
  const next = isCoarse ? value + direction : fine;
  return rule?.accepts(next) === false ? value : next;
}

/** A solved value has more digits than a field has room for. The document keeps them all. */
function shown(value: number): string {
  return String(
    String(value).length > 10 && Math.abs(value) < 1000 ? significant(value, 6) : value,
  );
}

export function NumberInput({ value, rule, isRequired, ...rest }: NumberInputProps): ReactElement {
  function parse(text: string): Parsed<number | undefined> {
    if (text.trim() === '' && !isRequired) return { value: undefined };
    const number = parseNumber(text);
    if (number === undefined) return { error: 'Type a number, such as 0.4 or 40%.' };
    return !rule || rule.accepts(number)
      ? { value: number }
      : { error: `It must be ${rule.expected}.` };
  }
  return (
    <TextInput
      {...rest}
      text={value === undefined ? '' : shown(value)}
      parse={parse}
      isLive
      nudge={(text, direction) => String(nudged(parseNumber(text) ?? 0, direction, rule))}
    />
  );
}
