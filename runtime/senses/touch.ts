import { distance, length, offset, type Vector } from './vector.js';

/** A box of `size`, or else a circle or ball of `radius`, round a position. With neither, a point. */
export interface Volume {
  readonly position: Vector;
  readonly radius?: number;
  readonly size?: Vector;
}

/** How far from its position a volume reaches at most. */
export function reachOf({ radius = 0, size }: Volume): number {
  return size ? length(size) / 2 : radius;
}

/** Volumes that only rest against each other do not touch. */
export function touches(a: Volume, b: Volume): boolean {
  const box = a.size ? a : b;
  const other = a.size ? b : a;
  if (!box.size) return distance(a.position, b.position) < reachOf(a) + reachOf(b);
  const apart = offset(a.position, b.position);
  const gaps = box.size.map(
    (side = 0, axis) => Math.abs(apart[axis] ?? 0) - (side + (other.size?.[axis] ?? 0)) / 2,
  );
  if (gaps.every((gap) => gap < 0)) return true;
  return !other.size && Math.hypot(...gaps.map((gap) => Math.max(gap, 0))) < reachOf(other);
}
