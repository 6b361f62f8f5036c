import type { Vector } from './vector.js';

/** A box along the axes. */
export interface Extent {
  low: Vector;
  high: Vector;
}

const AXES = [0, 1, 2] as const;
/** A larger item is looked at in every search, rather than filed in every cell. */
const MOST_CELLS_OF_AN_ITEM = 64;

export function extentAround([x, y, z]: Vector, reach: number): Extent {
  return z === undefined
    ? { low: [x - reach, y - reach], high: [x + reach, y + reach] }
    : { low: [x - reach, y - reach, z - reach], high: [x + reach, y + reach, z + reach] };
}

function overlap(a: Extent, b: Extent): boolean {
  return AXES.every(
    (axis) =>
      (a.low[axis] ?? 0) <= (b.high[axis] ?? 0) && (b.low[axis] ?? 0) <= (a.high[axis] ?? 0),
  );
}

/** A grid that finds the items in a box without looking at the rest. */
export class SpatialIndex<Item> {
  private readonly extents: Extent[];
  private readonly cells = new Map<number, number[]>();
  private readonly large: number[] = [];

  constructor(
    readonly items: readonly Item[],
    extentOf: (item: Item) => Extent,
    private readonly cellSize: number,
  ) {
    this.extents = items.map(extentOf);
    this.extents.forEach((extent, index) => {
      const keys = this.keysOf(extent, MOST_CELLS_OF_AN_ITEM);
      if (!keys) this.large.push(index);
      for (const key of keys ?? []) {
        const cell = this.cells.get(key);
        if (cell) cell.push(index);
        else this.cells.set(key, [index]);
      }
    });
  }

  /** Those whose extents touch this one, in the order in which they were given. */
  within(extent: Extent): Item[] {
    const keys = this.keysOf(extent, this.items.length);
    if (!keys) return this.items.filter((_, index) => overlap(this.extents[index]!, extent));
    const near = new Set(this.large);
    for (const key of keys) for (const index of this.cells.get(key) ?? []) near.add(index);
    return [...near]
      .filter((index) => overlap(this.extents[index]!, extent))
      .sort((a, b) => a - b)
      .map((index) => this.items[index]!);
  }

  /** Nothing if there are too many. Two cells may share a key, which only costs a look. */
  private keysOf({ low, high }: Extent, most: number): number[] | undefined {
    const cellOf = (point: Vector): number[] =>
      AXES.map((axis) => Math.floor((point[axis] ?? 0) / this.cellSize));
    const [x, y, z] = cellOf(low) as [number, number, number];
    const [columns, rows, layers] = cellOf(high).map(
      (last, axis) => last - [x, y, z][axis]! + 1,
    ) as [number, number, number];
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
}
