import type { SceneDefinition } from '../../runtime/sandbox/scene.js';
import { add, type Vector2 } from '../../runtime/senses/vector.js';
import type { Size } from '../ui/use-size.js';

const MARGIN_PIXELS = 18;
/** How much ground is shown round the things in a scene without bounds. */
const OPEN_GROUND = 2.5;

function landmarks({
  bounds,
  walls = [],
  coverSpots = [],
  npcs = [],
  player,
}: SceneDefinition): Vector2[] {
  if (bounds) return [bounds.from, bounds.to];
  const points: Vector2[] = [
    ...walls.flatMap((wall) => (wall.shape === 'circle' ? [wall.center] : [wall.from, wall.to])),
    ...coverSpots,
    ...npcs.flatMap(({ position, route = [] }) => [position, ...route]),
    ...(player ? [player, ...(player.script ?? [])].map(({ position }) => position) : []),
  ];
  const padded = (point: Vector2): Vector2[] =>
    [-OPEN_GROUND, OPEN_GROUND].map((by) => add(point, [by, by]));
  return points.length > 0 ? points.flatMap(padded) : padded([0, 0]);
}

/** Fits a whole scene into a canvas. A scene's y points up. */
export class Camera {
  /** Pixels to a unit. */
  readonly zoom: number;
  private readonly centre: Vector2;

  constructor(
    scene: SceneDefinition,
    readonly size: Size,
  ) {
    const points = landmarks(scene);
    const span = (axis: 0 | 1): { middle: number; length: number } => {
      const values = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, length: Math.max(high - low, 1) };
    };
    const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN_PIXELS, 1);
    this.centre = [span(0).middle, span(1).middle];
    this.zoom = Math.min(room(size.width) / span(0).length, room(size.height) / span(1).length);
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
