/** A level as any reader gives it. One tile is one unit, and y is still down. */
import type { Vector2 } from '../../../runtime/senses/vector.js';

export interface Figure {
  /** An ellipse's points are the corners of the rectangle round it. */
  kind: 'polygon' | 'line' | 'ellipse';
  points: Vector2[];
}

/** Tiles of one layer that are solid or not together, such as those of one IntGrid value. */
export interface LayerPart {
  name: string;
  /** Whether choosing the layer by its name takes this part. */
  isUsual: boolean;
  /** Whole cells, as row, first column and the column after the last, over and over. */
  runs: number[];
  /** The shapes of a tile, from its cell's upper left corner, with the column and row of each use. */
  stamps: Map<Figure[], number[]>;
  count: number;
}

export interface TileLayer {
  name: string;
  /** The upper left corner of cell 0, 0. */
  origin: Vector2;
  cellSize: number;
  isHidden: boolean;
  /** What the map itself hints at: a property of the layer or its tiles, or being an IntGrid. */
  isMarked: boolean;
  parts: LayerPart[];
}

export interface MapObject {
  /** Stays the same while the map is edited. */
  key: string;
  /** Objects of one kind have one role. */
  kind: string;
  name: string;
  layer: string;
  position: Vector2;
  /** What it covers. A point has none. */
  figures: Figure[];
  /** The way that it marks, or carries in a field. */
  path?: Figure;
  /** The keys of the objects that its properties point at. */
  links: string[];
}

export interface Area {
  low: Vector2;
  high: Vector2;
}

export interface Level {
  /** Of an LDtk project: this level, and all of them. */
  name?: string;
  id?: string;
  levels: string[];
  area: Area;
  /** Of an infinite map: the lower left corner of its tiles. */
  corner?: Vector2;
  layers: TileLayer[];
  objects: MapObject[];
}

export function newPart(name: string, isUsual = true): LayerPart {
  return { name, isUsual, runs: [], stamps: new Map(), count: 0 };
}

export function addCell(part: LayerPart, column: number, row: number, shapes?: Figure[]): void {
  const { runs, stamps } = part;
  part.count++;
  if (shapes) (stamps.get(shapes) ?? stamps.set(shapes, []).get(shapes)!).push(column, row);
  else if (runs.at(-3) === row && runs.at(-1) === column) runs[runs.length - 1] = column + 1;
  else runs.push(row, column, column + 1);
}

export function rectangle([left, top]: Vector2, [width, height]: Vector2): Figure {
  const [right, bottom] = [left + width, top + height];
  return {
    kind: 'polygon',
    points: [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
  };
}

export function mapFigure({ kind, points }: Figure, move: (point: Vector2) => Vector2): Figure {
  return { kind, points: points.map(move) };
}

export function areaAround(points: Iterable<Vector2>): Area | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return left > right ? undefined : { low: [left, top], high: [right, bottom] };
}

/** Corners, in cells, whose area holds all of a part's tiles. */
export function* cornersOfPart({ runs, stamps }: LayerPart): Generator<Vector2> {
  for (let at = 0; at < runs.length; at += 3) {
    yield [runs[at + 1]!, runs[at]!];
    yield [runs[at + 2]!, runs[at]! + 1];
  }
  for (const cells of stamps.values())
    for (let at = 0; at < cells.length; at += 2) {
      yield [cells[at]!, cells[at + 1]!];
      yield [cells[at]! + 1, cells[at + 1]! + 1];
    }
}

/** Gives each name once: a second "Walls" is "Walls 2". */
export function uniqueNames(separator = ' ', taken = new Set<string>()): (name: string) => string {
  const serials = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    while (taken.has(name)) {
      serials.set(wanted, (serials.get(wanted) ?? 1) + 1);
      name = `${wanted}${separator}${serials.get(wanted)}`;
    }
    taken.add(name);
    return name;
  };
}
