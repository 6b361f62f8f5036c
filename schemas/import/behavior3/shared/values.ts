import { isArray, isPlainObject } from 'remeda';
import type { Reader } from '../../../../runtime/brain/format/reader.js';
import { didYouMean } from '../../../../runtime/brain/format/suggest.js';
import type { Scalar } from '../../common/keys.js';
import type { Report } from '../../common/report.js';
import type { SourcePosition } from '../../common/source.js';

/** A time that ends on the next tick. behavior3 ends none on the tick that starts it. */
export const ONE_TICK = 0.001;

export const SAME_TICK_ROUNDS =
  'In behavior3, this loop starts its next round in the tick that ends the last. Here it waits for the next tick, so check that the pace still suits.';

/** The editors write null for what is not filled in. */
export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === '';

export function optionalText(fields: Reader, name: string): string | undefined {
  return isBlank(fields.raw(name)) ? undefined : fields.text(name);
}

export function entriesOf(fields: Reader, name: string): [string, unknown][] {
  const value = fields.raw(name);
  // Lua writes an empty table as a list.
  if (isBlank(value) || (isArray(value) && value.length === 0)) return [];
  return Object.entries(fields.object(name).source);
}

/** The editors also keep numbers as text. */
export function numberIn(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

export function scalarsOf(
  entries: Iterable<[string, unknown]>,
  place: SourcePosition,
  report: Report,
): Map<string, Scalar> {
  return new Map(
    Array.from(entries, ([name, value]) => {
      if (!isArray(value) && !isPlainObject(value)) return [name, value as Scalar];
      report.add(place, `The value of "${name}" is now JSON text.`);
      return [name, JSON.stringify(value)];
    }),
  );
}

/** Forks of the editors add fields of their own, so an unknown one is no error. */
export function reportUnknownFields(
  fields: Reader,
  known: string[],
  place: SourcePosition,
  report: Report,
): void {
  for (const name of fields.names().filter((each) => !known.includes(each)))
    report.add(place, `The field "${name}" is left out.${didYouMean(name, known)}`);
}

/** A node's unknown field is a slip if it is nearly one that matters. */
export function checkNodeFields(
  fields: Reader,
  { matter, others }: { matter: string[]; others: string[] },
  place: SourcePosition,
  report: Report,
): void {
  for (const name of fields.names()) {
    if (matter.includes(name) || others.includes(name)) continue;
    const hint = didYouMean(name, matter);
    if (hint) fields.report(`"${name}" is not a field here.${hint}`, name);
    else report.add(place, `The field "${name}" is left out.`);
  }
}
