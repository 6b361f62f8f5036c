/** What it would mean to let go of something that is being dragged over the tree. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { NODE_KINDS } from '../../../../runtime/brain/nodes/index.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { connectionRefusal, roomRefusal, type Destination } from '../../../core/edits/tree.js';
import { contains } from '../../../ui/geometry.js';
import {
  AXES,
  boundsOf,
  NODE_HEIGHT,
  NODE_WIDTH,
  padded,
  pointOnCubic,
  wireBetween,
} from '../layout/geometry.js';
import { cardAt, type TreeLayout } from '../layout/index.js';

const WIRE_REACH = 11;
const WIRE_SAMPLES = 60;
/** How many generations from its own a branch must be dragged to come loose. */
const PARKING_STEPS = 1.5;

export interface Drop {
  /** Missing where nothing would change. */
  to?: Destination;
  refusal?: string;
  /** The card, or the wire that leads to a card, which lights up. */
  onCard?: string;
  onWire?: string;
}

export interface DropScene {
  layout: TreeLayout;
  nodes: Map<string, NodePlace>;
}

function wireAt(
  { layout, nodes }: DropScene,
  point: Point,
  isExcluded?: (id: string) => boolean,
): NodePlace | undefined {
  let [nearest, reach]: [NodePlace | undefined, number] = [undefined, WIRE_REACH];
  for (const [id, corner] of layout.cards) {
    const place = nodes.get(id)!;
    const from = layout.cards.get(place.parent?.id ?? '');
    if (!from) continue;
    const wire = wireBetween(from, corner, layout.direction);
    const hull = boundsOf(wire.map((each) => ({ ...each, width: 0, height: 0 })));
    if (!contains(padded(hull, WIRE_REACH), point) || isExcluded?.(id)) continue;
    for (let sample = 0; sample <= WIRE_SAMPLES; sample++) {
      const { x, y } = pointOnCubic(wire, sample / WIRE_SAMPLES);
      const distance = Math.hypot(x - point.x, y - point.y);
      if (distance < reach) [nearest, reach] = [place, distance];
    }
  }
  return nearest;
}

export function cornerAround({ x, y }: Point): Point {
  return { x: x - NODE_WIDTH / 2, y: y - NODE_HEIGHT / 2 };
}

/** The first of a parent's children that stands beyond a corner, which is what to go before. */
export function childBeyond(
  layout: TreeLayout,
  { node }: NodePlace,
  corner: Point,
  except: (string | undefined)[] = [],
): string | undefined {
  const { across } = AXES[layout.direction];
  return node.children?.find(
    ({ id }) =>
      !except.includes(id) && (layout.cards.get(id!)?.[across] ?? -Infinity) > corner[across],
  )?.id;
}

function under(parent: NodePlace, dragged: NodeDefinition[], before?: string): Drop {
  const refusal = connectionRefusal(
    parent,
    dragged.map(({ id }) => id),
  );
  return refusal ? { refusal } : { to: { kind: 'child', parent: parent.id, before } };
}

/** A node with room for a child goes into the wire. Anything else goes before the wire's end. */
function intoWire(child: NodePlace, dragged: NodeDefinition[]): Drop {
  const [only, ...others] = dragged;
  const fits = only && others.length === 0 && !roomRefusal(only, (only.children?.length ?? 0) + 1);
  return {
    onWire: child.id,
    ...(fits
      ? { to: { kind: 'above', child: child.id } }
      : under(child.parent!, dragged, child.id)),
  };
}

/** For a node from the palette. Nothing on empty canvas. */
export function dropNew(node: NodeDefinition, point: Point, scene: DropScene): Drop | undefined {
  const target = scene.nodes.get(cardAt(scene.layout, point) ?? '');
  const wireEnd = target ? undefined : wireAt(scene, point);
  if (!target) return wireEnd && intoWire(wireEnd, [node]);
  const wraps = NODE_KINDS[node.type].holds === 'one' && connectionRefusal(target);
  return {
    onCard: target.id,
    ...(wraps ? { to: { kind: 'above', child: target.id } } : under(target, [node])),
  };
}

/**
 * The drop for the branches `places`, dragged by the node `grabbed`. The pointer's position picks
 * the target.
 */
export function dropBranches(
  places: NodePlace[],
  grabbed: NodePlace,
  { corner, pointer }: Record<'corner' | 'pointer', Point>,
  scene: DropScene,
): Drop {
  const { layout, nodes } = scene;
  const dragged = places.map(({ node }) => node);
  const ids = places.map(({ id }) => id);
  const isDraggedAlong = (id: string): boolean =>
    lineage(nodes.get(id)).some((each) => ids.includes(each.id));

  const { parent } = grabbed;

  const target = nodes.get(cardAt(layout, pointer, isDraggedAlong) ?? '');
  if (target && target !== parent) {
    const drop = under(target, dragged);
    // Over a sibling that cannot take it, it is just passing by.
    if (drop.to || !parent || target.parent !== parent) return { ...drop, onCard: target.id };
  }
  const wireEnd = target ? undefined : wireAt(scene, pointer, isDraggedAlong);
  if (wireEnd) return intoWire(wireEnd, dragged);

  const { along, step } = AXES[layout.direction];
  const isFar =
    Math.abs(corner[along] - layout.cards.get(grabbed.id)![along]) > PARKING_STEPS * step;
  const comesLoose = parent ? isFar && !target && !layout.isByHand : grabbed.isParked;
  if (comesLoose) return { to: { kind: 'parked', tree: layout.tree, ...corner } };
  if (!parent || places.some((place) => place.parent !== parent)) return {};
  const before = childBeyond(layout, parent, corner, ids);
  const isWhereItWas =
    places.length === 1 && before === parent.node.children![grabbed.index + 1]?.id;
  return isWhereItWas ? {} : { to: { kind: 'child', parent: parent.id, before } };
}
