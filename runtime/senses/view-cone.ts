import { castRay, TOUCH } from './ray-cast.js';
import { ShapeIndex } from './shape-index.js';
import { cornersOf, type Shape } from './shapes.js';
import type { Sight } from './sight.js';
import {
  add,
  angleOf,
  atAngle,
  between,
  distance,
  scale,
  subtract,
  toRadians,
  turnBetween,
  type Vector2,
} from './vector.js';

const ARC_STEP = toRadians(2);
/** Rays pass this many radians to each side of a corner, which keeps its shadow's edge sharp. */
const GRAZE = 1e-5;

/** The turns from `facing` at which a shape's outline starts or ends, as seen from the eye. */
function outlineTurns(shape: Shape, eye: Vector2, facing: Vector2): number[] {
  const turnTo = (point: Vector2): number => turnBetween(facing, subtract(point, eye));
  if (shape.shape !== 'circle') return cornersOf(shape).map(turnTo);
  const half = Math.asin(Math.min(1, shape.radius / distance(eye, shape.center)));
  return [turnTo(shape.center) - half, turnTo(shape.center) + half];
}

/** The outline of all that a viewer can see, starting at the eye. */
export function viewCone(
  sight: Sight,
  eye: Vector2,
  facing: Vector2,
  obstacles: readonly Shape[],
): Vector2[] {
  const half = toRadians(sight.fov / 2);
  const steps = Math.ceil((2 * half) / ARC_STEP);
  const arc = Array.from({ length: steps + 1 }, (_, step) => half * ((2 * step) / steps - 1));
  const corners = obstacles
    .flatMap((shape) => outlineTurns(shape, eye, facing))
    .flatMap((turn) => [turn - GRAZE, turn + GRAZE])
    .filter((turn) => Math.abs(turn) < half);
  const index = new ShapeIndex(obstacles);
  const rim = [...arc, ...corners]
    .sort((a, b) => a - b)
    .map((turn) => {
      const end = add(eye, scale(atAngle(angleOf(facing) + turn), sight.range));
      const met = index.along(eye, end, 1000 * TOUCH);
      const share = met.reduce((least, shape) => Math.min(least, castRay(shape, eye, end) ?? 1), 1);
      return between(eye, end, share);
    });
  return [eye, ...rim];
}
