import { once } from 'remeda';
import {
  exactLineOfSight,
  sampledLineOfSight,
  type LineOfSight,
} from '../../../senses/line-of-sight.js';
import { firstHit, type RayHit } from '../../../senses/ray-cast.js';
import { ShapeIndex } from '../../../senses/shape-index.js';
import { edgesOf, type Shape } from '../../../senses/shapes.js';
import type { Vector2 } from '../../../senses/vector.js';
import type { Blocking, SceneDefinition } from '../format/scene.js';

/** A body that rests against a wall still counts as clear of it. */
export const SLACK = 1e-6;

/** In a scene with more, no way round them is looked for. */
export const MOST_WALLS = 25_000;

export type TerrainDefinition = Pick<SceneDefinition, 'walls' | 'bounds' | 'sightStep'>;

/** Each edit of a wall makes a new terrain, so nothing is indexed before it is asked about. */
function whenNeeded(make: () => LineOfSight): LineOfSight {
  let made: LineOfSight | undefined;
  return (from, to) => (made ??= make())(from, to);
}

/** A scene's walls, and what they let through. */
export class Terrain {
  readonly solid: Shape[];
  readonly isTooLarge: boolean;
  /** The bounds, as walls. */
  readonly fence: Shape[];
  readonly bounds: TerrainDefinition['bounds'];
  readonly isVisible: LineOfSight;
  readonly isAudible: LineOfSight;
  /** Whether a blow could pass. */
  readonly isOpen: LineOfSight;
  /** The solid walls and the bounds. */
  readonly index: ShapeIndex;
  private readonly indexOpaque: () => ShapeIndex;

  constructor({ walls = [], bounds, sightStep }: TerrainDefinition) {
    const blocking = (what: keyof Blocking): Shape[] =>
      walls.filter((wall) => wall[what] !== false);
    const edges = bounds ? edgesOf({ shape: 'box', ...bounds }) : [];
    this.bounds = bounds;
    this.isTooLarge = walls.length > MOST_WALLS;
    this.fence = edges.map(([from, to]) => ({ shape: 'segment', from, to }));
    this.solid = blocking('blocksMovement');
    this.index = new ShapeIndex([...this.solid, ...this.fence]);
    const opaque = blocking('blocksSight');
    this.indexOpaque = once(() => new ShapeIndex(opaque));
    this.isVisible = whenNeeded(() =>
      sightStep ? sampledLineOfSight(opaque, sightStep) : exactLineOfSight(opaque),
    );
    this.isAudible = whenNeeded(() => exactLineOfSight(blocking('blocksSound')));
    this.isOpen = whenNeeded(() => exactLineOfSight(this.solid));
  }

  get opaque(): ShapeIndex {
    return this.indexOpaque();
  }

  /** The solid walls and the bounds that may lie within a margin of the line between two points. */
  near(from: Vector2, to: Vector2, margin: number): Shape[] {
    return this.index.along(from, to, margin + SLACK);
  }

  readonly cast = (from: Vector2, to: Vector2): RayHit | undefined =>
    firstHit(this.near(from, to, 0), from, to);
}
