/** Branches stand as close as their outlines allow, and each parent is centred over its children. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import { AXES } from './geometry.js';
import { FRAME_PADDING, FRAME_TITLE_HEIGHT, type VisibleTree } from './visible-tree.js';

/** A branch, or a row of them. Every distance is across, from its middle. */
interface Shape {
  /** The node at its top. A row has none. */
  id: string | undefined;
  /** How far each generation reaches to either side. */
  low: number[];
  high: number[];
  parts: Shape[];
  offsets: number[];
}

interface Arranged {
  shape: Shape;
  outline: VisibleTree;
  direction: Direction;
}

/** An edit leaves most branches the same objects, so only those above it are arranged again. */
const arranged = new WeakMap<NodeDefinition, Arranged>();

/** How far each stands from the first when all are pushed against it, going up or down the axis. */
function packed(parts: Shape[], sign: 1 | -1): number[] {
  const wall: number[] = [];
  return parts.map(({ low, high }) => {
    const [near, far] = sign > 0 ? [low, high] : [high, low];
    let at = wall.length > 0 ? -Infinity : 0;
    for (let depth = 0; depth < Math.min(wall.length, near.length); depth++)
      at = Math.max(at, wall[depth]! - sign * near[depth]!);
    for (let depth = 0; depth < far.length; depth++) wall[depth] = at + sign * far[depth]!;
    return at;
  });
}

function rowOf(parts: Shape[]): Shape {
  // Halfway between the two packings, a small branch stands evenly between large ones.
  const [forward, back] = [packed(parts, 1), packed(parts.toReversed(), -1).reverse()];
  const middle = (forward.at(-1)! - back[0]!) / 4;
  const offsets = forward.map((at, index) => (at - back[index]!) / 2 - middle);
  const [low, high]: [number[], number[]] = [[], []];
  for (const [index, part] of parts.entries())
    for (let depth = 0; depth < part.low.length; depth++) {
      low[depth] ??= offsets[index]! + part.low[depth]!;
      high[depth] = offsets[index]! + part.high[depth]!;
    }
  return { id: undefined, low, high, parts, offsets };
}

/** A frame's whole box is kept free of other branches. */
function framed({ low, high, parts, offsets }: Shape, direction: Direction): Shape {
  const titleRoom = direction === 'right' ? FRAME_TITLE_HEIGHT : 0;
  const [from, to] = [Math.min(...low), Math.max(...high)];
  const reach = (to - from + 3 * FRAME_PADDING) / 2 + titleRoom;
  return {
    id: undefined,
    low: low.map(() => -reach),
    high: high.map(() => reach),
    parts,
    offsets: offsets.map((offset) => offset - (from + to - titleRoom) / 2),
  };
}

function shapeOf(node: NodeDefinition, outline: VisibleTree, direction: Direction): Shape {
  const known = arranged.get(node);
  if (known?.direction === direction && known.outline.isLike(outline)) return known.shape;
  const { breadth } = AXES[direction];
  const { low, high, parts, offsets } = rowOf(
    outline.runsOf(outline.childrenOf(node)).map(({ nodes, frame }) => {
      const inner = nodes.map((each) => shapeOf(each, outline, direction));
      return frame ? framed(rowOf(inner), direction) : inner[0]!;
    }),
  );
  const shape = {
    id: node.id,
    low: [-breadth / 2, ...low],
    high: [breadth / 2, ...high],
    parts,
    offsets,
  };
  if (Object.isFrozen(node)) arranged.set(node, { shape, outline, direction });
  return shape;
}

/** Each node's corner, a generation at a time, with the top of the branch at the origin. */
export function tidyCorners(
  top: NodeDefinition,
  outline: VisibleTree,
  direction: Direction,
): Map<string, Point> {
  const corners = new Map<string, Point>();
  let next = { parts: [shapeOf(top, outline, direction)], places: [0] };
  function place({ id, parts, offsets }: Shape, across: number, along: number): void {
    if (id !== undefined)
      corners.set(id, direction === 'down' ? { x: across, y: along } : { x: along, y: across });
    for (let index = 0; index < parts.length; index++) {
      if (id === undefined) place(parts[index]!, across + offsets[index]!, along);
      else {
        next.parts.push(parts[index]!);
        next.places.push(across + offsets[index]!);
      }
    }
  }
  for (let along = 0; next.parts.length > 0; along += AXES[direction].step) {
    const { parts, places } = next;
    next = { parts: [], places: [] };
    parts.forEach((shape, index) => place(shape, places[index]!, along));
  }
  return corners;
}
