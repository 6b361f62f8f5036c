import { depthOf, hasDepth, type Vector } from './vector.js';

/** A box along the axes. */
export interface Extent {
  low: Vector;
  high: Vector;
}

/** A larger item is looked at in every search, rather than filed in every cell. */
const MOST_CELLS_OF_AN_ITEM = 64;
const NO_LINK = -1;
const FEW = 32;

export function extentAround(point: Vector, reach: number): Extent {
  const { 0: x, 1: y } = point;
  const z = depthOf(point);
  return hasDepth(point)
    ? { low: [x - reach, y - reach, z - reach], high: [x + reach, y + reach, z + reach] }
    : { low: [x - reach, y - reach], high: [x + reach, y + reach] };
}

/** One box that is moved about, for a crowd that would otherwise make thousands at every tick. */
export class MovingExtent implements Extent {
  readonly low: [number, number, number] = [NaN, NaN, 0];
  readonly high: [number, number, number] = [NaN, NaN, 0];

  constructor(private readonly isFlat: boolean) {}

  around(point: Vector, reach: number): this {
    const { low, high } = this;
    low[0] = point[0] - reach;
    low[1] = point[1] - reach;
    high[0] = point[0] + reach;
    high[1] = point[1] + reach;
    if (this.isFlat) return this;
    // A z of 0 stands in for none, so that flat and deep things find each other.
    low[2] = depthOf(point) - reach;
    high[2] = depthOf(point) + reach;
    return this;
  }
}

/** A few are sorted by hand, which is far cheaper than the call. */
function sortFirst(numbers: Int32Array, count: number): void {
  if (count > FEW) numbers.subarray(0, count).sort();
  else
    for (let next = 1; next < count; next++) {
      const number = numbers[next]!;
      let place = next;
      for (; place > 0 && numbers[place - 1]! > number; place--)
        numbers[place] = numbers[place - 1]!;
      numbers[place] = number;
    }
}

/**
 * A grid that finds the items in a box without looking at the rest. A crowd is filed anew at every
 * tick, so all is kept in flat arrays: with an object for each cell, it would outgrow the cache.
 */
export class SpatialIndex<Item> {
  /** Six numbers an item: its low corner, then its high one. The box that is searched comes last. */
  private readonly corners: Float64Array;
  /** Each bucket's first link. Two cells may share a bucket, which only costs a look. */
  private readonly buckets: Int32Array;
  /** Two numbers a link: an item, and the bucket's next link. */
  private links: Int32Array;
  private linkCount = 0;
  private readonly large: number[] = [];
  /** The buckets of the box that was last listed. */
  private readonly listed: number[] = [];
  /** What the present search has found. */
  private readonly found: Int32Array;
  /** For each item, the last search that met it, since it may lie in several cells. */
  private readonly metIn: Int32Array;
  private search = 0;

  constructor(
    readonly items: readonly Item[],
    extentOf: (item: Item) => Extent,
    private readonly cellSize: number,
  ) {
    this.corners = new Float64Array(6 * (items.length + 1));
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(4 * items.length + 1))).fill(NO_LINK);
    this.links = new Int32Array(4 * items.length);
    this.found = new Int32Array(items.length + 1);
    this.metIn = new Int32Array(items.length);
    // From the last, so that each bucket is met in order.
    for (let index = items.length - 1; index >= 0; index--)
      this.file(index, extentOf(items[index]!));
  }

  /** Those whose extents touch this one, in the order in which they were given. */
  within(extent: Extent): Item[] {
    const { items, links, found, buckets, listed, large } = this;
    this.store(items.length, extent);
    const cells = this.listBuckets(items.length, items.length);
    this.search++;
    let count = 0;
    if (cells < 0)
      for (let index = 0; index < items.length; index++) count = this.note(index, count);
    for (let place = 0; place < large.length; place++) count = this.note(large[place]!, count);
    for (let cell = 0; cell < cells; cell++)
      for (let link = buckets[listed[cell]!]!; link !== NO_LINK; link = links[link + 1]!)
        count = this.note(links[link]!, count);
    sortFirst(found, count);
    // oxlint-disable-next-line unicorn/no-new-array -- One that grows takes room for 17.
    const near = new Array<Item>(count);
    for (let place = 0; place < count; place++) near[place] = items[found[place]!]!;
    return near;
  }

  private store(index: number, { low, high }: Extent): void {
    const { corners } = this;
    const at = 6 * index;
    corners[at] = low[0];
    corners[at + 1] = low[1];
    corners[at + 2] = depthOf(low);
    corners[at + 3] = high[0];
    corners[at + 4] = high[1];
    corners[at + 5] = depthOf(high);
  }

  private file(index: number, extent: Extent): void {
    const { buckets, listed } = this;
    this.store(index, extent);
    const count = this.listBuckets(index, MOST_CELLS_OF_AN_ITEM);
    if (count < 0) this.large.push(index);
    if (this.linkCount + 2 * count > this.links.length) {
      const longer = new Int32Array(2 * (this.linkCount + 2 * count));
      longer.set(this.links);
      this.links = longer;
    }
    for (let cell = 0; cell < count; cell++, this.linkCount += 2) {
      this.links[this.linkCount] = index;
      this.links[this.linkCount + 1] = buckets[listed[cell]!]!;
      buckets[listed[cell]!] = this.linkCount;
    }
  }

  /**
   * Adds an item to so many that were found, if it is new and in the box, and gives their number.
   * It has no branch, since the processor would guess most of them wrong.
   */
  private note(index: number, count: number): number {
    const { corners, metIn, search } = this;
    const item = 6 * index;
    const box = corners.length - 6;
    const isFound =
      +(metIn[index] !== search) &
      +(corners[item]! <= corners[box + 3]!) &
      +(corners[box]! <= corners[item + 3]!) &
      +(corners[item + 1]! <= corners[box + 4]!) &
      +(corners[box + 1]! <= corners[item + 4]!) &
      +(corners[item + 2]! <= corners[box + 5]!) &
      +(corners[box + 2]! <= corners[item + 5]!);
    metIn[index] = search;
    this.found[count] = index;
    return count + isFound;
  }

  /** Returns how many cells a stored box touches, or -1 for more than the most. */
  private listBuckets(index: number, most: number): number {
    const x = this.cellAt(6 * index);
    const y = this.cellAt(6 * index + 1);
    const z = this.cellAt(6 * index + 2);
    const columns = this.cellAt(6 * index + 3) - x + 1;
    const rows = this.cellAt(6 * index + 4) - y + 1;
    const layers = this.cellAt(6 * index + 5) - z + 1;
    if (!(columns * rows * layers <= most)) return -1;
    let count = 0;
    for (let layer = 0; layer < layers; layer++)
      for (let row = 0; row < rows; row++)
        for (let column = 0; column < columns; column++) {
          const hash =
            Math.imul(x + column, 73_856_093) ^
            Math.imul(y + row, 19_349_663) ^
            Math.imul(z + layer, 83_492_791);
          this.listed[count++] = (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
        }
    return count;
  }

  private cellAt(place: number): number {
    return Math.floor(this.corners[place]! / this.cellSize);
  }
}
