import { connectionRefusal, type Destination, type Point } from '../document/edits/tree.js';
import { lineage, type NodePlace } from '../../schemas/node-places.js';
import { NODE_HEIGHT, NODE_WIDTH, nodeUnder, type Positions } from './layout.js';

export type Drop = { to: Destination; refusal?: never } | { to?: never; refusal?: string };

/** What it would mean to let go of a dragged node with its top left corner here. */
export function dropAt(
  place: NodePlace,
  corner: Point,
  nodes: Map<string, NodePlace>,
  positions: Positions,
): Drop {
  const centre = { x: corner.x + NODE_WIDTH / 2, y: corner.y + NODE_HEIGHT / 2 };
  const isDraggedAlong = (id: string): boolean =>
    lineage(nodes.get(id)).some((each) => each.id === place.id);
  const target = nodes.get(nodeUnder(positions, centre, isDraggedAlong) ?? '');
  const { parent } = place;
  if (target && target.id !== parent?.id) {
    const refusal = connectionRefusal(target, place.id);
    if (!refusal) return { to: { kind: 'child', parent: target.id } };
    // Over a sibling that cannot take it, it is just passing by.
    if (!parent || target.parent?.id !== parent.id) return { refusal };
  }
  if (!parent) return place.isParked ? { to: { kind: 'parked', tree: place.tree, ...corner } } : {};
  const index = parent.node.children!.filter(
    ({ id }) => id !== place.id && positions.get(id!)!.x < corner.x,
  ).length;
  return index === place.index ? {} : { to: { kind: 'child', parent: parent.id, index } };
}
