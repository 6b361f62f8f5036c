import { printable } from '../../../../schemas/files/printable.js';

export type Cell = string | number;

/** A spreadsheet would run text that starts with one of these as a formula. */
function asText(cell: Cell): string {
  return typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell)
    ? `'${cell}`
    : String(cell);
}

/** With a byte-order mark, without which Excel misreads all but ASCII. */
export function toCsv(rows: Cell[][]): string {
  // Some locales split at semicolons, so text is always quoted.
  const field = (cell: Cell): string =>
    typeof cell === 'number' ? String(cell) : `"${asText(printable(cell)).replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

/** With tabs, so that it pastes into a spreadsheet as well as a message. */
export function toTabbedText(rows: Cell[][]): string {
  const field = (cell: Cell): string =>
    asText(
      typeof cell === 'string' ? printable(cell).replace(/\s+/g, ' ').replaceAll('"', '”') : cell,
    );
  return rows.map((row) => row.map(field).join('\t')).join('\n');
}
