/** The shapes of objects and tiles, in pixels. */
import type { Vector2 } from '../../../runtime/senses/vector.js';
import { mapFigure, rectangle, type Figure } from '../model/level.js';
import type { TiledObject } from './schema.js';

const FLIPS = { horizontal: 0x80000000, vertical: 0x40000000, diagonal: 0x20000000 };
const ARC_STEPS = 8;

/** A fourth flag turns hexagons, and may be left set in any map. */
export const withoutFlips = (gid: number): number => gid & 0x0fffffff;

/** The diagonal flip comes first, and swaps the tile's width and height. */
export function flipped(
  figures: Figure[],
  [width, height]: Vector2,
  gid: number,
): { figures: Figure[]; size: Vector2 } {
  const size: Vector2 = gid & FLIPS.diagonal ? [height, width] : [width, height];
  const flip = (point: Vector2): Vector2 => {
    const [x, y] = gid & FLIPS.diagonal ? [point[1], point[0]] : point;
    return [gid & FLIPS.horizontal ? size[0] - x : x, gid & FLIPS.vertical ? size[1] - y : y];
  };
  return { figures: figures.map((figure) => mapFigure(figure, flip)), size };
}

/** From an object's own space. It turns clockwise about its x and y. */
export function placing({ x = 0, y = 0, rotation = 0 }: TiledObject): (point: Vector2) => Vector2 {
  const angle = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos];
}

function capsule(width: number, height: number): Figure {
  const radius = Math.min(width, height) / 2;
  const ends: Vector2[] = [
    [width - radius, height - radius],
    [radius, radius],
  ];
  const start = width > height ? -Math.PI / 2 : 0;
  const points = ends.flatMap(([x, y], end) =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step): Vector2 => {
      const angle = start + Math.PI * (end + step / ARC_STEPS);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
  return { kind: 'polygon', points };
}

/** In the object's own space. A point has none. */
export function figureOf(object: TiledObject): Figure | undefined {
  const { polygon, polyline, width = 0, height = 0 } = object;
  const points = (polygon ?? polyline)?.map(({ x, y }): Vector2 => [x, y]);
  if (points) return points.length < 2 ? undefined : { kind: polygon ? 'polygon' : 'line', points };
  if (width === 0 && height === 0) return undefined;
  if (object.capsule) return capsule(width, height);
  return { ...rectangle([0, 0], [width, height]), kind: object.ellipse ? 'ellipse' : 'polygon' };
}
