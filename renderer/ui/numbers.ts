import { rounded } from '../../runtime/analysis/rounding.js';
import { isObject } from '../../runtime/brain/json.js';
/** Reads `0.4`, `0,4` and `40%` alike. `1,000` could mean two things, and is not read. */
export function parseNumber(text: string): number | undefined {
  const [, digits, percent] =
    /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text.trim()) ?? [];
  if (digits === undefined || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  const value = Number(digits.replace(',', '.'));
  if (!Number.isFinite(value)) return undefined;
  return percent ? Number((value / 100).toPrecision(15)) : value;
}

/** A key's value as a designer reads it. */
export function formatValue(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : value.toFixed(2);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value || 'empty';
  if (isObject(value) && typeof value.id === 'string') return value.id;
  if (!Array.isArray(value)) return value === undefined || value === null ? 'unset' : 'set';
  return typeof value[0] === 'number'
    ? value.map((part: number) => rounded(part, 1)).join(', ')
    : `${value.length} in list`;
}
