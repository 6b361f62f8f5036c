import {
  add,
  between,
  cross,
  direction,
  distance,
  dot,
  scale,
  subtract,
  type Vector,
  type Vector2,
} from './vector.js';

/** Obstacles in the plane. A box's `from` and `to` are opposite corners. */
export type Shape =
  | { shape: 'box' | 'segment'; from: Vector2; to: Vector2 }
  | { shape: 'circle'; center: Vector2; radius: number };

/** Lets a ray that only touches an edge count as a hit in spite of rounding. */
const TOUCH = 1e-9;

/** A box's four corners in order round it, or a segment's two ends. */
export function cornersOf({ shape, from, to }: Exclude<Shape, { shape: 'circle' }>): Vector2[] {
  return shape === 'segment' ? [from, to] : [from, [to[0], from[1]], to, [from[0], to[1]]];
}

function clampBetween(value: number, a: number, b: number): number {
  return Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));
}

/** The point of a shape, its inside included, that is nearest to a given one. */
export function nearestPoint(shape: Shape, point: Vector): Vector2 {
  if (shape.shape === 'circle') {
    const away = subtract(point, shape.center);
    const isInside = dot(away, away) <= shape.radius ** 2;
    return isInside
      ? [point[0], point[1]]
      : add(shape.center, scale(direction(away)!, shape.radius));
  }
  const { from, to } = shape;
  if (shape.shape === 'box')
    return [clampBetween(point[0], from[0], to[0]), clampBetween(point[1], from[1], to[1])];
  const along = subtract(to, from);
  return between(
    from,
    to,
    clampBetween(dot(subtract(point, from), along) / dot(along, along) || 0, 0, 1),
  );
}

export function distanceToShape(shape: Shape, point: Vector): number {
  return distance(nearestPoint(shape, point), [point[0], point[1]]);
}

function castAtBox(a: Vector2, b: Vector2, origin: Vector, ray: Vector2): number | undefined {
  let enter = 0;
  let leave = 1;
  for (const axis of [0, 1] as const) {
    const low = Math.min(a[axis], b[axis]) - TOUCH - origin[axis];
    const high = Math.max(a[axis], b[axis]) + TOUCH - origin[axis];
    if (ray[axis] !== 0) {
      enter = Math.max(enter, Math.min(low / ray[axis], high / ray[axis]));
      leave = Math.min(leave, Math.max(low / ray[axis], high / ray[axis]));
    } else if (low > 0 || high < 0) return undefined;
  }
  return enter <= leave ? enter : undefined;
}

function castAtCircle(
  center: Vector2,
  radius: number,
  origin: Vector,
  ray: Vector2,
): number | undefined {
  const toCenter = subtract(center, origin);
  const outside = dot(toCenter, toCenter) - (radius + TOUCH) ** 2;
  if (outside <= 0) return 0;
  const along = dot(toCenter, ray);
  const fraction = (along - Math.sqrt(along ** 2 - dot(ray, ray) * outside)) / dot(ray, ray);
  return fraction >= 0 && fraction <= 1 ? fraction : undefined;
}

function castAtSegment(a: Vector2, b: Vector2, origin: Vector, ray: Vector2): number | undefined {
  const edge = subtract(b, a);
  const toStart = subtract(a, origin);
  const slant = cross(ray, edge);
  if (Math.abs(slant) < TOUCH) {
    // Parallel: on one line, the ray meets the segment where it meets the segment's box.
    const isInLine =
      Math.abs(cross(toStart, edge)) < TOUCH && Math.abs(cross(toStart, ray)) < TOUCH;
    return isInLine ? castAtBox(a, b, origin, ray) : undefined;
  }
  const fraction = cross(toStart, edge) / slant;
  const isWithin = (value: number): boolean => value >= -TOUCH && value <= 1 + TOUCH;
  return isWithin(fraction) && isWithin(cross(toStart, ray) / slant)
    ? clampBetween(fraction, 0, 1)
    : undefined;
}

/** How far along the way from one point to another a shape is first touched, from 0 to 1. */
export function castRay(shape: Shape, from: Vector, to: Vector): number | undefined {
  const ray = subtract(to, from);
  if (shape.shape === 'circle') return castAtCircle(shape.center, shape.radius, from, ray);
  return (shape.shape === 'box' ? castAtBox : castAtSegment)(shape.from, shape.to, from, ray);
}
