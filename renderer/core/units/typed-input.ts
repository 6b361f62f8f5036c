/** Reads what a designer types for a place on a chart's axis. */
import type { InputAxis } from '../../../runtime/design-time/analysis/axis.js';
import { readNumber, readNumbers, type Unit } from '../../ui/units.js';
import type { Parsed } from '../../ui/use-typing.js';

export function unitOfAxis({ range, isPercentage }: InputAxis): Unit {
  return { percentOf: range, limits: range, isPercentage };
}

/** An integer key switches between two values: `4 | 5`, `4.5` and `5` are one place. */
export function parseSwitch(axis: InputAxis, text: string): Parsed<number> {
  if (!axis.isInteger) return readNumber(text, unitOfAxis(axis));
  const parsed = readNumber(text.split('|').at(-1)!, unitOfAxis(axis));
  return 'error' in parsed ? parsed : { value: Math.ceil(parsed.value) - 0.5 };
}

export function parseDistance({ range, isPercentage }: InputAxis, text: string): Parsed<number> {
  const span = [0, range[1] - range[0]] as const;
  const rule = { expected: 'above 0', accepts: (n: number) => n > 0 };
  return readNumber(text, { percentOf: span, limits: span, isPercentage, rule });
}

export function parseLevels(axis: InputAxis, text: string): Parsed<number[] | undefined> {
  return text.trim() === '' ? { value: undefined } : readNumbers(text, unitOfAxis(axis));
}
