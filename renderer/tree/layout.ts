import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { NodeDefinition } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import type { Project } from '../../schemas/format/project.js';
import type { Point } from '../document/edits/tree.js';

export const NODE_WIDTH = 148;
export const NODE_HEIGHT = 44;
const COLUMN = NODE_WIDTH + 16;
const ROW = NODE_HEIGHT + 38;

/** The top left corner of each node, by id. */
export type Positions = Map<string, Point>;

const arrange = tidyTree<NodeDefinition>()
  .nodeSize([COLUMN, ROW])
  .separation(() => 1);

/** Lays out a tree with its root at the origin, and each parked branch at its own place. */
export function layOut(project: Project, tree: string): Positions {
  const root = own(project.trees, tree)?.root;
  const branches = [
    ...(root ? [{ x: 0, y: 0, node: root }] : []),
    ...(own(project.editor?.parked, tree) ?? []),
  ];
  return new Map(
    branches.flatMap((branch) =>
      arrange(hierarchy(branch.node))
        .descendants()
        .map(({ data, x, y }): [string, Point] => [data.id!, { x: branch.x + x, y: branch.y + y }]),
    ),
  );
}

/** A place to the right of everything, where a branch can be parked without covering a node. */
export function freeSpot(positions: Positions, branch?: NodeDefinition): Point {
  const right = Math.max(-COLUMN, ...[...positions.values()].map(({ x }) => x));
  const overhang = branch
    ? -Math.min(
        ...arrange(hierarchy(branch))
          .descendants()
          .map(({ x }) => x),
      )
    : 0;
  return { x: right + COLUMN * 1.25 + overhang, y: 0 };
}

export function nodeUnder(
  positions: Positions,
  point: Point,
  isExcluded: (id: string) => boolean = () => false,
): string | undefined {
  const covers = ({ x, y }: Point): boolean =>
    point.x >= x && point.x <= x + NODE_WIDTH && point.y >= y && point.y <= y + NODE_HEIGHT;
  return [...positions].find(([id, corner]) => covers(corner) && !isExcluded(id))?.[0];
}
