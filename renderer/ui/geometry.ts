import type { Point } from '../../schemas/format/editor.js';

export interface Box extends Point {
  width: number;
  height: number;
}

export function contains(box: Box, point: Point): boolean {
  return overlaps(box, { ...point, width: 0, height: 0 });
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
