/** What a sheet's headings mean. */
import { nearestName } from '../../runtime/brain/format/suggest.js';
import { stepOf } from './names.js';

export const HEADINGS = ['number', 'description', 'base'];

/** Headings of columns that are for people. */
const NOTES = /^(description|(note|comment|remark)s?)\b|^#/i;

/** A spreadsheet would make a date of `May 5`. */
const DATE =
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\W*\d/i;

/** People change a heading's case and spaces, as the editor does in showing a name. */
const loosely = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** An apostrophe keeps it text in a spreadsheet, and apart from the sheet's own headings. */
export function headingOf(variant: string): string {
  const isPlain =
    /^\p{L}/u.test(variant) &&
    ![...HEADINGS, 'true', 'false'].includes(loosely(variant)) &&
    !NOTES.test(variant) &&
    !DATE.test(variant);
  const text = /[\p{C}"]|^\s|\s$/u.test(variant) ? stepOf(variant) : variant;
  return isPlain ? text : `'${text}`;
}

export type Heading =
  | { is: 'names' | 'notes' | 'blank' }
  | { is: 'numbers'; variant: string | undefined; isNew?: boolean }
  | { is: 'refused'; why: string };

export function readHeadings(texts: string[], variants: string[]): Heading[] {
  const written = new Map(variants.map((name) => [headingOf(name), name]));
  const alike = new Map<string, string[]>();
  for (const name of variants)
    alike.set(loosely(name), [...(alike.get(loosely(name)) ?? []), name]);
  const given = new Set(texts.map((text) => loosely(text.replace(/^'/, ''))));
  const absent = variants.filter((name) => !given.has(loosely(name)));
  const added = new Map<string, string>();

  return texts.map((text): Heading => {
    if (written.has(text)) return { is: 'numbers', variant: written.get(text) };
    if (text === '') return { is: 'blank' };
    if (loosely(text) === 'number') return { is: 'names' };
    if (loosely(text) === 'base') return { is: 'numbers', variant: undefined };
    // A spreadsheet may drop the apostrophe of a variant that is called so.
    const isVariant = variants.includes(text) && !texts.includes(headingOf(text));
    const isError = /^#[A-Z/0]+[!?]?$/.test(text);
    if (NOTES.test(text) && !isVariant && !isError) return { is: 'notes' };
    const [, name = '', isMeant] = /^'?(.*?)( ?\(new\))?$/is.exec(text)!;
    const known = variants.includes(name) ? [name] : (alike.get(loosely(name)) ?? []);
    if (known.length > 1)
      return { is: 'refused', why: `"${name}" could mean the variant "${known.join('" or "')}".` };
    if (known.length === 1) return { is: 'numbers', variant: known[0] };
    const meant = isMeant ? undefined : nearestName(name, absent);
    if (meant !== undefined)
      return {
        is: 'refused',
        why: `There is no variant named "${name}". Did you mean "${meant}"? To add a variant, head the column "${name} (new)".`,
      };
    if (!/^\p{L}\P{C}*$/u.test(name))
      return {
        is: 'refused',
        why: `There is no variant named "${name}", and a new one's name must start with a letter.`,
      };
    if (!added.has(loosely(name))) added.set(loosely(name), name);
    return { is: 'numbers', variant: added.get(loosely(name)), isNew: true };
  });
}
