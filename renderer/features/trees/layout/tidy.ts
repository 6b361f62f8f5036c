import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import { AXES } from './geometry.js';
import { FRAME_PADDING, FRAME_TITLE_HEIGHT, type VisibleTree } from './visible-tree.js';

/** A node's place across, from the middle of what holds it, and its generation. */
interface Spot {
  id: string;
  across: number;
  depth: number;
}

interface Slot {
  breadth: number;
  spots: Spot[];
  children: Slot[];
}

const arrange = tidyTree<Slot>()
  .nodeSize([1, 1])
  .separation((a, b) => (a.data.breadth + b.data.breadth) / 2);

/** Each node's corner, with the top of the branch at the origin. */
export function tidyCorners(
  top: NodeDefinition,
  outline: VisibleTree,
  direction: Direction,
): Map<string, Point> {
  const { breadth, step } = AXES[direction];
  const titleRoom = direction === 'right' ? FRAME_TITLE_HEIGHT : 0;

  function nodeSlot(node: NodeDefinition): Slot {
    const children = outline
      .runsOf(outline.childrenOf(node))
      .map(({ nodes, frame }) => (frame ? frameSlot(nodes) : nodeSlot(nodes[0]!)));
    return { breadth, spots: [{ id: node.id!, across: 0, depth: 0 }], children };
  }

  function spotsOf(slots: Slot[]): Spot[] {
    return arrange(hierarchy<Slot>({ breadth, spots: [], children: slots }))
      .descendants()
      .flatMap(({ data, x, depth }) =>
        data.spots.map((spot) => ({
          id: spot.id,
          across: spot.across + x,
          depth: spot.depth + depth - 1,
        })),
      );
  }

  /** A column of empty slots keeps the frame's whole box free of other branches. */
  function frameSlot(nodes: NodeDefinition[]): Slot {
    const spots = spotsOf(nodes.map(nodeSlot));
    const most = (read: (spot: Spot) => number): number =>
      spots.reduce((best, spot) => Math.max(best, read(spot)), -Infinity);
    const [low, high] = [-most(({ across }) => -across), most(({ across }) => across)];
    const room =
      high -
      low +
      breadth +
      framesDeep(nodes) * (2 * FRAME_PADDING + titleRoom) +
      FRAME_PADDING +
      titleRoom;
    let children: Slot[] = [];
    for (let depth = most((spot) => spot.depth); depth > 0; depth--)
      children = [{ breadth: room, spots: [], children }];
    const centred = spots.map((spot) => ({
      ...spot,
      across: spot.across - (low + high - titleRoom) / 2,
    }));
    return { breadth: room, spots: centred, children };
  }

  function framesDeep(siblings: NodeDefinition[]): number {
    const within = (node: NodeDefinition): number => framesDeep(outline.childrenOf(node));
    return outline
      .runsOf(siblings)
      .reduce(
        (deepest, { nodes, frame }) =>
          Math.max(deepest, (frame ? 1 : 0) + Math.max(...nodes.map(within))),
        0,
      );
  }

  return new Map(
    spotsOf([nodeSlot(top)]).map(({ id, across, depth }) => [
      id,
      direction === 'down' ? { x: across, y: depth * step } : { x: depth * step, y: across },
    ]),
  );
}
