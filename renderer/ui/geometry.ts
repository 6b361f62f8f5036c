/** On the screen or on a canvas. */
export interface Position {
  x: number;
  y: number;
}

export interface Box extends Position {
  width: number;
  height: number;
}

export function contains(box: Box, point: Position): boolean {
  return overlaps(box, { ...point, width: 0, height: 0 });
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
