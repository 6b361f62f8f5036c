import Papa from 'papaparse';
import { printable } from './printable.js';

/** Undefined is an empty cell. */
export type Cell = string | number | undefined;

/** A spreadsheet would run text that starts with one of these as a formula. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

const withText = (rows: Cell[][], clean: (text: string) => string): Cell[][] =>
  rows.map((row) => row.map((cell) => (typeof cell === 'string' ? clean(cell) : cell)));

/** With a byte-order mark, without which Excel misreads all but ASCII. */
export function toCsv(rows: Cell[][]): string {
  const csv = Papa.unparse(withText(rows, printable), {
    // Some locales split at semicolons or spaces, so all but plain words are quoted.
    quotes: (cell) => typeof cell === 'string' && !/^[a-z][\w.#/-]*$/.test(cell),
    escapeFormulae: FORMULA,
  });
  return `${Papa.BYTE_ORDER_MARK}${csv}\r\n`;
}

/** With tabs and no quoting, so that it pastes into a spreadsheet as well as a message. */
export function toTabbedText(rows: Cell[][]): string {
  const oneLine = (text: string): string =>
    printable(text).replace(/\s+/g, ' ').replaceAll('"', '”').replace(FORMULA, "'$&");
  return withText(rows, oneLine)
    .map((row) => row.join('\t'))
    .join('\n');
}
