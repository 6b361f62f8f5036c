import { isPlainObject } from 'remeda';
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
