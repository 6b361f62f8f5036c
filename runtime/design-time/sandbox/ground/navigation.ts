import { cornersOf, type Shape } from '../../../senses/shapes.js';
import { add, atAngle, distance, scale, type Vector2 } from '../../../senses/vector.js';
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
  before: Visit | undefined;
  /** The corners not yet tried from here, with the least that a way through each could cost. The best is last. */
  untried: { point: Vector2; estimate: number }[];
}

/** Finds the way round walls, from corner to corner. */
export class Navigation {
  /** Places beside the walls' corners where a body can stand. */
  readonly waypoints: Vector2[];
  private readonly knownLegs: Map<Vector2, Map<Vector2, boolean>>;

  /** All that the last search without a way could reach. It spares a full search while someone stays out of reach. */
  private enclosure: Set<Vector2> | undefined;

  constructor(private readonly floor: Floor) {
    this.waypoints = floor.terrain.solid
      .flatMap((shape) => waypointsRound(shape, floor.radius * MARGIN))
      .filter((point) => floor.fits(point));
    this.knownLegs = new Map(this.waypoints.map((point) => [point, new Map<Vector2, boolean>()]));
  }

  /** The shortest way, without its start, by an A* that tests a leg only when it is the best. Nothing if there is none. */
  path(from: Vector2, goal: Vector2): Vector2[] | undefined {
    const end = this.floor.placeNear(goal);
    if (this.floor.isWalkable(from, end)) return [end];
    if (this.isShutIn(from, end)) return undefined;
    const visits: Visit[] = [];
    const reached = new Set<Vector2>();
    let visit: Visit | undefined = { point: from, cost: 0, before: undefined, untried: [] };
    while (visit && !this.floor.isWalkable(visit.point, end)) {
      const { point: here, cost } = visit;
      reached.add(here);
      visit.untried = this.waypoints
        .filter((point) => !reached.has(point))
        .map((point) => ({ point, estimate: cost + distance(here, point) + distance(point, end) }))
        .sort((a, b) => b.estimate - a.estimate);
      visits.push(visit);
      visit = this.nextVisit(visits, reached);
    }
    if (!visit) this.enclosure = reached;
    const path = [end];
    for (let step = visit; step?.before; step = step.before) path.unshift(step.point);
    return visit && path;
  }

  /** How far it is to walk to each point, or to the nearest place where a body fits. Infinite if there is no way. */
  pathLengths(from: Vector2, points: readonly Vector2[]): number[] {
    return points.map(
      (point) =>
        this.path(from, point)?.reduce(
          (sum, next, index, path) => sum + distance(path[index - 1] ?? from, next),
          0,
        ) ?? Infinity,
    );
  }

  private isShutIn(from: Vector2, end: Vector2): boolean {
    const { enclosure, floor } = this;
    return (
      enclosure !== undefined &&
      this.waypoints.every((point) => !floor.isWalkable(point, enclosure.has(point) ? end : from))
    );
  }

  private nextVisit(visits: Visit[], reached: Set<Vector2>): Visit | undefined {
    const promise = ({ untried }: Visit): number => untried.at(-1)?.estimate ?? Infinity;
    for (;;) {
      for (const { untried } of visits)
        while (untried.length > 0 && reached.has(untried.at(-1)!.point)) untried.pop();
      const before = visits.reduce((best, each) => (promise(each) < promise(best) ? each : best));
      const point = before.untried.pop()?.point;
      if (!point) return undefined;
      if (this.isLeg(before.point, point))
        return { point, cost: before.cost + distance(before.point, point), before, untried: [] };
    }
  }

  private isLeg(from: Vector2, to: Vector2): boolean {
    const known = this.knownLegs.get(from);
    const isWalkable = known?.get(to) ?? this.floor.isWalkable(from, to);
    known?.set(to, isWalkable);
    return isWalkable;
  }
}
