import { castRay, type Shape } from './shapes.js';
import { between, distance, type Vector } from './vector.js';

/** Whether nothing stands between two points. A game can supply its own ray cast. */
export type LineOfSight = (from: Vector, to: Vector) => boolean;

/** Touching an edge blocks. */
export function exactLineOfSight(obstacles: readonly Shape[]): LineOfSight {
  return (from, to) => obstacles.every((shape) => castRay(shape, from, to) === undefined);
}

/** Imitates a game that walks the ray in steps, and so sees through walls thinner than a step. */
export function sampledLineOfSight(obstacles: readonly Shape[], step: number): LineOfSight {
  const isOpen = exactLineOfSight(obstacles);
  return (from, to) => {
    const total = distance(from, to);
    for (let count = 1; count * step < total; count++) {
      const point = between(from, to, (count * step) / total);
      if (!isOpen(point, point)) return false;
    }
    return true;
  };
}
