import type { Vector } from './vector.js';

/** A box along the axes. */
export interface Extent {
  low: Vector;
  high: Vector;
}

/** A larger item is looked at in every search, rather than filed in every cell. */
const MOST_CELLS_OF_AN_ITEM = 64;
const NONE: readonly number[] = [];

export function extentAround(point: Vector, reach: number): Extent {
  const { 0: x, 1: y, 2: z } = point;
  return z === undefined
    ? { low: [x - reach, y - reach], high: [x + reach, y + reach] }
    : { low: [x - reach, y - reach, z - reach], high: [x + reach, y + reach, z + reach] };
}

function along(point: Vector, axis: number): number {
  return axis < point.length ? (point[axis] ?? 0) : 0;
}

/** The built-in sort allocates a work list, which is most of the cost of sorting a handful. */
function sortFew(numbers: number[]): number[] {
  if (numbers.length > 16) return numbers.sort((a, b) => a - b);
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next]!;
    let place = next;
    for (; place > 0 && numbers[place - 1]! > number; place--) numbers[place] = numbers[place - 1]!;
    numbers[place] = number;
  }
  return numbers;
}

/** A grid that finds the items in a box without looking at the rest. */
export class SpatialIndex<Item> {
  /** Six numbers an item: its low corner, then its high one. Flat, since a crowd is filed anew each tick. */
  private readonly corners: Float64Array;
  private readonly cells = new Map<number, number[]>();
  private readonly large: number[] = [];
  /** The last search that looked at each item, which may lie in several cells. */
  private readonly lookedAt: Float64Array;
  private searches = 0;

  constructor(
    readonly items: readonly Item[],
    extentOf: (item: Item) => Extent,
    private readonly cellSize: number,
  ) {
    this.corners = new Float64Array(6 * items.length);
    this.lookedAt = new Float64Array(items.length);
    items.forEach((item, index) => this.file(index, extentOf(item)));
  }

  /** Those whose extents touch this one, in the order in which they were given. */
  within(extent: Extent): Item[] {
    const keys = this.keysOf(extent, this.items.length);
    if (!keys) return this.items.filter((_, index) => this.overlaps(index, extent));
    const found = this.large.filter((index) => this.overlaps(index, extent));
    const search = ++this.searches;
    for (const key of keys) {
      for (const index of this.cells.get(key) ?? NONE) {
        if (this.lookedAt[index] !== search && this.overlaps(index, extent)) found.push(index);
        this.lookedAt[index] = search;
      }
    }
    return sortFew(found).map((index) => this.items[index]!);
  }

  private file(index: number, extent: Extent): void {
    for (let axis = 0; axis < 3; axis++) {
      this.corners[6 * index + axis] = along(extent.low, axis);
      this.corners[6 * index + 3 + axis] = along(extent.high, axis);
    }
    const keys = this.keysOf(extent, MOST_CELLS_OF_AN_ITEM);
    if (!keys) this.large.push(index);
    for (const key of keys ?? NONE) {
      const cell = this.cells.get(key);
      if (cell) cell.push(index);
      else this.cells.set(key, [index]);
    }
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

  /** Nothing if there are too many. Two cells may share a key, which only costs a look. */
  private keysOf({ low, high }: Extent, most: number): number[] | undefined {
    const x = this.cellOf(low, 0);
    const y = this.cellOf(low, 1);
    const z = this.cellOf(low, 2);
    const columns = this.cellOf(high, 0) - x + 1;
    const rows = this.cellOf(high, 1) - y + 1;
    const layers = this.cellOf(high, 2) - z + 1;
    if (!(columns * rows * layers <= most)) return undefined;
    const keys: number[] = [];
    for (let column = 0; column < columns; column++)
      for (let row = 0; row < rows; row++)
        for (let layer = 0; layer < layers; layer++)
          keys.push(
            ((x + column) & 1023) | (((y + row) & 1023) << 10) | (((z + layer) & 1023) << 20),
          );
    return keys;
  }

  private cellOf(point: Vector, axis: number): number {
    return Math.floor(along(point, axis) / this.cellSize);
  }
}
