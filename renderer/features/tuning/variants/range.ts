/** A block of the table's cells, as a spreadsheet selects one. */
import { range } from 'remeda';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import type { CellPlace } from '../../../../schemas/numbers/cells.js';
import type { Column, NumberRow } from '../../../../schemas/numbers/row.js';

export interface Table {
  rows: NumberRow[];
  columns: Column[];
}

export type Spot = readonly [row: number, column: number];

export interface CellRange {
  anchor: Spot;
  /** The corner that moves, and the cell that typing goes to. */
  active: Spot;
}

export function within({ rows, columns }: Table, [row, column]: Spot): Spot {
  return [clamp(row, 0, rows.length - 1), clamp(column, 0, columns.length - 1)];
}

export function cornersOf({ anchor, active }: CellRange): [first: Spot, last: Spot] {
  const corner = (pick: typeof Math.min): Spot => [
    pick(anchor[0], active[0]),
    pick(anchor[1], active[1]),
  ];
  return [corner(Math.min), corner(Math.max)];
}

export function cellsIn({ rows, columns }: Table, selected: CellRange): CellPlace[][] {
  const [first, last] = cornersOf(selected);
  return rows
    .slice(first[0], last[0] + 1)
    .map((row) =>
      range(first[1], last[1] + 1).map((column) => ({ row, variant: columns[column] })),
    );
}

const PAGE = 10;

const MOVES: Record<string, Spot | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Nothing if the key moves nothing. `isFar` goes to the table's edge, and `extend` keeps the anchor. */
export function afterKey(
  table: Table,
  { anchor, active }: CellRange,
  key: string,
  { isFar, extend }: { isFar?: boolean; extend?: boolean } = {},
): CellRange | undefined {
  if (isFar && key.toLowerCase() === 'a')
    return { anchor: within(table, [Infinity, Infinity]), active: [0, 0] };
  const move = MOVES[key];
  if (!move) return undefined;
  const [down, across] = isFar ? move.map((step) => step && step * Infinity) : move;
  const next = within(table, [active[0] + down!, active[1] + across!]);
  return { anchor: extend ? anchor : next, active: next };
}
