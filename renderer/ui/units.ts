/**
 * The one way to read a typed number. A field takes the unit that it shows, a percentage is a share
 * of a range, and a value out of range is questioned.
 */
import { lerp } from '../../runtime/brain/curves/math.js';
import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import type { NumberRule } from '../../runtime/brain/format/reader.js';
import { rangeOf } from '../../runtime/brain/format/values.js';
import { significant } from '../../runtime/design-time/analysis/rounding.js';
import type { Parsed } from './use-typing.js';

export type Range = readonly [number, number];

export interface Unit {
  /** What 0% and 100% stand for. Without it, a percentage is refused. */
  percentOf?: Range;
  /** It is shown as a percentage, so a bare 45 is 45%. */
  isPercentage?: boolean;
  /** A value outside is questioned. */
  usual?: Range;
  /** A fraction is questioned, and a percentage is rounded. */
  isWhole?: boolean;
  /** A value outside is refused. */
  limits?: Range;
  /** What a stored 0 and 1 are shown as, for a number that is stored as a share. */
  scale?: Range;
  /** Holds for the stored number. */
  rule?: NumberRule;
}

export const SHARE: Range = [0, 1];

/** Past this, not every whole number can be held. */
const LARGEST = 1e15;

/** A game's values are not clamped, so one outside the key's range is only questioned. */
export function unitOfKey(key: Pick<KeyDefinition, 'min' | 'max' | 'integer'>): Unit {
  return {
    percentOf: rangeOf(key),
    usual: [key.min ?? -Infinity, key.max ?? Infinity],
    isWhole: key.integer,
  };
}

/** For an amount that is added to a key. */
export function unitOfChange(key: Pick<KeyDefinition, 'min' | 'max'>): Unit {
  const [low, high] = rangeOf(key);
  const most = key.max === undefined ? Infinity : high - low;
  return { percentOf: [0, high - low], usual: [-most, most] };
}

/** Without the noise that arithmetic leaves in the last digits. */
export function shareOf([low, high]: Range, percent: number): number {
  return significant(lerp(low, high, percent / 100), 14);
}

export function shownValue(stored: number, { scale }: Unit): number {
  return scale ? significant(lerp(...scale, stored), 12) : stored;
}

/** A solved value has more digits than a field has room for. The document keeps them all. */
export function writeShown(value: number, { isPercentage }: Unit): string {
  if (isPercentage) return `${significant(value * 100, 6)}%`;
  return String(
    String(value).length > 10 && Math.abs(value) < 1000 ? significant(value, 6) : value,
  );
}

export function showNumber(stored: number, unit: Unit): string {
  return writeShown(shownValue(stored, unit), unit);
}

function describeRange([low, high]: Range, unit: Unit): string {
  const [from, to] = [writeShown(low, unit), writeShown(high, unit)];
  if (low === -Infinity) return `at most ${to}`;
  return high === Infinity ? `at least ${from}` : `from ${from} to ${to}`;
}

const isOutside = (value: number, [low, high]: Range): boolean => value < low || value > high;

/** Reads `0.4` and `0,4` alike. `1,000` could mean two things, and is not read. */
export function readNumber(text: string, unit: Unit = {}): Parsed<number> {
  const { percentOf, isPercentage, usual, isWhole, limits, scale, rule } = unit;
  const [, digits, sign] =
    /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text.trim()) ?? [];
  if (digits === undefined)
    return { error: `Type a number, such as ${percentOf ? '0.4 or 40%' : '2.5'}.` };
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits))
    return { error: `Type ${digits.replace(',', '')} or ${digits.replace(',', '.')}.` };
  const typed = Number(digits.replace(',', '.'));
  if (Math.abs(typed) > LARGEST) return { error: 'That number is too large.' };
  const isShare = sign === '%' || isPercentage;
  if (isShare && !percentOf) return { error: 'It has no range to be a share of. Leave out the %.' };
  const share = isShare && percentOf ? shareOf(percentOf, typed) : undefined;
  const shown = share === undefined ? typed : isWhole ? Math.round(share) : share;
  const hint =
    !isShare && percentOf && typed > 1 && typed <= 100 && percentOf[1] <= 1
      ? ` For a percentage, type ${typed}%.`
      : '';
  if (limits && isOutside(shown, limits))
    return { error: `It must be ${describeRange(limits, unit)}.${hint}` };
  const value = scale ? (shown - scale[0]) / (scale[1] - scale[0]) + 0 : shown;
  if (rule && !rule.accepts(value)) return { error: `It must be ${rule.expected}.${hint}` };
  if (isWhole && !Number.isInteger(shown)) return { value, doubt: 'It is usually a whole number.' };
  return usual && isOutside(shown, usual)
    ? { value, doubt: `It is usually ${describeRange(usual, unit)}.${hint}` }
    : { value };
}

/** A comma parts the numbers, unless semicolons do. */
export function readNumbers(text: string, unit: Unit = {}): Parsed<number[]> {
  const list = text.trim().replace(/\s+%/g, '%');
  const hasSemicolons = list.includes(';');
  if (!hasSemicolons && /\d,\d/.test(list) && /\s/.test(list))
    return { error: 'Write decimals with a point, and a space after each comma.' };
  const parts = list
    .split(hasSemicolons ? /[;\s]+/ : /[,\s]+/)
    .filter(Boolean)
    .map((part) => readNumber(part, unit));
  const value = parts.flatMap((part) => ('value' in part ? part.value : []));
  const [doubt] = parts.flatMap((part) => ('value' in part && part.doubt) || []);
  return parts.find((part) => 'error' in part) ?? { value, ...(doubt && { doubt }) };
}
