/** Where one cell of a partition meets the next. */
import { heightOver, type Line } from '../../../senses/partition.js';
import type { ShapeCell } from '../../../senses/shape-index.js';
import type { Extent } from '../../../senses/spatial-index.js';
import type { Vector2 } from '../../../senses/vector.js';
import type { Stretch } from './clearance.js';

/** The stretch of a cut that two uncut cells share. Both of them find the very same numbers. */
export interface Border {
  line: Line;
  stretch: Stretch;
  low: ShapeCell;
  high: ShapeCell;
}

/** A line, and the side of it on which a cell lies. */
type Side = [line: Line, side: 1 | -1];

export function pointOn({ x, y, offset }: Line, along: number): Vector2 {
  return [x * offset - y * along, y * offset + x * along];
}

function partOn(line: Line, stretch: Stretch, other: Line, side: 1 | -1): Stretch | undefined {
  const height = side * heightOver(other, pointOn(line, 0));
  const rise = side * (other.y * line.x - other.x * line.y);
  if (Math.abs(rise) < 1e-12) return height >= 0 ? stretch : undefined;
  const start = rise > 0 ? Math.max(stretch[0], -height / rise) : stretch[0];
  const end = rise < 0 ? Math.min(stretch[1], -height / rise) : stretch[1];
  return start < end ? [start, end] : undefined;
}

/** The cuts that made a cell, from the last. */
export function sidesOf(cell: ShapeCell): [cut: NonNullable<ShapeCell['cut']>, side: 1 | -1][] {
  const sides: ReturnType<typeof sidesOf> = [];
  for (let inner = cell; inner.parent; inner = inner.parent) {
    const cut = inner.parent.cut!;
    sides.push([cut, cut.high === inner ? 1 : -1]);
  }
  return sides;
}

/** With all of its neighbours, as far as they lie within an extent. */
export function bordersOf(cell: ShapeCell, { low, high }: Extent): Border[] {
  const sides = sidesOf(cell);
  const limits: Side[] = [
    ...sides,
    [{ x: 1, y: 0, offset: low[0] }, 1],
    [{ x: 1, y: 0, offset: high[0] }, -1],
    [{ x: 0, y: 1, offset: low[1] }, 1],
    [{ x: 0, y: 1, offset: high[1] }, -1],
  ];
  const borders: Border[] = [];
  for (const [line, side] of sides) {
    const meet = (other: ShapeCell, stretch: Stretch | undefined): void => {
      if (!stretch) return;
      const { cut } = other;
      if (cut) {
        meet(cut.low, partOn(line, stretch, cut, -1));
        meet(cut.high, partOn(line, stretch, cut, 1));
      } else if (side > 0) borders.push({ line, stretch, low: other, high: cell });
      else borders.push({ line, stretch, low: cell, high: other });
    };
    let own: Stretch | undefined = [-Infinity, Infinity];
    for (const limit of limits)
      if (own && limit[0] !== line) own = partOn(line, own, limit[0], limit[1]);
    meet(side > 0 ? line.low : line.high, own);
  }
  return borders;
}
