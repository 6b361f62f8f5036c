import { lerp } from '../../../../runtime/brain/curves/math.js';
import type { Point } from '../../../../schemas/format/editor.js';

const CORNER_CUT = 0.4;

/** A line through an arrow's points with its corners rounded, and its head. */
export function arrowPaths(points: Point[]): { line: string; head: string } {
  const at = ({ x, y }: Point): string => `${x} ${y}`;
  const towards = (from: Point, to: Point): Point => ({
    x: lerp(from.x, to.x, CORNER_CUT),
    y: lerp(from.y, to.y, CORNER_CUT),
  });
  const [start, end, beforeEnd] = [points[0]!, points.at(-1)!, points.at(-2)!];
  const bends = points
    .slice(1, -1)
    .map(
      (point, index) =>
        `L${at(towards(point, points[index]!))}Q${at(point)} ${at(towards(point, points[index + 2]!))}`,
    );
  const angle = Math.atan2(beforeEnd.y - end.y, beforeEnd.x - end.x);
  const barb = (turn: number): string =>
    at({ x: end.x + 9 * Math.cos(angle + turn), y: end.y + 9 * Math.sin(angle + turn) });
  return {
    line: `M${at(start)}${bends.join('')}L${at(end)}`,
    head: `M${at(end)}L${barb(0.42)}L${barb(-0.42)}z`,
  };
}
