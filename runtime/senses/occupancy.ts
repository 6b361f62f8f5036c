import type { Piece } from './partition.js';
import type { Extent } from './spatial-index.js';
import type { Vector } from './vector.js';

const CELLS_PER_PIECE = 64;
const MOST_CELLS_ON_A_SIDE = 256;

/** A coarse grid that tells in four looks whether a box is clear of all pieces, as most rays' boxes are. */
export class Occupancy {
  private readonly side: number;
  private readonly left: number;
  private readonly bottom: number;
  private readonly cellsPerUnit: number;
  /** At each corner of the grid, how many cells below and to the left of it are taken. */
  private readonly taken: Int32Array;

  /** What lies outside the extent counts as in the nearest cell. */
  constructor({ low, high }: Extent, pieces: readonly Piece[]) {
    this.side = Math.min(
      Math.ceil(Math.sqrt(CELLS_PER_PIECE * pieces.length)),
      MOST_CELLS_ON_A_SIDE,
    );
    this.left = low[0];
    this.bottom = low[1];
    this.cellsPerUnit = this.side / (Math.max(high[0] - low[0], high[1] - low[1]) || 1);
    const width = this.side + 2;
    const taken = (this.taken = new Int32Array(width * width));
    // Only a piece's corners are marked, so that a large one costs no more than a small one.
    for (const { left, bottom, right, top } of pieces) {
      const [x, y] = [this.firstCell(left - this.left), this.firstCell(bottom - this.bottom)];
      const [endX, endY] = [this.endCell(right - this.left), this.endCell(top - this.bottom)];
      taken[(y + 1) * width + x + 1]!++;
      taken[(y + 1) * width + endX + 1]!--;
      taken[(endY + 1) * width + x + 1]!--;
      taken[(endY + 1) * width + endX + 1]!++;
    }
    sumUp(taken, width);
    for (let at = 0; at < taken.length; at++) taken[at] = Math.sign(taken[at]!);
    sumUp(taken, width);
  }

  /** True only if no piece is within a margin of the box between two points. */
  isClear(a: Vector, b: Vector, margin: number): boolean {
    const { taken, left, bottom } = this;
    const width = this.side + 2;
    const x = this.firstCell(Math.min(a[0], b[0]) - margin - left);
    const y = this.firstCell(Math.min(a[1], b[1]) - margin - bottom) * width;
    const endX = this.endCell(Math.max(a[0], b[0]) + margin - left);
    const endY = this.endCell(Math.max(a[1], b[1]) + margin - bottom) * width;
    return taken[endY + endX]! + taken[y + x]! === taken[endY + x]! + taken[y + endX]!;
  }

  /** With `endCell`, it makes NaN reach over the whole grid. */
  private firstCell(offset: number): number {
    return Math.max(Math.min(offset * this.cellsPerUnit, this.side - 1), 0) | 0;
  }

  private endCell(offset: number): number {
    return offset * this.cellsPerUnit < this.side ? this.firstCell(offset) + 1 : this.side;
  }
}

/** Makes each number the sum of those below and to the left of it. The first row and column are 0. */
function sumUp(grid: Int32Array, width: number): void {
  for (let row = width; row < grid.length; row += width)
    for (let at = row + 1, sum = 0; at < row + width; at++)
      grid[at] = grid[at - width]! + (sum += grid[at]!);
}
