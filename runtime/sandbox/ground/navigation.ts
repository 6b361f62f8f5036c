import { cornersOf, type Shape } from '../../senses/shapes.js';
import { add, atAngle, distance, scale, type Vector2 } from '../../senses/vector.js';
import type { Floor } from './floor.js';

/** Paths keep this much more than a body's radius from a corner. */
const MARGIN = 1.15;

/** The corners of a regular polygon round a circle. */
function ringRound(center: Vector2, radius: number, sides: number): Vector2[] {
  const reach = radius / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, side) =>
    add(center, scale(atAngle((Math.PI * (2 * side + 1)) / sides), reach)),
  );
}

function waypointsRound(shape: Shape, clearance: number): Vector2[] {
  if (shape.shape === 'circle') return ringRound(shape.center, shape.radius + clearance, 8);
  if (shape.shape !== 'box')
    return cornersOf(shape).flatMap((corner) => ringRound(corner, clearance, 4));
  const grown = (pick: typeof Math.min, by: number): Vector2 => [
    pick(shape.from[0], shape.to[0]) + by,
    pick(shape.from[1], shape.to[1]) + by,
  ];
  return cornersOf({
    shape: 'box',
    from: grown(Math.min, -clearance),
    to: grown(Math.max, clearance),
  });
}

interface Visit {
  point: Vector2;
  cost: number;
  before?: Visit;
}

/** Finds the way round walls, from corner to corner. */
export class Navigation {
  /** Places beside the walls' corners where a body can stand. */
  readonly waypoints: Vector2[];
  /** Worked out when first needed, since most searches touch few corners. */
  private readonly neighbours = new Map<Vector2, Vector2[]>();

  constructor(private readonly floor: Floor) {
    this.waypoints = floor.terrain.solid
      .flatMap((shape) => waypointsRound(shape, floor.radius * MARGIN))
      .filter((point) => floor.fits(point));
  }

  /** The shortest way by A*, without its start. Nothing if there is none. */
  path(from: Vector2, goal: Vector2): Vector2[] | undefined {
    const end = this.floor.placeNear(goal);
    const estimate = ({ point, cost }: Visit): number => cost + distance(point, end);
    const open = new Map<Vector2, Visit>([[from, { point: from, cost: 0 }]]);
    const closed = new Set<Vector2>();
    while (open.size > 0) {
      const visit = [...open.values()].reduce((best, each) =>
        estimate(each) < estimate(best) ? each : best,
      );
      if (this.floor.isWalkable(visit.point, end)) {
        const path = [end];
        for (let step = visit; step.before; step = step.before) path.unshift(step.point);
        return path;
      }
      open.delete(visit.point);
      closed.add(visit.point);
      for (const point of visit.before
        ? this.neighboursOf(visit.point)
        : this.reachableFrom(from)) {
        const cost = visit.cost + distance(visit.point, point);
        if (!closed.has(point) && cost < (open.get(point)?.cost ?? Infinity))
          open.set(point, { point, cost, before: visit });
      }
    }
    return undefined;
  }

  private neighboursOf(waypoint: Vector2): Vector2[] {
    if (!this.neighbours.has(waypoint)) this.neighbours.set(waypoint, this.reachableFrom(waypoint));
    return this.neighbours.get(waypoint)!;
  }

  private reachableFrom(point: Vector2): Vector2[] {
    return this.waypoints.filter((waypoint) => this.floor.isWalkable(point, waypoint));
  }
}
