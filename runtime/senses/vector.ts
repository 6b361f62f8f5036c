/** A point or direction. Without a third number it lies in the plane z = 0. */
export type Vector = readonly [x: number, y: number, z?: number];
export type Vector2 = readonly [x: number, y: number];

/** Reading past an array's end is slow, so its length is asked first. */
export function depthOf(vector: Vector): number {
  return vector.length < 3 ? 0 : (vector[2] ?? 0);
}

export function hasDepth(vector: Vector): boolean {
  return !(vector.length < 3) && vector[2] !== undefined;
}

export function add(a: Vector, b: Vector): Vector2 {
  return [a[0] + b[0], a[1] + b[1]];
}

export function subtract(a: Vector, b: Vector): Vector2 {
  return [a[0] - b[0], a[1] - b[1]];
}

export function scale(vector: Vector, factor: number): Vector2 {
  return [vector[0] * factor, vector[1] * factor];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + depthOf(a) * depthOf(b);
}

export function cross(a: Vector, b: Vector): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function length(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

/** The way from one point to another, in three dimensions. */
export function offset(from: Vector, to: Vector): Vector {
  return [to[0] - from[0], to[1] - from[1], depthOf(to) - depthOf(from)];
}

export function distance(a: Vector, b: Vector): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  const z = depthOf(b) - depthOf(a);
  return Math.sqrt(x * x + y * y + z * z);
}

/** A point moved some times along a vector. It has a z only if either has. */
export function moved(point: Vector, by: Vector, times = 1): Vector {
  const x = point[0] + by[0] * times;
  const y = point[1] + by[1] * times;
  return hasDepth(point) || hasDepth(by) ? [x, y, depthOf(point) + depthOf(by) * times] : [x, y];
}

/** The unit vector. A zero or non-finite vector has none. */
export function direction(vector: Vector2): Vector2 | undefined;
export function direction(vector: Vector): Vector | undefined;
export function direction(vector: Vector): Vector | undefined {
  const size = length(vector);
  if (!(size > 0 && Number.isFinite(size))) return undefined;
  const x = vector[0] / size;
  const y = vector[1] / size;
  return hasDepth(vector) ? [x, y, depthOf(vector) / size] : [x, y];
}

/** The point that lies a fraction of the way from one point to another. */
export function between(from: Vector, to: Vector, fraction: number): Vector2 {
  return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function angleOf(vector: Vector): number {
  return Math.atan2(vector[1], vector[0]);
}

export function atAngle(radians: number): Vector2 {
  return [Math.cos(radians), Math.sin(radians)];
}

/** The signed turn in radians from one direction to another, the short way round. */
export function turnBetween(from: Vector2, to: Vector2): number {
  return Math.atan2(cross(from, to), dot(from, to));
}
