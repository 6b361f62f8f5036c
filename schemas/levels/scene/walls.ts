import { groupBy, partition, uniqueBy } from 'remeda';
import type { Edge, Shape } from '../../../runtime/senses/shapes.js';
import { add, scale, type Vector2 } from '../../../runtime/senses/vector.js';
import {
  mapFigure,
  type Area,
  type Figure,
  type LayerPart,
  type TileLayer,
} from '../model/level.js';
import { LIMITS, TOO_MANY_WALLS } from '../model/limits.js';
import { shapesOf, tidy } from './figure-shapes.js';
import { joinCells } from './join-cells.js';

export interface Solids {
  walls: Shape[];
  /** Outlines whose inside is solid, though the walls do not fill it. */
  hollows: Edge[][];
}

type Box = Extract<Shape, { shape: 'box' }>;

/** From the map to the scene. */
export type Placing = (point: Vector2) => Vector2;

/** Joins boxes that touch along an axis, and are alike across it. */
function joinAlong(boxes: Box[], axis: 0 | 1): Box[] {
  const across = axis === 0 ? 1 : 0;
  const rows = groupBy(boxes, ({ from, to }) => `${from[across]} ${to[across]}`);
  return Object.values(rows).flatMap((row) => {
    const joined: Box[] = [];
    for (const box of row.toSorted((a, b) => a.from[axis] - b.from[axis])) {
      const last = joined.at(-1);
      if (!last || last.to[axis] < box.from[axis]) joined.push({ ...box });
      else if (last.to[axis] < box.to[axis]) last.to = box.to;
    }
    return joined;
  });
}

function* figuresOn({ origin, cellSize, parts }: TileLayer): Generator<Figure> {
  for (const { stamps } of parts)
    for (const [figures, cells] of stamps)
      for (let at = 0; at < cells.length; at += 2) {
        const corner = add(origin, scale([cells[at]!, cells[at + 1]!], cellSize));
        for (const figure of figures) yield mapFigure(figure, (point) => add(point, corner));
      }
}

/** Layers that lie on one grid are joined together. */
export function boxesOf(layers: TileLayer[], place: Placing, most: number): Box[] {
  const grids = groupBy(layers, ({ origin, cellSize }) => `${origin.join()} ${cellSize}`);
  const boxes: Box[][] = [];
  let room = most;
  for (const alike of Object.values(grids)) {
    const [{ origin, cellSize }] = alike;
    const corner = (x: number, y: number): Vector2 =>
      tidy(place(add(origin, scale([x, y], cellSize))));
    const parts = alike.flatMap((layer): LayerPart[] => layer.parts);
    boxes.push(
      joinCells(parts, room).map(({ low, high }: Area) => ({
        shape: 'box',
        from: corner(low[0], high[1]),
        to: corner(high[0], low[1]),
      })),
    );
    if ((room -= boxes.at(-1)!.length) < 0) throw new Error(TOO_MANY_WALLS);
  }
  return boxes.flat();
}

/** `layers` hold only their solid parts. */
export function solidsOf(layers: TileLayer[], figures: Figure[], place: Placing): Solids {
  const pieces: Shape[] = boxesOf(layers, place, LIMITS.walls);
  const hollows: Edge[][] = [];
  for (const source of [...layers.map(figuresOn), figures])
    for (const figure of source) {
      const { shapes, hollow } = shapesOf(mapFigure(figure, place));
      if (pieces.length + shapes.length > LIMITS.pieces) throw new Error(TOO_MANY_WALLS);
      for (const shape of shapes) pieces.push(shape);
      if (hollow) hollows.push(hollow);
    }
  const [boxes, others] = partition(pieces, (piece): piece is Box => piece.shape === 'box');
  const walls = [
    ...joinAlong(joinAlong(boxes, 0), 1),
    ...uniqueBy(others, (shape) => JSON.stringify(shape)),
  ];
  if (walls.length > LIMITS.walls) throw new Error(TOO_MANY_WALLS);
  return { walls, hollows };
}
