/** Builds a figure from the shapes that a scene has. Here y is up. */
import type { Edge, Shape } from '../../../runtime/senses/shapes.js';
import {
  add,
  between,
  distance,
  dot,
  length,
  scale,
  subtract,
  type Vector2,
} from '../../../runtime/senses/vector.js';
import type { Figure } from '../model/level.js';

const ELLIPSE_CORNERS = 16;
/** Filling takes the square of this. */
const MOST_FILLED_CORNERS = 200;
const NEARLY = 1e-3;

/** To a ten-thousandth of a tile, which keeps the file readable. */
const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;
export const tidy = ([x, y]: Vector2): Vector2 => [rounded(x), rounded(y)];

function edgesAlong(points: Vector2[], isClosed: boolean): Edge[] {
  return points
    .map((point, index): Edge => [point, points[(index + 1) % points.length]!])
    .filter(
      ([from, to], index) => distance(from, to) > 0 && (isClosed || index < points.length - 1),
    );
}

const heightAt = ([from, to]: Edge, x: number): number =>
  rounded(between(from, to, (x - from[0]) / (to[0] - from[0]))[1]);

/** Upright strips, each a box under a ramp. No shape has a sloping underside, so gaps stay there. */
function filling(points: Vector2[]): { shapes: Shape[]; isWhole: boolean } {
  if (points.length > MOST_FILLED_CORNERS) return { shapes: [], isWhole: false };
  const edges = edgesAlong(points, true);
  const cuts = [...new Set(points.map(([x]) => x))].sort((a, b) => a - b);
  const shapes: Shape[] = [];
  let isWhole = true;
  for (const [index, right] of cuts.slice(1).entries()) {
    const left = cuts[index]!;
    const crossings = edges
      .filter(([a, b]) => Math.min(a[0], b[0]) <= left && Math.max(a[0], b[0]) >= right)
      .map((edge): Vector2 => [heightAt(edge, left), heightAt(edge, right)])
      .sort((a, b) => a[0] + a[1] - b[0] - b[1]);
    for (let at = 0; at < crossings.length; at += 2) {
      const [bottom, top] = [crossings[at]!, crossings[at + 1]!];
      const [floor, eaves] = [Math.max(...bottom), Math.min(...top)];
      isWhole &&= bottom[0] === bottom[1] && eaves >= floor;
      if (eaves > floor) shapes.push({ shape: 'box', from: [left, floor], to: [right, eaves] });
      if (top[0] !== top[1] && eaves >= floor)
        shapes.push({ shape: 'ramp', from: [left, top[0]], to: [right, top[1]] });
    }
  }
  return { shapes, isWhole: isWhole && shapes.length > 0 };
}

function roundShape([a, b, c]: Vector2[]): Shape | Vector2[] {
  const [center, across, up] = [between(a!, c!, 0.5), subtract(b!, a!), subtract(c!, b!)];
  const radius = rounded(length(across) / 2);
  if (radius > 0 && Math.abs(length(across) - length(up)) + Math.abs(dot(across, up)) < NEARLY)
    return { shape: 'circle', center: tidy(center), radius };
  return Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
    return add(center, add(scale(across, Math.cos(angle) / 2), scale(up, Math.sin(angle) / 2)));
  });
}

/** `hollow` is the outline, where the shapes go round it and leave gaps inside. */
export function shapesOf({ kind, points }: Figure): { shapes: Shape[]; hollow?: Edge[] } {
  const outline = kind === 'ellipse' ? roundShape(points) : points;
  if (!Array.isArray(outline)) return { shapes: [outline] };
  const [corners, isClosed] = [outline.map(tidy), kind !== 'line'];
  const { shapes, isWhole } = filling(isClosed ? corners : []);
  if (isWhole) return { shapes };
  const edges = edgesAlong(corners, isClosed);
  return {
    shapes: [...shapes, ...edges.map(([from, to]): Shape => ({ shape: 'segment', from, to }))],
    hollow: isClosed && edges.length > 0 ? edges : undefined,
  };
}

export function isWithin(outline: Edge[], [x, y]: Vector2): boolean {
  const above = outline.filter(
    (edge) => edge[0][0] <= x !== edge[1][0] <= x && heightAt(edge, x) > y,
  );
  return above.length % 2 === 1;
}
