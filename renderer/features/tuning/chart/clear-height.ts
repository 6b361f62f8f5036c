/** Half a label's height, and a little air. */
const CLEARANCE = 8;

/** The first of the heights at which a label crosses none of the lines, given as their heights along it. */
export function clearHeight(heights: number[], lines: number[][]): number {
  const bands = lines.map(
    (ys) => [Math.min(...ys) - CLEARANCE, Math.max(...ys) + CLEARANCE] as const,
  );
  return heights.find((y) => !bands.some(([top, bottom]) => y > top && y < bottom)) ?? heights[0]!;
}
