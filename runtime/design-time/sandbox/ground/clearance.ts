/** How near a straight walk comes to a shape. Path finding asks this most, so it makes no objects. */
import { cornersOf, edgesOf, isUnderSlope, type Shape } from '../../../senses/shapes.js';
import type { Vector2 } from '../../../senses/vector.js';

function squaredGap(from: Vector2, to: Vector2, x: number, y: number): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy);
  const share = along > 1 ? 1 : along > 0 ? along : 0;
  return (from[0] + dx * share - x) ** 2 + (from[1] + dy * share - y) ** 2;
}

/** Above 0 if the point is to the left of the way between two others. */
export function leftOf(from: Vector2, to: Vector2, point: Vector2): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}

function nearsEdge(a: Vector2, b: Vector2, from: Vector2, to: Vector2, gap: number): boolean {
  const limit = gap * gap;
  // Rounding can put points that are in line on either side, so a crossing must be a clear one.
  const least = -1e-18;
  return (
    (leftOf(a, b, from) * leftOf(a, b, to) < least &&
      leftOf(from, to, a) * leftOf(from, to, b) < least) ||
    squaredGap(a, b, from[0], from[1]) < limit ||
    squaredGap(a, b, to[0], to[1]) < limit ||
    squaredGap(from, to, a[0], a[1]) < limit ||
    squaredGap(from, to, b[0], b[1]) < limit
  );
}

function nearsBox(a: Vector2, b: Vector2, from: Vector2, to: Vector2, gap: number): boolean {
  const x = (a[0] + b[0]) / 2;
  const y = (a[1] + b[1]) / 2;
  const across = Math.abs(a[0] - b[0]) / 2;
  const up = Math.abs(a[1] - b[1]) / 2;
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const aside =
    Math.abs(dx * (y - from[1]) - dy * (x - from[0])) - Math.abs(dy) * across - Math.abs(dx) * up;
  const limit = gap * gap;
  if (aside > 0 && aside * aside >= limit * (dx * dx + dy * dy)) return false;
  const crosses =
    aside <= 0 &&
    Math.abs(from[0] + dx / 2 - x) <= across + Math.abs(dx) / 2 &&
    Math.abs(from[1] + dy / 2 - y) <= up + Math.abs(dy) / 2;
  return (
    crosses ||
    squaredExcess(from[0] - x, across) + squaredExcess(from[1] - y, up) < limit ||
    squaredExcess(to[0] - x, across) + squaredExcess(to[1] - y, up) < limit ||
    squaredGap(from, to, a[0], a[1]) < limit ||
    squaredGap(from, to, a[0], b[1]) < limit ||
    squaredGap(from, to, b[0], a[1]) < limit ||
    squaredGap(from, to, b[0], b[1]) < limit
  );
}

function squaredExcess(offset: number, half: number): number {
  return Math.max(Math.abs(offset) - half, 0) ** 2;
}

/** Whether the line between two points comes nearer to a shape than a gap. */
export function nears(shape: Shape, from: Vector2, to: Vector2, gap: number): boolean {
  switch (shape.shape) {
    case 'box':
      return nearsBox(shape.from, shape.to, from, to, gap);
    case 'circle':
      return squaredGap(from, to, shape.center[0], shape.center[1]) < (shape.radius + gap) ** 2;
    case 'segment':
      return nearsEdge(shape.from, shape.to, from, to, gap);
    case 'ramp':
      return (
        isUnderSlope(shape, from) || edgesOf(shape).some(([a, b]) => nearsEdge(a, b, from, to, gap))
      );
  }
}

export type Stretch = [start: number, end: number];

/** The stretch of an endless line that is nearer to a shape than a gap, measured along the unit vector `way`. */
export function stretchNear(
  shape: Shape,
  origin: Vector2,
  way: Vector2,
  gap: number,
): Stretch | undefined {
  const isRound = shape.shape === 'circle';
  const reach = isRound ? gap + shape.radius : gap;
  const corners = (isRound ? [shape.center] : cornersOf(shape)).map((corner) => {
    const [x, y] = [corner[0] - origin[0], corner[1] - origin[1]];
    return { along: x * way[0] + y * way[1], aside: y * way[0] - x * way[1] };
  });
  let start = Infinity;
  let end = -Infinity;
  const include = (middle: number, half: number): void => {
    start = Math.min(start, middle - half);
    end = Math.max(end, middle + half);
  };
  corners.forEach((a, index) => {
    if (Math.abs(a.aside) < reach) include(a.along, Math.sqrt(reach ** 2 - a.aside ** 2));
    const b = corners[(index + 1) % corners.length]!;
    const [run, rise] = [b.along - a.along, b.aside - a.aside];
    const scale = reach / Math.sqrt(run ** 2 + rise ** 2);
    // Where the line crosses the edge, moved out to either side.
    for (let side = -1; side <= 1; side += 2) {
      const share = -(a.aside + side * run * scale) / rise;
      if (share >= 0 && share <= 1) include(a.along - side * rise * scale + run * share, 0);
    }
  });
  return start < end ? [start, end] : undefined;
}
