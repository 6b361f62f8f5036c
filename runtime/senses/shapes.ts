import type { Extent } from './spatial-index.js';
import {
  add,
  between,
  direction,
  distance,
  dot,
  scale,
  subtract,
  type Vector,
  type Vector2,
} from './vector.js';

/**
 * An obstacle. A box's `from` and `to` are opposite corners, and a ramp is solid below the slope
 * between them. With a z, a box is a block and a circle a ball; without, a shape spans every z.
 */
export type Shape<Point extends Vector = Vector2> =
  | { shape: 'box'; from: Point; to: Point }
  | { shape: 'segment' | 'ramp'; from: Vector2; to: Vector2 }
  | { shape: 'circle'; center: Point; radius: number };

export type Polygon = Exclude<Shape, { shape: 'circle' }>;
export type Edge = readonly [from: Vector2, to: Vector2];

/** In order round the shape. */
export function cornersOf({ shape, from, to }: Polygon): Vector2[] {
  if (shape === 'box') return [from, [to[0], from[1]], to, [from[0], to[1]]];
  if (shape === 'segment') return [from, to];
  const [low, high] = from[1] < to[1] ? [from, to] : [to, from];
  return [low, high, [high[0], low[1]]];
}

export function edgesOf(shape: Polygon): Edge[] {
  if (shape.shape === 'segment') return [[shape.from, shape.to]];
  return cornersOf(shape).map((corner, index, all) => [corner, all[(index + 1) % all.length]!]);
}

export function extentBetween(a: Vector, b: Vector, margin = 0): Extent {
  return {
    low: [Math.min(a[0], b[0]) - margin, Math.min(a[1], b[1]) - margin],
    high: [Math.max(a[0], b[0]) + margin, Math.max(a[1], b[1]) + margin],
  };
}

/** In the plane. */
export function extentOf(shape: Shape<Vector>): Extent {
  return shape.shape === 'circle'
    ? extentBetween(shape.center, shape.center, shape.radius)
    : extentBetween(shape.from, shape.to);
}

export function clampBetween(value: number, a: number, b: number): number {
  return Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));
}

export function nearestOnEdge([from, to]: Edge, point: Vector): Vector2 {
  const along = subtract(to, from);
  return between(
    from,
    to,
    clampBetween(dot(subtract(point, from), along) / dot(along, along) || 0, 0, 1),
  );
}

export function isUnderSlope({ from, to }: Polygon, [x, y]: Vector): boolean {
  const share = (x - from[0]) / (to[0] - from[0]);
  return (
    share >= 0 && share <= 1 && y >= Math.min(from[1], to[1]) && y <= between(from, to, share)[1]
  );
}

/** The point of a shape, its inside included, that is nearest to a given one. */
export function nearestPoint(shape: Shape, point: Vector2): Vector2 {
  if (shape.shape === 'circle') {
    const away = subtract(point, shape.center);
    const isInside = dot(away, away) <= shape.radius ** 2;
    return isInside ? point : add(shape.center, scale(direction(away)!, shape.radius));
  }
  const { from, to } = shape;
  if (shape.shape === 'box')
    return [clampBetween(point[0], from[0], to[0]), clampBetween(point[1], from[1], to[1])];
  if (shape.shape === 'ramp' && isUnderSlope(shape, point)) return point;
  return edgesOf(shape)
    .map((edge) => nearestOnEdge(edge, point))
    .reduce((best, each) => (distance(each, point) < distance(best, point) ? each : best));
}

export function distanceToShape(shape: Shape, point: Vector2): number {
  return distance(nearestPoint(shape, point), point);
}
