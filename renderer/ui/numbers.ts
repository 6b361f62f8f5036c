import { isPlainObject } from 'remeda';
import { NEVER } from '../../runtime/brain/state/state.js';
import { rounded } from '../../runtime/design-time/analysis/rounding.js';

/** A key's value as a designer reads it. */
export function formatValue(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : value.toFixed(2);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value || 'empty';
  if (isPlainObject(value) && typeof value.id === 'string') return value.id;
  if (!Array.isArray(value)) return value === undefined || value === null ? 'unset' : 'set';
  return typeof value[0] === 'number'
    ? value.map((part: number) => rounded(part, 1)).join(', ')
    : `${value.length} in list`;
}

/** Whether a term is the seconds since something, which may never have happened. */
export const isTimeSince = (term: string): boolean => /^since(Action)?\(/.test(term);

/** The value of a key or a term. */
export function formatReading(term: string, value: unknown, format = formatValue): string {
  return value === NEVER && isTimeSince(term) ? 'never' : format(value);
}
