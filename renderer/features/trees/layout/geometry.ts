import { cubicAt } from '../../../../runtime/brain/curves/cubic.js';
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import type { Box } from '../../../ui/geometry.js';

export const NODE_WIDTH = 148;
export const NODE_HEIGHT = 44;

/** Siblings stand side by side `across`, and each generation a step further `along`. */
export const AXES = {
  down: { across: 'x', along: 'y', breadth: NODE_WIDTH + 16, step: NODE_HEIGHT + 42 },
  right: { across: 'y', along: 'x', breadth: NODE_HEIGHT + 14, step: NODE_WIDTH + 46 },
} as const satisfies Record<Direction, object>;

export function cardBox({ x, y }: Point): Box {
  return { x, y, width: NODE_WIDTH, height: NODE_HEIGHT };
}

/** The part of the canvas that shows in a view of this pan, size and zoom. */
export function boxInView({ x, y, width, height, zoom }: Box & { zoom: number }): Box {
  return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function shifted<T extends Point>(point: T, by: Point): T {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

export function difference(to: Point, from: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function padded({ x, y, width, height }: Box, by: number, above = 0): Box {
  return { x: x - by, y: y - by - above, width: width + 2 * by, height: height + 2 * by + above };
}

export function boundsOf(boxes: Box[]): Box {
  return boxes.reduce(
    (a, b) => {
      const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      const [right, bottom] = [
        Math.max(a.x + a.width, b.x + b.width),
        Math.max(a.y + a.height, b.y + b.height),
      ];
      return { x, y, width: right - x, height: bottom - y };
    },
    boxes[0] ?? cardBox({ x: 0, y: 0 }),
  );
}

export function boundsOfCards(corners: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of corners) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + NODE_WIDTH, height: bottom - top + NODE_HEIGHT };
}

export type WireCurve = [Point, Point, Point, Point];

/** The wire between two cards, given by their corners. */
export function wireBetween(parent: Point, child: Point, direction: Direction): WireCurve {
  const isDown = direction === 'down';
  const from = shifted(
    parent,
    isDown ? { x: NODE_WIDTH / 2, y: NODE_HEIGHT } : { x: NODE_WIDTH, y: NODE_HEIGHT / 2 },
  );
  const to = shifted(child, isDown ? { x: NODE_WIDTH / 2, y: 0 } : { x: 0, y: NODE_HEIGHT / 2 });
  const { along } = AXES[direction];
  const reach = Math.max(Math.abs(to[along] - from[along]) / 2, 16);
  return [
    from,
    { ...from, [along]: from[along] + reach },
    { ...to, [along]: to[along] - reach },
    to,
  ];
}

export function cubicPath([from, ...rest]: WireCurve): string {
  return `M${from.x} ${from.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
}

export function pointOnCubic([a, b, c, d]: WireCurve, t: number): Point {
  const on = (axis: 'x' | 'y'): number => cubicAt([a[axis], b[axis], c[axis], d[axis]], t);
  return { x: on('x'), y: on('y') };
}
