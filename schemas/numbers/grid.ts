/** A sheet's text as cells. */
import Papa from 'papaparse';
import type { DecimalMark } from './read-cell.js';

export interface Grid {
  /** Trimmed. */
  rows: string[][];
  /** The place of the row of headings. */
  head: number;
  usualMark: DecimalMark;
  /** The row in which a quote opens and never closes. */
  brokenRow?: number;
}

export const NO_HEADINGS =
  'No row of headings was found. A sheet needs a column headed "number", and beside it "base" or a variant.';

/** Such as B7, from places that count from 0. */
export function cellName(row: number, column: number): string {
  const letters = (at: number): string =>
    (at >= 26 ? letters(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));
  return `${letters(column)}${row + 1}`;
}

/** A quote after a space is no quote to the parser. */
const trimmed = (cell: string): string =>
  cell
    .replace(/[\u200B\uFEFF]/g, '')
    .trim()
    .replace(/^"([^"]*)"$/, '$1')
    .trim();

export function splitCells(text: string, delimiter: string): Pick<Grid, 'rows' | 'brokenRow'> {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
  });
  return { rows: data.map((row) => row.map(trimmed)), brokenRow: errors[0]?.row };
}

const has = (row: string[], heading: string): boolean =>
  row.some((cell) => cell.toLowerCase() === heading);

/** Its delimiter is the one that gives a row of headings, as a title above them would mislead a guess. */
export function readGrid(source: string): Grid | undefined {
  const [line = '', told] = /^\uFEFF?"?sep=(.)"?[^\S\r\n]*[,;]*(?:\r\n?|\n)/i.exec(source) ?? [];
  for (const delimiter of told ? [told] : [',', ';', '\t', '|']) {
    const { rows, brokenRow } = splitCells(source.slice(line.length), delimiter);
    const heads = rows.filter((row) => has(row, 'number') && row.filter(Boolean).length > 1);
    const head = heads.find((row) => has(row, 'base') || has(row, 'description')) ?? heads[0];
    if (head)
      return {
        rows,
        brokenRow,
        head: rows.indexOf(head),
        usualMark: delimiter === ';' ? ',' : '.',
      };
  }
  return undefined;
}

export function refuseWorkbook(fileName: string): void {
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(fileName))
    throw new Error(`${fileName} is a workbook. Save the sheet as CSV, and use that file.`);
}
