import { castRay, TOUCH } from './ray-cast.js';
import { ShapeIndex } from './shape-index.js';
import type { Shape } from './shapes.js';
import { distance, moved, offset, type Vector } from './vector.js';

/** Whether nothing stands between two points. A game can supply its own ray cast. */
export type LineOfSight = (from: Vector, to: Vector) => boolean;

function blocks(shape: Shape<Vector>, from: Vector, to: Vector): boolean {
  return castRay(shape, from, to) !== undefined;
}

/** Touching an edge blocks. */
export function exactLineOfSight(obstacles: readonly Shape<Vector>[]): LineOfSight {
  const index = new ShapeIndex(obstacles);
  return (from, to) => !index.some(from, to, 1000 * TOUCH, blocks);
}

/** Imitates a game that walks the ray in steps, and so sees through walls thinner than a step. */
export function sampledLineOfSight(obstacles: readonly Shape<Vector>[], step: number): LineOfSight {
  if (!(step > 0)) throw new RangeError(`step must be above 0, but is ${step}.`);
  const isOpen = exactLineOfSight(obstacles);
  return (from, to) => {
    if (isOpen(from, to)) return true;
    const [total, way] = [distance(from, to), offset(from, to)];
    for (let count = 1; count * step < total; count++) {
      const point = moved(from, way, (count * step) / total);
      if (!isOpen(point, point)) return false;
    }
    return true;
  };
}
