import type { Vector } from './vector.js';

/** A box along the axes. */
export interface Extent {
  low: Vector;
  high: Vector;
}

/** A larger item is looked at in every search, rather than filed in every cell. */
const MOST_CELLS_OF_AN_ITEM = 64;
const NO_LINK = -1;

export function extentAround(point: Vector, reach: number): Extent {
  const { 0: x, 1: y, 2: z } = point;
  return z === undefined
    ? { low: [x - reach, y - reach], high: [x + reach, y + reach] }
    : { low: [x - reach, y - reach, z - reach], high: [x + reach, y + reach, z + reach] };
}

function along(point: Vector, axis: number): number {
  return axis < point.length ? (point[axis] ?? 0) : 0;
}

/** The cells that an extent touches. */
interface Block {
  x: number;
  y: number;
  z: number;
  columns: number;
  rows: number;
  count: number;
}

/**
 * A grid that finds the items in a box without looking at the rest. A crowd is filed anew at every
 * tick, so all is kept in flat arrays: with an object for each cell, it would outgrow the cache.
 */
export class SpatialIndex<Item> {
  /** Six numbers an item: its low corner, then its high one. */
  private readonly corners: Float64Array;
  /** Each bucket's first link. Two cells may share a bucket, which only costs a look. */
  private readonly buckets: Int32Array;
  /** Two numbers a link: an item, and the bucket's next link. */
  private readonly links: number[] = [];
  private readonly large: number[] = [];
  /** What the present search has found, in order. */
  private readonly found: Int32Array;
  private foundCount = 0;

  constructor(
    readonly items: readonly Item[],
    extentOf: (item: Item) => Extent,
    private readonly cellSize: number,
  ) {
    this.corners = new Float64Array(6 * items.length);
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(4 * items.length + 1))).fill(NO_LINK);
    this.found = new Int32Array(items.length);
    // From the last, so that each bucket is met in order.
    for (let index = items.length - 1; index >= 0; index--)
      this.file(index, extentOf(items[index]!));
  }

  /** Those whose extents touch this one, in the order in which they were given. */
  within(extent: Extent): Item[] {
    const { items, links, found } = this;
    const block = this.blockOf(extent);
    if (!(block.count <= items.length))
      return items.filter((_, index) => this.overlaps(index, extent));
    this.foundCount = 0;
    for (const index of this.large) if (this.overlaps(index, extent)) this.note(index);
    for (let cell = 0; cell < block.count; cell++)
      for (
        let link = this.buckets[this.bucketOf(block, cell)]!;
        link !== NO_LINK;
        link = links[link + 1]!
      )
        if (this.overlaps(links[link]!, extent)) this.note(links[link]!);
    const near: Item[] = [];
    for (let place = 0; place < this.foundCount; place++) near.push(items[found[place]!]!);
    return near;
  }

  private file(index: number, extent: Extent): void {
    for (let axis = 0; axis < 3; axis++) {
      this.corners[6 * index + axis] = along(extent.low, axis);
      this.corners[6 * index + 3 + axis] = along(extent.high, axis);
    }
    const block = this.blockOf(extent);
    if (!(block.count <= MOST_CELLS_OF_AN_ITEM)) return void this.large.push(index);
    for (let cell = 0; cell < block.count; cell++) {
      const bucket = this.bucketOf(block, cell);
      this.links.push(index, this.buckets[bucket]!);
      this.buckets[bucket] = this.links.length - 2;
    }
  }

  /** An item that lies in several cells is met more than once. */
  private note(index: number): void {
    const { found, foundCount } = this;
    let low = 0;
    let high = foundCount;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (found[middle]! < index) low = middle + 1;
      else high = middle;
    }
    if (low < foundCount && found[low] === index) return;
    for (let place = this.foundCount++; place > low; place--) found[place] = found[place - 1]!;
    found[low] = index;
  }

  private overlaps(index: number, { low, high }: Extent): boolean {
    for (let axis = 0; axis < 3; axis++) {
      const isAlongside =
        this.corners[6 * index + axis]! <= along(high, axis) &&
        along(low, axis) <= this.corners[6 * index + 3 + axis]!;
      if (!isAlongside) return false;
    }
    return true;
  }

  private blockOf({ low, high }: Extent): Block {
    const x = this.cellOf(low, 0);
    const y = this.cellOf(low, 1);
    const z = this.cellOf(low, 2);
    const columns = this.cellOf(high, 0) - x + 1;
    const rows = this.cellOf(high, 1) - y + 1;
    return { x, y, z, columns, rows, count: columns * rows * (this.cellOf(high, 2) - z + 1) };
  }

  private bucketOf({ x, y, z, columns, rows }: Block, cell: number): number {
    const row = Math.floor(cell / columns);
    const hash =
      Math.imul(x + (cell % columns), 73_856_093) ^
      Math.imul(y + (row % rows), 19_349_663) ^
      Math.imul(z + Math.floor(row / rows), 83_492_791);
    return (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
  }

  private cellOf(point: Vector, axis: number): number {
    return Math.floor(along(point, axis) / this.cellSize);
  }
}
