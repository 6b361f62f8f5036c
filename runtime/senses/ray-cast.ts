import {
  clampBetween,
  edgesOf,
  isUnderSlope,
  nearestOnEdge,
  type Edge,
  type Shape,
} from './shapes.js';
import {
  between,
  cross,
  depthOf,
  direction,
  distance,
  dot,
  hasDepth,
  offset,
  scale,
  subtract,
  type Vector,
  type Vector2,
} from './vector.js';

/** Lets a ray that only touches an edge count as a hit in spite of rounding. */
export const TOUCH = 1e-9;
const SAME_PLACE = 1e-7;

function castAtBox(a: Vector, b: Vector, from: Vector, to: Vector): number | undefined {
  let enter = 0;
  let leave = 1;
  const axes = hasDepth(a) && hasDepth(b) ? 3 : 2;
  for (let axis = 0; axis < axes; axis++) {
    const start = axis < 2 ? from[axis]! : depthOf(from);
    const step = (axis < 2 ? to[axis]! : depthOf(to)) - start;
    const low = Math.min(a[axis]!, b[axis]!) - TOUCH - start;
    const high = Math.max(a[axis]!, b[axis]!) + TOUCH - start;
    if (step !== 0) {
      enter = Math.max(enter, Math.min(low / step, high / step));
      leave = Math.min(leave, Math.max(low / step, high / step));
    } else if (low > 0 || high < 0) return undefined;
  }
  return enter <= leave ? enter : undefined;
}

function castAtCircle(toCenter: Vector, radius: number, ray: Vector): number | undefined {
  const outside = dot(toCenter, toCenter) - (radius + TOUCH) ** 2;
  if (outside <= 0) return 0;
  const along = dot(toCenter, ray);
  const fraction = (along - Math.sqrt(along ** 2 - dot(ray, ray) * outside)) / dot(ray, ray);
  return fraction >= 0 && fraction <= 1 ? fraction : undefined;
}

function castAtEdge([a, b]: Edge, origin: Vector, to: Vector): number | undefined {
  const ray = subtract(to, origin);
  const edge = subtract(b, a);
  const toStart = subtract(a, origin);
  const slant = cross(ray, edge);
  if (Math.abs(slant) < TOUCH) {
    // Parallel: on one line, the ray meets the edge where it meets the edge's box.
    const isInLine =
      Math.abs(cross(toStart, edge)) < TOUCH && Math.abs(cross(toStart, ray)) < TOUCH;
    return isInLine ? castAtBox(a, b, origin, to) : undefined;
  }
  const fraction = cross(toStart, edge) / slant;
  const isWithin = (value: number): boolean => value >= -TOUCH && value <= 1 + TOUCH;
  return isWithin(fraction) && isWithin(cross(toStart, ray) / slant)
    ? clampBetween(fraction, 0, 1)
    : undefined;
}

/** How far along the way from one point to another a shape is first touched, from 0 to 1. */
export function castRay(shape: Shape<Vector>, from: Vector, to: Vector): number | undefined {
  if (shape.shape === 'box') return castAtBox(shape.from, shape.to, from, to);
  if (shape.shape === 'circle') {
    const { center, radius } = shape;
    return center[2] === undefined
      ? castAtCircle(subtract(center, from), radius, subtract(to, from))
      : castAtCircle(offset(from, center), radius, offset(from, to));
  }
  if (shape.shape === 'ramp' && isUnderSlope(shape, from)) return 0;
  const fractions = edgesOf(shape).flatMap((edge) => castAtEdge(edge, from, to) ?? []);
  return fractions.length > 0 ? Math.min(...fractions) : undefined;
}

export interface RayHit {
  point: Vector2;
  /** The unit vector out of the surface. */
  normal: Vector2;
}

function normalsAt(shape: Shape, point: Vector2, ray: Vector2): Vector2[] {
  const normals =
    shape.shape === 'circle'
      ? [direction(subtract(point, shape.center))]
      : edgesOf(shape)
          .filter((edge) => distance(nearestOnEdge(edge, point), point) <= SAME_PLACE)
          .map(([a, b]) => direction([a[1] - b[1], b[0] - a[0]]));
  return normals
    .filter((normal) => normal !== undefined)
    .map((normal) => (dot(normal, ray) > 0 ? scale(normal, -1) : normal));
}

/** In the plane. Where faces meet it gives the one that points most upwards, so that a seam is no wall. */
export function firstHit(shapes: readonly Shape[], from: Vector2, to: Vector2): RayHit | undefined {
  const fraction = shapes.reduce(
    (least, shape) => Math.min(least, castRay(shape, from, to) ?? Infinity),
    Infinity,
  );
  if (fraction === Infinity) return undefined;
  const [point, ray] = [between(from, to, fraction), subtract(to, from)];
  const [normal] = shapes
    .filter((shape) => (castRay(shape, from, to) ?? Infinity) <= fraction + SAME_PLACE)
    .flatMap((shape) => normalsAt(shape, point, ray))
    .sort((a, b) => b[1] - a[1]);
  return { point, normal: normal ?? direction(scale(ray, -1)) ?? [0, 1] };
}
