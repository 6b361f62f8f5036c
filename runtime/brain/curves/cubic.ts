/** One coordinate of a cubic Bézier, as its four control values. */
export type Cubic = readonly [number, number, number, number];

export function cubicAt(cubic: Cubic, t: number): number {
  const s = 1 - t;
  return s * s * (s * cubic[0] + 3 * t * cubic[1]) + t * t * (3 * s * cubic[2] + t * cubic[3]);
}

/** The values of t between 0 and 1 at which the cubic's slope is zero. */
export function cubicTurns([p0, p1, p2, p3]: Cubic): number[] {
  const a = p3 - p0 + 3 * (p1 - p2);
  const b = 2 * (p0 - 2 * p1 + p2);
  const c = p1 - p0;
  // This form of the quadratic formula stays accurate when `a` is tiny or zero.
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - 4 * a * c)) / 2;
  return [q / a, c / q].filter((t) => t > 0 && t < 1);
}
