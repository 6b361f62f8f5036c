/** Formulas with the values that they read. */
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Values } from '../../../../runtime/link/readings.js';
import { partsIn } from '../../../../runtime/link/terms.js';
import { readable } from '../../../core/wording/formulas.js';
import { formatReading, formatValue } from '../../../ui/numbers.js';
import { decidingParts, type TestPart } from './deciding-parts.js';
import { listed, say, type Phrase } from './phrase.js';

/** Two decimals, unless they would hide that a value is just off a round number. */
function exactly(value: unknown): string {
  const text = formatValue(value);
  const hidesDigits =
    typeof value === 'number' && text.endsWith('0') && Math.abs(value - Number(text)) > 1e-9;
  return hidesDigits ? String(significant(value, 6)) : text;
}

/** Of a key or a term. */
export function describeValue(name: string, value: unknown, format = exactly): string {
  return `${readable(name)} is ${formatReading(name, value, format)}`;
}

/** Such as " (health is 0.30)". */
export function valuesIn(formula: string, values: Values): string {
  // An unset target's fields have their starting values, which would puzzle without it.
  const withUnsetOwner = (part: string): string[] => {
    const [owner = part] = part.split('.');
    return values[owner] === undefined ? [owner, part] : [part];
  };
  const known = [...new Set(partsIn(formula).flatMap(withUnsetOwner))].filter((name) =>
    Object.hasOwn(values, name),
  );
  return known.length > 0
    ? ` (${known.map((name) => describeValue(name, values[name])).join(', ')})`
    : '';
}

/** The key that is all of a test, but for a `not`. */
function soleKeyIn(formula: string, values: Values): string | undefined {
  const [, key = ''] = /^\s*(?:not\s+|!\s*)?(\S+)\s*$/.exec(formula) ?? [];
  return Object.hasOwn(values, key) ? key : undefined;
}

function describePart({ formula, holds }: TestPart, values: Values): Phrase {
  const key = soleKeyIn(formula, values);
  return key === undefined
    ? say`${{ title: readable(formula) }} is ${String(holds)}${valuesIn(formula, values)}`
    : say`${{ title: key }} is ${formatValue(values[key])}`;
}

/** Of a compound test, it names the parts that decided it. `scope` says for what it is so. */
export function describeTest(formula: string, holds: boolean, values: Values, scope = ''): Phrase {
  const key = soleKeyIn(formula, values);
  if (key !== undefined) return say`${key} is ${formatValue(values[key])}${scope}`;
  const quoted = /\b(and|or)\b/.test(readable(formula))
    ? `“${readable(formula)}”`
    : readable(formula);
  const parts = decidingParts(formula, holds, values)?.map((part) => describePart(part, values));
  return parts
    ? say`${quoted} is ${String(holds)}${scope}, because ${listed(parts)}`
    : say`${quoted} is ${String(holds)}${valuesIn(formula, values)}${scope}`;
}
