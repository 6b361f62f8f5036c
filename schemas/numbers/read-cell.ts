/** Reads a number as a spreadsheet writes it, in any locale. */
import { rounded, significant } from '../../runtime/design-time/analysis/rounding.js';
import type { NumberRow } from './row.js';

export type DecimalMark = '.' | ',';

const MARKS: DecimalMark[] = ['.', ','];

const SHAPES = {
  '.': /^([+-]?)(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:\.(\d*))?(?:e([+-]?\d+))? ?(%?)$/i,
  ',': /^([+-]?)(\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:,(\d*))?(?:e([+-]?\d+))? ?(%?)$/i,
};

/** Past this, not every whole number can be held. */
const LARGEST = 1e15;

function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/[−–]/g, '-')
    .replace(/^\((\d.*)\)$/, '-$1');
}

function readWith(text: string, mark: DecimalMark): number | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0', percent] =
    SHAPES[mark].exec(text) ?? [];
  if (whole + fraction === '') return undefined;
  // Dividing by 100 would leave noise in the last digit.
  const power = Number(exponent) - (percent ? 2 : 0);
  return Number(`${sign}${whole.replace(/\D/g, '') || 0}.${fraction}0e${power}`) + 0;
}

/** How a sheet writes `1,234` and `1.234`, as far as its other numbers tell. */
export interface Notation {
  decimal?: DecimalMark;
  groupsThousands: boolean;
}

/** `usual` holds if no number tells. */
export function notationOf(texts: string[], usual: DecimalMark): Notation {
  const seen = new Set<DecimalMark>();
  let groupsThousands = false;
  for (const text of texts.filter((each) => /[.,]/.test(each)).map(plain)) {
    const [only, other] = MARKS.filter((mark) => readWith(text, mark) !== undefined);
    if (!only || other) continue;
    seen.add(only);
    groupsThousands ||= text.includes(only === '.' ? ',' : '.');
  }
  return { decimal: seen.size > 1 ? undefined : ([...seen][0] ?? usual), groupsThousands };
}

/** A spreadsheet keeps 15 digits, and saves only those that a cell shows: 10, or 11 characters. */
export function isAsSaved(read: number, stored: number): boolean {
  const size = Math.abs(stored);
  const wholeDigits = Math.max(1, Math.floor(Math.log10(size)) + 1);
  const shown = [
    significant(stored, 10),
    // A number that it was given with an exponent is shown as 3.33E-08.
    ...(String(stored).includes('e') ? [significant(stored, 3)] : []),
    ...(wholeDigits <= 11 && size >= 1e-9 ? [rounded(stored, Math.max(0, 10 - wholeDigits))] : []),
    ...(wholeDigits > 11 || size < 1e-4 ? [significant(stored, 6)] : []),
  ];
  return Math.abs(read - stored) <= size * 1e-14 || shown.includes(read);
}

function describeText(text: string): string {
  if (/^#|^Err:\d/.test(text)) return `It holds the spreadsheet's error ${text}.`;
  if (text.startsWith('=')) return `It holds the formula ${text}, and not its result.`;
  const isDate = /^\d+[-/.:]\d+([-/.: ]|$)|^\d{1,2}[-/. ]+\p{L}{3}|^\p{L}{3,9}[-/. ]+\d+$/u.test(
    text,
  );
  return isDate
    ? `"${text}" is no number. If the spreadsheet made a date of it, format the cell as a number and type it again.`
    : `"${text}" is no number.`;
}

/** A slip that leaves a number which the format would take. */
function doubtAbout(
  text: string,
  value: number,
  row: NumberRow,
  present?: number,
): string | undefined {
  const { key, unitRange: [low, high] = [0, 1], isShare } = row;
  const isPercentage = text.endsWith('%');
  if (isPercentage && (low !== 0 || high !== 1) && Math.abs(value) <= 1 && value !== 0)
    return `${text} could mean ${value}, or that share of ${low} to ${high}. Write the number itself.`;
  if (/^-?[1-9]\d{0,2}\.\d{3,}$/.test(String(present)) && text === String(present).replace('.', ''))
    return `It was ${present}, and the spreadsheet may have lost its point. If you mean ${text}, type that in the editor.`;
  const hint =
    !isPercentage && value > 1 && value <= 100 ? ` For a percentage, write ${value}%.` : '';
  if (isShare && !isPercentage && (value < 0 || value > 1))
    return `It is a share of the curve's range, from 0 to 1.${hint}`;
  const { min = -Infinity, max = Infinity, integer } = key ?? {};
  if (value < min) return `The key's lowest is ${min}.`;
  if (value > max) return `The key's highest is ${max}.${max <= 1 ? hint : ''}`;
  return integer && !Number.isInteger(value) ? 'The key holds whole numbers.' : undefined;
}

/** A text that stands for the `present` number gives exactly that. */
export function readCell(
  given: string,
  { decimal, groupsThousands }: Notation,
  row: NumberRow,
  present: number | undefined,
): { value: number | undefined } | { error: string } {
  const text = plain(given);
  if (text === '' || text.toLowerCase() === row.empty?.means) return { value: undefined };
  const readings = new Map(
    MARKS.map((mark) => [mark, readWith(text, mark)] as const).filter(
      ([, each]) => each !== undefined,
    ),
  );
  const values = [...new Set(readings.values())] as number[];
  if (values.length === 0) return { error: describeText(text) };
  const isSure = decimal && (groupsThousands || text.includes(decimal));
  const possible = values.length > 1 && isSure ? [readings.get(decimal)!] : values;
  if (present !== undefined && possible.some((each) => isAsSaved(each, present)))
    return { value: present };
  if (possible.length > 1)
    return {
      error: `"${text}" could mean ${possible.join(' or ')}. Write it without a thousands separator, and with the sheet's decimal mark.`,
    };
  const [value] = possible as [number];
  if (!(Math.abs(value) <= LARGEST)) return { error: 'That number is too large.' };
  const error = doubtAbout(text, value, row, present);
  return error ? { error } : { value };
}
