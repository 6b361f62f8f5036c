/** The plane, cut by straight lines into convex cells that each hold a few shapes. */
import { between, direction, type Vector, type Vector2 } from './vector.js';

/** The points at which `x` and `y`, a unit normal, give `offset`. Its high side is the normal's. */
export interface Line {
  x: number;
  y: number;
  offset: number;
}

/** The corners of something convex, in order. Two make a segment. */
export type Outline = readonly Vector2[];

/** Something to be filed, by the box round it. */
export interface Piece {
  left: number;
  bottom: number;
  right: number;
  top: number;
  /** Of a slanted one, whose box reaches into cells that it is far from. It is trimmed at each cut. */
  outline: Outline | undefined;
}

export interface Cut<Item extends Piece> extends Line {
  low: Cell<Item>;
  high: Cell<Item>;
}

const MOST_IN_A_CELL = 8;
/** A cut is chosen by about this many of the pieces. */
const SAMPLE = 16;
/** No cut parts shapes that lie on each other, so only this many in a branch may fail to. */
const SPARE_CUTS = 6;
const USEFUL_SHARE = 0.9;

export function heightOver({ x, y, offset }: Line, point: Vector): number {
  return x * point[0] + y * point[1] - offset;
}

/** The part that is on one side of a line, or within a margin of that side. */
export function clip(outline: Outline, line: Line, side: 1 | -1, margin = 0): Outline {
  const kept: Vector2[] = [];
  const edges = outline.length === 2 ? 1 : outline.length;
  outline.forEach((from, index) => {
    const to = outline[(index + 1) % outline.length]!;
    const here = side * heightOver(line, from) + margin;
    const next = side * heightOver(line, to) + margin;
    if (!(here < 0)) kept.push(from);
    if (index < edges && here * next < 0) kept.push(between(from, to, here / (here - next)));
  });
  return kept;
}

function lowestOver(line: Line, outline: Outline): number {
  let lowest = Infinity;
  for (const point of outline) lowest = Math.min(lowest, heightOver(line, point));
  return lowest;
}

function highestOver(line: Line, outline: Outline): number {
  let highest = -Infinity;
  for (const point of outline) highest = Math.max(highest, heightOver(line, point));
  return highest;
}

function startOf(line: Line, { left, bottom, right, top, outline }: Piece): number {
  if (outline) return lowestOver(line, outline);
  return line.x * (line.x < 0 ? right : left) + line.y * (line.y < 0 ? top : bottom) - line.offset;
}

function endOf(line: Line, { left, bottom, right, top, outline }: Piece): number {
  if (outline) return highestOver(line, outline);
  return line.x * (line.x < 0 ? left : right) + line.y * (line.y < 0 ? bottom : top) - line.offset;
}

/** The side that holds all of a piece, or 0 if the line goes through it. */
function sideOf(line: Line, piece: Piece): -1 | 0 | 1 {
  if (endOf(line, piece) <= 0) return -1;
  return startOf(line, piece) >= 0 ? 1 : 0;
}

function perimeter(outline: Outline): number {
  return outline.reduce((sum, point, index) => {
    const next = outline[(index + 1) % outline.length]!;
    return sum + Math.sqrt((next[0] - point[0]) ** 2 + (next[1] - point[1]) ** 2);
  }, 0);
}

/** Across each axis, and along the longest slanted piece. */
function normalsFor(pieces: Piece[]): Vector2[] {
  const [longest] = pieces
    .map(({ outline }) => outline ?? [])
    .filter((outline) => outline.length === 2)
    .sort((a, b) => perimeter(b) - perimeter(a));
  const [from, to] = longest ?? [];
  const slanted = from && to && direction([from[1] - to[1], to[0] - from[0]]);
  return [[1, 0], [0, 1], ...(slanted ? [slanted] : [])];
}

/** A ray enters a cell as often as that is long round, and a way through it tries its pieces in pairs. */
function bestCut(outline: Outline, pieces: Piece[]): Line | undefined {
  // The golden ratio falls in step with no row of tiles.
  const sample =
    pieces.length <= SAMPLE
      ? pieces
      : Array.from(
          { length: SAMPLE },
          (_, index) => pieces[Math.floor(((index * 0.618034) % 1) * pieces.length)]!,
        );
  let best: Line | undefined;
  let least = Infinity;
  for (const [x, y] of normalsFor(sample)) {
    const axis = { x, y, offset: 0 };
    const [first, last] = [lowestOver(axis, outline), highestOver(axis, outline)];
    const starts = sample.map((piece) => startOf(axis, piece)).sort((a, b) => a - b);
    const median = starts[starts.length >> 1]!;
    const line = { x, y, offset: median > first && median < last ? median : (first + last) / 2 };
    const sides = sample.map((piece) => sideOf(line, piece));
    const costOf = (side: 1 | -1): number =>
      perimeter(clip(outline, line, side)) * sides.filter((each) => each !== -side).length ** 2;
    const cost = costOf(-1) + costOf(1);
    if (first < last && cost < least) [best, least] = [line, cost];
  }
  return best;
}

