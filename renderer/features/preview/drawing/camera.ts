import type { SceneDefinition } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { extentOfAll } from '../../../../runtime/senses/shape-index.js';
import { extentBetween, extentOf } from '../../../../runtime/senses/shapes.js';
import type { Extent } from '../../../../runtime/senses/spatial-index.js';
import type { Vector2 } from '../../../../runtime/senses/vector.js';
import type { Size } from '../../../ui/use-size.js';

const MARGIN_PIXELS = 12;
const LEAST_GRID_PIXELS = 7;
/** How much ground is shown round the things in a scene without bounds. */
const OPEN_GROUND = 2.5;

function landmarks({
  bounds,
  walls = [],
  coverSpots = [],
  places = [],
  pickups = [],
  npcs = [],
  player,
}: SceneDefinition): Vector2[] {
  if (bounds) return [bounds.from, bounds.to];
  const points = [
    ...walls.map(extentOf).flatMap(({ low, high }) => [low, high] as Vector2[]),
    ...coverSpots,
    ...(player?.goal ? [player.goal] : []),
    ...npcs.flatMap(({ route = [] }) => route),
    ...[...npcs, ...places, ...pickups, ...(player ? [player, ...(player.script ?? [])] : [])].map(
      ({ position }) => position,
    ),
  ];
  return points.length > 0 ? points : [[0, 0]];
}

/** Every move of the pointer asks, and a level may have thousands of walls. */
const extents = new WeakMap<SceneDefinition, Extent>();

function extentOfScene(scene: SceneDefinition): Extent {
  if (!extents.has(scene)) {
    const { low, high } = extentOfAll(landmarks(scene));
    extents.set(scene, extentBetween(low, high, scene.bounds ? 0 : OPEN_GROUND));
  }
  return extents.get(scene)!;
}

/** Between a scene's units and a canvas's pixels. A scene's y points up. */
export class Camera {
  /** `zoom` is pixels to a unit. */
  constructor(
    readonly centre: Vector2,
    readonly zoom: number,
    readonly size: Size,
  ) {}

  static fitting(scene: SceneDefinition, size: Size): Camera {
    const { low, high } = extentOfScene(scene);
    const span = (axis: 0 | 1): { middle: number; length: number } => ({
      middle: (low[axis] + high[axis]) / 2,
      length: Math.max(high[axis] - low[axis], 1),
    });
    const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN_PIXELS, 1);
    const zoom = Math.min(room(size.width) / span(0).length, room(size.height) / span(1).length);
    return new Camera([span(0).middle, span(1).middle], zoom, size);
  }

  /** A power of ten. */
  get gridSpacing(): number {
    return 10 ** Math.ceil(Math.log10(LEAST_GRID_PIXELS / this.zoom));
  }

  toScreen([x, y]: Vector2): Vector2 {
    const { size, centre, zoom } = this;
    return [size.width / 2 + (x - centre[0]) * zoom, size.height / 2 - (y - centre[1]) * zoom];
  }

  toScene([x, y]: Vector2): Vector2 {
    const { size, centre, zoom } = this;
    return [centre[0] + (x - size.width / 2) / zoom, centre[1] - (y - size.height / 2) / zoom];
  }
}
