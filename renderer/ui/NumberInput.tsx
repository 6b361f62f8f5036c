import type { ReactElement } from 'react';
import type { NumberRule } from '../../runtime/brain/format/reader.js';
import { rounded } from '../../runtime/design-time/analysis/rounding.js';
import { TextInput, type TextInputProps } from './TextInput.js';
import { readNumber, shownValue, showNumber, writeShown, type Unit } from './units.js';

interface NumberInputProps extends Pick<TextInputProps<unknown>, 'takesFocus' | 'onDone'> {
  label: string;
  value: number | undefined;
  placeholder?: string;
  unit?: Unit;
  rule?: NumberRule;
  isRequired?: boolean;
  isUnstored?: boolean;
  /** Emptying the field gives undefined. */
  onChange: (value: number | undefined) => void;
}

/** Whole numbers from 2 up step by 1, and the rest by 0.05. */
function nudged(text: string, direction: number, unit: Unit): string {
  const read = readNumber(text, unit);
  const value = 'value' in read ? shownValue(read.value, unit) : 0;
  const after = (step: number): string => writeShown(rounded(value + direction * step, 6), unit);
  const isAllowed = (next: string): boolean => 'value' in readNumber(next, unit);
  const isCoarse = Number.isInteger(value) && (Math.abs(value) >= 2 || !isAllowed(after(0.05)));
  const next = after(isCoarse ? 1 : 0.05);
  return isAllowed(next) ? next : text;
}

export function NumberInput(props: NumberInputProps): ReactElement {
  const { value, rule, isRequired, unit: given, ...rest } = props;
  const unit = { rule, ...given };
  return (
    <TextInput<number | undefined>
      {...rest}
      text={value === undefined ? '' : showNumber(value, unit)}
      parse={(text) =>
        text.trim() === '' && !isRequired ? { value: undefined } : readNumber(text, unit)
      }
      nudge={(text, direction) => nudged(text, direction, unit)}
    />
  );
}
