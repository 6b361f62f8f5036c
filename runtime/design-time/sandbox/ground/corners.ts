/** The places at which a shortest way can turn: beside the corners that stick out of the walls. */
import { cornersOf, distanceToShape, type Shape } from '../../../senses/shapes.js';
import { add, atAngle, distance, scale, type Vector2 } from '../../../senses/vector.js';
import type { Floor } from './floor.js';
import { SLACK } from './terrain.js';

/** Where there is room, paths keep this much more than a body's radius from a corner. */
export const MARGIN = 1.15;
/** In radii: how far a turn in a narrow place may stand out from the curve that a body could take. */
const NARROW = 0.02;
const QUARTER = Math.PI / 2;

/** A corner of the polygon that a body follows round a wall. */
export interface Turn {
  point: Vector2;
  /** What it goes round: a wall's corner, or a point on a circle. */
  pivot: Vector2;
  /** Where the polygon's two sides from here touch the curve. */
  ends: [Vector2, Vector2];
}

/** Part of a circle's outline, by its angles. A corner is a circle without a radius. */
interface Arc {
  center: Vector2;
  radius: number;
  start: number;
  span: number;
}

function turnRound({ center, radius, start, span }: Arc, clearance: number): Turn {
  const at = (angle: number, reach: number): Vector2 => add(center, scale(atAngle(angle), reach));
  const [middle, reach] = [start + span / 2, radius + clearance];
  return {
    point: at(middle, reach / Math.cos(span / 2)),
    pivot: at(middle, radius),
    ends: [at(start, reach), at(start + span, reach)],
  };
}

function divided(arc: Arc, count: number): Arc[] {
  const span = arc.span / count;
  return Array.from({ length: count }, (_, part) => ({
    ...arc,
    start: arc.start + part * span,
    span,
  }));
}

/** One wide turn, or where another wall is in its way, several that keep closer to the curve. */
function turnsRound(arc: Arc, floor: Floor, margins = [MARGIN, 1]): Turn[] {
  for (const margin of margins) {
    const turn = turnRound(arc, floor.radius * margin);
    if (turn.ends.every((end) => floor.isWalkable(turn.point, end)))
      return floor.fits(turn.point) ? [turn] : [];
  }
  const turn = turnRound(arc, floor.radius);
  if (distance(turn.point, turn.pivot) > floor.radius * (1 + NARROW))
    return divided(arc, 2).flatMap((half) => turnsRound(half, floor, [1]));
  return floor.fits(turn.point) ? [turn] : [];
}

/** The directions in which a corner sticks out of all the walls that meet there. A seam between tiles has none. */
function openArcAt(center: Vector2, floor: Floor): Arc | undefined {
  const angles: number[] = [];
  for (const shape of floor.terrain.near(center, center, 0)) {
    if (shape.shape === 'circle' || distanceToShape(shape, center) > SLACK) continue;
    for (const corner of cornersOf(shape))
      if (distance(corner, center) > SLACK)
        angles.push(Math.atan2(corner[1] - center[1], corner[0] - center[0]));
  }
  if (angles.length === 0) return { center, radius: 0, start: 0, span: 2 * Math.PI };
  angles.sort((a, b) => a - b);
  for (const [index, angle] of angles.entries()) {
    const span = (angles[index + 1] ?? angles[0]! + 2 * Math.PI) - angle - Math.PI;
    if (span > 1e-9) return { center, radius: 0, start: angle + QUARTER, span };
  }
  return undefined;
}

/** Round a circle, or round one of a polygon's corners. */
export function turnsAt(center: Vector2, radius: number, floor: Floor): Turn[] {
  const arc =
    radius > 0 ? { center, radius, start: 0, span: 2 * Math.PI } : openArcAt(center, floor);
  if (!arc) return [];
  const count = radius > 0 ? 8 : Math.max(1, Math.ceil(arc.span / QUARTER - 1e-9));
  return divided(arc, count).flatMap((part) => turnsRound(part, floor));
}

export function centersOf(shape: Shape): { centers: Vector2[]; radius: number } {
  return shape.shape === 'circle'
    ? { centers: [shape.center], radius: shape.radius }
    : { centers: cornersOf(shape), radius: 0 };
}
