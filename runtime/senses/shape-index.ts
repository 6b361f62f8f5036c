import { Occupancy } from './occupancy.js';
import { Cell, cellsAround, CellWalk, type Outline, type Piece } from './partition.js';
import { cornersOf, extentOf, type Shape } from './shapes.js';
import type { Extent } from './spatial-index.js';
import type { Vector, Vector2 } from './vector.js';

interface Entry<S> extends Piece {
  shape: S;
  order: number;
}

export type ShapeCell<S = Shape> = Cell<Entry<S>>;

/** It must not search the same index. `order` is the shape's place among all. */
type ShapeTest<S, V> = (shape: S, from: V, to: V, margin: number, order: number) => boolean;

/** Keeps a shape on the very edge of a cell from being missed through rounding. */
const ROUNDING = 1e-7;

export function outlineOf({ low, high }: Extent): Outline {
  return cornersOf({ shape: 'box', from: [low[0], low[1]], to: [high[0], high[1]] });
}

export function extentOfAll(points: Outline): Extent {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { 0: x, 1: y } of points) {
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x);
    top = Math.max(top, y);
  }
  return { low: [left, bottom], high: [right, top] };
}

/** Of those that are finite. */
function extentOfEntries(entries: Piece[]): Extent {
  const low: [number, number] = [Infinity, Infinity];
  const high: [number, number] = [-Infinity, -Infinity];
  for (const { left, bottom, right, top } of entries) {
    if (!Number.isFinite(left + bottom + right + top)) continue;
    low[0] = Math.min(low[0], left);
    low[1] = Math.min(low[1], bottom);
    high[0] = Math.max(high[0], right);
    high[1] = Math.max(high[1], top);
  }
  return low[0] <= high[0] ? { low, high } : { low: [0, 0], high: [0, 0] };
}

function entryOf<S extends Shape<Vector>>(shape: S, order: number): Entry<S> {
  const { low, high } = extentOf(shape);
  const flat: Shape<Vector> = shape;
  const isSlanted =
    (flat.shape === 'segment' || flat.shape === 'ramp') && low[0] < high[0] && low[1] < high[1];
  const outline = isSlanted ? cornersOf(flat) : undefined;
  return { shape, order, left: low[0], bottom: low[1], right: high[0], top: high[1], outline };
}

/** Finds the shapes near a ray or in an area without looking at the rest. It works in the plane. */
export class ShapeIndex<S extends Shape<Vector> = Shape> {
  readonly root: ShapeCell<S>;
  /** Of all the shapes. */
  readonly extent: Extent;
  private readonly walk: CellWalk<Entry<S>>;
  private readonly occupancy: Occupancy;
  /** For each shape, the last search that met it, since it may lie in several cells. */
  private readonly metIn: Float64Array;
  private searches = 0;

  constructor(readonly items: readonly S[]) {
    const pieces = items.map(entryOf);
    this.metIn = new Float64Array(items.length);
    this.extent = extentOfEntries(pieces);
    this.occupancy = new Occupancy(this.extent, pieces);
    this.root = new Cell(outlineOf(this.extent), pieces);
    this.walk = new CellWalk(this.root);
  }

  /** Whether a test holds for any shape that may be within a margin of the line between two points. */
  some<V extends Vector>(from: V, to: V, margin: number, test: ShapeTest<S, V>): boolean {
    const { walk } = this;
    const reach = margin + ROUNDING;
    if (this.occupancy.isClear(from, to, reach)) return false;
    const search = ++this.searches;
    walk.begin();
    for (let cell; (cell = walk.next(from, to, reach));)
      for (const entry of cell.items) {
        if (this.metIn[entry.order] === search || isApart(entry, from, to, reach)) continue;
        this.metIn[entry.order] = search;
        if (test(entry.shape, from, to, margin, entry.order)) return true;
      }
    return false;
  }

  /** Those that may be within a margin of the line between two points, in the order in which they were given. */
  along(from: Vector, to: Vector, margin: number): S[] {
    const found: number[] = [];
    this.some(from, to, margin, (_shape, _from, _to, _margin, order) => (found.push(order), false));
    return this.inOrder(found);
  }

  /** Those that may be within a margin of a convex area, in the order in which they were given. */
  around(outline: Outline, margin: number): S[] {
    const { low, high } = extentOfAll(outline);
    const reach = margin + ROUNDING;
    const search = ++this.searches;
    const found: number[] = [];
    for (const { items } of cellsAround(this.root, outline, reach))
      for (const entry of items) {
        if (this.metIn[entry.order] === search || isApart(entry, low, high, reach)) continue;
        this.metIn[entry.order] = search;
        found.push(entry.order);
      }
    return this.inOrder(found);
  }

  within(extent: Extent): S[] {
    return this.around(outlineOf(extent), 0);
  }

  /** The uncut cells that the line between two points touches. */
  cellsAlong(from: Vector2, to: Vector2): ShapeCell<S>[] {
    const { walk } = this;
    const cells: ShapeCell<S>[] = [];
    walk.begin();
    for (let cell; (cell = walk.next(from, to, ROUNDING));) cells.push(cell);
    return cells;
  }

  private inOrder(places: number[]): S[] {
    if (places.length > 1) places.sort((a, b) => a - b);
    return places.map((place) => this.items[place]!);
  }
}

/** From the box between two points. */
function isApart(entry: Piece, a: Vector, b: Vector, margin: number): boolean {
  return (
    entry.left - margin > Math.max(a[0], b[0]) ||
    entry.right + margin < Math.min(a[0], b[0]) ||
    entry.bottom - margin > Math.max(a[1], b[1]) ||
    entry.top + margin < Math.min(a[1], b[1])
  );
}
