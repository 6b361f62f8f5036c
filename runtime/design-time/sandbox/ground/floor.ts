import { clampBetween, nearestPoint } from '../../../senses/shapes.js';
import {
  add,
  atAngle,
  direction,
  length,
  scale,
  subtract,
  type Vector2,
} from '../../../senses/vector.js';
import { nears } from './clearance.js';
import { SLACK, type Terrain } from './terrain.js';

const SEARCH = { rings: 40, spokes: 16, growth: 1.2 };

/** Where a round body of one size can stand and walk, seen from above. */
export class Floor {
  /** The least that a walk keeps from a wall. */
  private readonly gap: number;

  constructor(
    readonly terrain: Terrain,
    readonly radius: number,
  ) {
    this.gap = Math.max(radius - SLACK, radius / 2);
  }

  isWalkable(from: Vector2, to: Vector2): boolean {
    return !this.terrain.index.some(from, to, this.gap, nears);
  }

  fits(point: Vector2): boolean {
    const inside = this.withinBounds(point, 0);
    return inside[0] === point[0] && inside[1] === point[1] && this.isWalkable(point, point);
  }

  /** The point itself where a body fits there, and otherwise a place near it. */
  placeNear(point: Vector2): Vector2 {
    let place = this.fits(point) ? point : this.pushedOut(point);
    for (let count = 0; !place && count < SEARCH.rings * SEARCH.spokes; count++) {
      const reach = this.radius * SEARCH.growth ** Math.floor(count / SEARCH.spokes);
      place = this.pushedOut(
        add(point, scale(atAngle((2 * Math.PI * count) / SEARCH.spokes), reach)),
      );
    }
    return place ?? point;
  }

  /** Moves a body, sliding along walls. Short strides keep it from passing through one. */
  slide(from: Vector2, movement: Vector2): Vector2 {
    const strides = Math.ceil(length(movement) / (this.radius / 2));
    let place = from;
    for (let stride = 0; stride < strides; stride++) {
      const next = this.pushedOut(add(place, scale(movement, 1 / strides)));
      if (!next || !this.terrain.isOpen(place, next)) break;
      place = next;
    }
    return place;
  }

  /** Nothing if the point is inside a wall, or in a gap that is too narrow. */
  private pushedOut(point: Vector2): Vector2 | undefined {
    const { radius } = this;
    let place = this.withinBounds(point, radius);
    for (const shape of this.terrain.near(place, place, 2 * radius)) {
      const nearest = nearestPoint(shape, place);
      const away = subtract(place, nearest);
      if (length(away) >= radius) continue;
      const outward = direction(away);
      if (!outward) return undefined;
      place = add(nearest, scale(outward, radius));
    }
    return this.fits(place) ? place : undefined;
  }

  private withinBounds(point: Vector2, margin: number): Vector2 {
    if (!this.terrain.bounds) return point;
    const { from, to } = this.terrain.bounds;
    const along = (axis: 0 | 1): number =>
      clampBetween(
        point[axis],
        Math.min(from[axis], to[axis]) + margin,
        Math.max(from[axis], to[axis]) - margin,
      );
    return [along(0), along(1)];
  }
}