/** It is cut when first looked into, so only the parts of a level that are used cost anything. */
export class Cell<Item extends Piece> {
  /** What lies in it, once `cut` has found that it is not to be cut. */
  items: Item[] = [];
  private made: Cut<Item> | undefined = undefined;

  /** The outline ends with the shapes, though an outer cell itself has no end. */
  constructor(
    private readonly outline: Outline,
    private pieces: Item[] | undefined,
    readonly parent?: Cell<Item>,
    private readonly spareCuts = SPARE_CUTS,
  ) {}

  get cut(): Cut<Item> | undefined {
    if (this.pieces) this.divide(this.pieces);
    return this.made;
  }

  private divide(pieces: Item[]): void {
    this.pieces = undefined;
    const isFull = pieces.length > MOST_IN_A_CELL && this.spareCuts > 0;
    const line = isFull ? bestCut(this.outline, pieces) : undefined;
    if (!line) return void (this.items = pieces);
    const sides = pieces.map((piece) => sideOf(line, piece));
    const half = (side: 1 | -1): Cell<Item> => {
      const own: Item[] = [];
      pieces.forEach((piece, index) => {
        if (sides[index] === -side) return;
        const outline = sides[index] === 0 && piece.outline;
        own.push(outline ? { ...piece, outline: clip(outline, line, side) } : piece);
      });
      const spare = this.spareCuts - Number(own.length > USEFUL_SHARE * pieces.length);
      return new Cell(clip(this.outline, line, side), own, this, spare);
    };
    this.made = { x: line.x, y: line.y, offset: line.offset, low: half(-1), high: half(1) };
  }
}

/** Goes through the uncut cells within a margin of a segment, from its start. One serves many rays. */
export class CellWalk<Item extends Piece> {
  /** The cells that are yet to be entered, and for each the shares of the segment between which it lies. */
  private readonly cells: Cell<Item>[] = [];
  private readonly shares: number[] = [];
  private count = 0;

  constructor(private readonly root: Cell<Item>) {}

  begin(): void {
    this.cells[0] = this.root;
    this.shares[0] = 0;
    this.shares[1] = 1;
    this.count = 1;
  }

  next(from: Vector, to: Vector, margin: number): Cell<Item> | undefined {
    if (this.count === 0) return undefined;
    const { cells, shares } = this;
    let cell = cells[--this.count]!;
    const start = shares[2 * this.count]!;
    let end = shares[2 * this.count + 1]!;
    for (let { cut } = cell; cut; { cut } = cell) {
      const height = heightOver(cut, from);
      const rise = heightOver(cut, to) - height;
      const first = height + rise * start;
      const last = height + rise * end;
      if (first < -margin && last < -margin) cell = cut.low;
      else if (first > margin && last > margin) cell = cut.high;
      else {
        const reach = rise < 0 ? -margin : margin;
        const leaves = (reach - height) / rise;
        const enters = (-reach - height) / rise;
        shares[2 * this.count] = enters > start ? enters : start;
        shares[2 * this.count + 1] = end;
        cells[this.count++] = rise < 0 ? cut.low : cut.high;
        cell = rise < 0 ? cut.high : cut.low;
        if (leaves < end) end = leaves;
      }
    }
    return cell;
  }
}

/** The uncut cells within a margin of an outline. */
export function cellsAround<Item extends Piece>(
  cell: Cell<Item>,
  outline: Outline,
  margin: number,
  found: Cell<Item>[] = [],
): Cell<Item>[] {
  const { cut } = cell;
  if (!cut) found.push(cell);
  else if (highestOver(cut, outline) < -margin) cellsAround(cut.low, outline, margin, found);
  else if (lowestOver(cut, outline) > margin) cellsAround(cut.high, outline, margin, found);
  else {
    cellsAround(cut.low, clip(outline, cut, -1, margin), margin, found);
    cellsAround(cut.high, clip(outline, cut, 1, margin), margin, found);
  }
  return found;
}
