/** Arithmetic on vectors. What is made from an unset one is unset, and a missing z counts as 0. */

export type Vector = readonly number[] | undefined;

export const AXES = ['x', 'y', 'z'];

export function mapParts(a: Vector, change: (part: number) => number): Vector {
  return a?.map(change);
}

export function add(a: Vector, b: Vector, sign: number): Vector {
  if (!a || !b) return undefined;
  return (a.length < b.length ? b : a).map((_, axis) => (a[axis] ?? 0) + sign * (b[axis] ?? 0));
}

export function dot(a: Vector, b: Vector): number {
  return a && b ? a[0]! * b[0]! + a[1]! * b[1]! + (a[2] ?? 0) * (b[2] ?? 0) : 0;
}

/** An unset place is infinitely far, so that "is it near?" is false. */
export function length(a: Vector): number {
  return a ? Math.sqrt(dot(a, a)) : Infinity;
}

export function distance(a: Vector, b: Vector): number {
  if (!a || !b) return Infinity;
  const x = a[0]! - b[0]!;
  const y = a[1]! - b[1]!;
  const z = (a[2] ?? 0) - (b[2] ?? 0);
  return Math.sqrt(x * x + y * y + z * z);
}

export function normalize(a: Vector): Vector {
  const size = length(a);
  return size === 0 ? a : mapParts(a, (part) => part / size);
}
