import { cornersOf, type Shape } from '../senses/shapes.js';
import { add, atAngle, distance, scale, type Vector2 } from '../senses/vector.js';
import type { Terrain } from './terrain.js';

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
  return cornersOf(shape).flatMap((corner) => ringRound(corner, clearance, 4));
}

/** Finds the way round walls for bodies of one size, from corner to corner. */
export class Navigation {
  /** Places beside the walls' corners where such a body can stand. */
  readonly waypoints: Vector2[];
  private readonly neighbours: number[][];

  constructor(
    private readonly terrain: Terrain,
    private readonly radius: number,
  ) {
    this.waypoints = terrain.solid
      .flatMap((shape) => waypointsRound(shape, radius * MARGIN))
      .filter((point) => distance(terrain.settle(point, radius) ?? [Infinity, 0], point) === 0);
    this.neighbours = this.waypoints.map((point) => this.reachableFrom(point));
  }

  /** The shortest way, without its start. Nothing if there is none. */
  path(from: Vector2, goal: Vector2): Vector2[] | undefined {
    const end = this.terrain.settle(goal, this.radius);
    if (!end) return undefined;
    if (this.terrain.isWalkable(from, end, this.radius)) return [end];

    const { remaining, next } = this.waysTo(end);
    const cost = (index: number): number =>
      distance(from, this.waypoints[index]!) + remaining[index]!;
    const [first] = this.reachableFrom(from)
      .filter((index) => Number.isFinite(remaining[index]))
      .sort((a, b) => cost(a) - cost(b));
    if (first === undefined) return undefined;
    const path: Vector2[] = [];
    for (let index: number | undefined = first; index !== undefined; index = next[index]) {
      path.push(this.waypoints[index]!);
    }
    return [...path, end];
  }

  private reachableFrom(point: Vector2): number[] {
    return this.waypoints.flatMap((waypoint, index) =>
      this.terrain.isWalkable(point, waypoint, this.radius) ? index : [],
    );
  }

  /** For each waypoint, how far the end is and which waypoint comes next. */
  private waysTo(end: Vector2): { remaining: number[]; next: (number | undefined)[] } {
    const remaining = this.waypoints.map(() => Infinity);
    const next: (number | undefined)[] = [];
    const improved = this.reachableFrom(end);
    for (const index of improved) remaining[index] = distance(this.waypoints[index]!, end);
    for (const index of improved) {
      for (const other of this.neighbours[index]!) {
        const through =
          remaining[index]! + distance(this.waypoints[index]!, this.waypoints[other]!);
        if (through >= remaining[other]!) continue;
        remaining[other] = through;
        next[other] = index;
        improved.push(other);
      }
    }
    return { remaining, next };
  }
}
