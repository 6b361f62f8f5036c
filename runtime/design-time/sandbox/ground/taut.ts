/** Pulls a way tight, like a string, so that it turns only at corners. */
import { distance, type Vector2 } from '../../../senses/vector.js';
import { leftOf } from './clearance.js';
import type { Floor } from './floor.js';
import type { Roadmap } from './roadmap.js';

const LEAST_GAIN = 1e-6;

export function lengthOf(from: Vector2, path: readonly Vector2[]): number {
  return path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? from, point), 0);
}

/** Without its start. By halves, so that a long straight run is not tested again for each of its points. */
function straightened(way: Vector2[], floor: Floor, first = 0, last = way.length - 1): Vector2[] {
  if (last - first === 1 || floor.isWalkable(way[first]!, way[last]!)) return [way[last]!];
  const middle = (first + last) >> 1;
  return [...straightened(way, floor, first, middle), ...straightened(way, floor, middle, last)];
}

/** The turns of a shorter way that cuts a bend, round whatever stands inside it. */
function shortcut(
  [from, bend, to]: [Vector2, Vector2, Vector2],
  floor: Floor,
  roadmap: Roadmap,
): Vector2[] | undefined {
  if (floor.isWalkable(from, to)) return [];
  const side = Math.sign(leftOf(from, to, bend));
  const inside = roadmap
    .turnsAround([from, bend, to])
    .filter(
      ({ pivot }) => side * leftOf(from, bend, pivot!) < 0 && side * leftOf(bend, to, pivot!) < 0,
    );
  // The outermost of those that a blocked leg passes on the wrong side is a turn of the way.
  const wrap = (a: Vector2, b: Vector2, turns: typeof inside): Vector2[] | undefined => {
    if (floor.isWalkable(a, b)) return [];
    const height = ({ point }: { point: Vector2 }): number => side * leftOf(a, b, point);
    const beyond = turns.filter((turn) => height(turn) > LEAST_GAIN);
    if (beyond.length === 0) return undefined;
    const { point } = beyond.reduce((best, turn) => (height(turn) > height(best) ? turn : best));
    const before = wrap(a, point, beyond);
    const after = before && wrap(point, b, beyond);
    return after && [...before, point, ...after];
  };
  const turns = wrap(from, to, inside);
  const isShorter =
    turns && lengthOf(from, [...turns, to]) < lengthOf(from, [bend, to]) - LEAST_GAIN;
  return isShorter ? turns : undefined;
}

/** The path does not hold the way's start. */
export function taut(way: Vector2[], floor: Floor, roadmap: Roadmap): Vector2[] {
  const behind = [way[0]!];
  const ahead = straightened(way, floor).reverse();
  while (ahead.length > 1) {
    const bend = ahead.pop()!;
    const turns = shortcut([behind.at(-1)!, bend, ahead.at(-1)!], floor, roadmap);
    if (!turns) behind.push(bend);
    else {
      ahead.push(...turns.reverse());
      // The bend before has changed too.
      if (behind.length > 1) ahead.push(behind.pop()!);
    }
  }
  return [...behind.slice(1), ...ahead];
}
