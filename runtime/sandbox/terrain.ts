import { clamp } from '../brain/math.js';
import { exactLineOfSight, sampledLineOfSight, type LineOfSight } from '../senses/line-of-sight.js';
import { castRay, cornersOf, distanceToShape, nearestPoint, type Shape } from '../senses/shapes.js';
import { add, direction, length, scale, subtract, type Vector2 } from '../senses/vector.js';
import type { SceneDefinition } from './scene.js';

/** A body that rests against a wall still counts as clear of it. */
const SLACK = 1e-6;

function gapToPath(shape: Shape, from: Vector2, to: Vector2): number {
  if (castRay(shape, from, to) !== undefined) return 0;
  const path: Shape = { shape: 'segment', from, to };
  if (shape.shape === 'circle') return distanceToShape(path, shape.center) - shape.radius;
  const cornerGaps = cornersOf(shape).map((corner) => distanceToShape(path, corner));
  return Math.min(distanceToShape(shape, from), distanceToShape(shape, to), ...cornerGaps);
}

/** The parts of a scene that never move, and what they allow. */
export class Terrain {
  readonly solid: Shape[];
  readonly opaque: Shape[];
  readonly isVisible: LineOfSight;

  constructor(private readonly scene: SceneDefinition) {
    const { walls = [], sightStep } = scene;
    this.solid = walls.filter(({ blocksMovement }) => blocksMovement !== false);
    this.opaque = walls.filter(({ blocksSight }) => blocksSight !== false);
    this.isVisible = sightStep
      ? sampledLineOfSight(this.opaque, sightStep)
      : exactLineOfSight(this.opaque);
  }

  /** Whether a round body can walk straight from one point to another. */
  isWalkable(from: Vector2, to: Vector2, radius: number): boolean {
    return this.solid.every((shape) => gapToPath(shape, from, to) >= radius - SLACK);
  }

  /** The place near a point where a round body fits, unless the point is inside a wall. */
  settle(point: Vector2, radius: number): Vector2 | undefined {
    let place = this.withinBounds(point, radius);
    for (const shape of this.solid) {
      const nearest = nearestPoint(shape, place);
      const away = subtract(place, nearest);
      if (length(away) >= radius) continue;
      const outward = direction(away);
      if (!outward) return undefined;
      place = this.withinBounds(add(nearest, scale(outward, radius)), radius);
    }
    return this.isWalkable(place, place, radius) ? place : undefined;
  }

  /** Moves a round body, sliding along walls. Short strides keep it from passing through one. */
  slide(from: Vector2, movement: Vector2, radius: number): Vector2 {
    const strides = Math.ceil(length(movement) / (radius / 2));
    let place = from;
    for (let stride = 0; stride < strides; stride++) {
      place = this.settle(add(place, scale(movement, 1 / strides)), radius) ?? place;
    }
    return place;
  }

  private withinBounds(point: Vector2, radius: number): Vector2 {
    if (!this.scene.bounds) return point;
    const { from, to } = this.scene.bounds;
    const along = (axis: 0 | 1): number =>
      clamp(
        point[axis],
        Math.min(from[axis], to[axis]) + radius,
        Math.max(from[axis], to[axis]) - radius,
      );
    return [along(0), along(1)];
  }
}
