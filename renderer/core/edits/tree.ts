/** Adding, moving and deleting branches. */
import { isDraft } from 'immer';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { NODE_KINDS } from '../../../runtime/brain/nodes/index.js';
import { drawsChildren } from '../../../runtime/brain/nodes/node-fields.js';
import type { Point } from '../../../schemas/format/editor.js';
import {
  lineage,
  servedOption,
  visitNodes,
  type NodePlace,
} from '../../../schemas/format/node-places.js';
import { NODES } from '../../../schemas/format/nodes.js';
import { appendAt, setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { PLACEHOLDERS } from '../../../schemas/names/placeholders.js';
import { canvasOf, dropLeftovers, handOverPlace } from './canvas.js';
import { freeName } from './names.js';
import { plainOf } from './plain.js';
import {
  deleteOption,
  giveDecision,
  isServed,
  optionServedBy,
  orderOptions,
  serveOption,
  type BroughtOption,
} from './options.js';
import { dropTransitionsOf } from './states.js';
import { newNode } from './templates.js';

export type Destination =
  /** Last, unless it goes `before` a sibling. */
  | { kind: 'child'; parent: string; before?: string }
  /** In this node's place, with this node as its last child. */
  | { kind: 'above'; child: string }
  /** In a sequence with this node, which is made if its parent holds one child only. */
  | { kind: 'then'; sibling: string }
  | { kind: 'root'; tree: string }
  | ({ kind: 'parked'; tree: string } & Point);

export function placeOf(project: Project, id: string): NodePlace {
  // The node is found in a plain copy and then reached by its path.
  let found: NodePlace | undefined;
  visitNodes(plainOf(project), (place) => {
    if (place.id === id) found ??= place;
  });
  function live(place: NodePlace): NodePlace {
    const parent = place.parent && live(place.parent);
    const node = parent?.node.children![place.index] ?? valueAt(project, place.path);
    return place.holding(node as NodeDefinition, parent);
  }
  return isDraft(project) ? live(found!) : found!;
}

/** Right after a node, among its siblings. */
export function destinationAfter({ parent, index }: NodePlace): Destination | undefined {
  return (
    parent && { kind: 'child', parent: parent.id, before: parent.node.children![index + 1]?.id }
  );
}

/** Where a node stands, as a destination that stays valid once it and some others are removed. */
export function destinationOf(
  project: Project,
  { parent, index, tree, path, isParked }: NodePlace,
  gone: string[],
): Destination {
  const next = parent?.node.children!.slice(index).find(({ id }) => !gone.includes(id!));
  if (parent) return { kind: 'child', parent: parent.id, before: next?.id };
  if (!isParked) return { kind: 'root', tree };
  const { x, y } = valueAt(project, path.slice(0, -1)) as Point;
  return { kind: 'parked', tree, x, y };
}

/** Why a node cannot have this many children, if it cannot. */
export function roomRefusal({ type }: NodeDefinition, count: number): string | undefined {
  const { holds } = NODE_KINDS[type];
  if (holds === 'none' && count > 0) return `${NODES[type].title} nodes have no children.`;
  return holds === 'one' && count > 1
    ? `${NODES[type].title} nodes hold one child only.`
    : undefined;
}

/** Why some nodes, or by default one new node, cannot go under a parent, if they cannot. */
export function connectionRefusal(
  parent: NodePlace,
  ids: (string | undefined)[] = [undefined],
): string | undefined {
  if (lineage(parent).some(({ id }) => ids.includes(id)))
    return 'A node cannot go inside its own branch.';
  const staying = (parent.node.children ?? []).filter(({ id }) => !ids.includes(id));
  return roomRefusal(parent.node, staying.length + ids.length);
}

function takeOut(draft: Project, { path, parent, isParked }: NodePlace): void {
  setAt(draft, isParked && !parent ? path.slice(0, -1) : path, undefined);
  if (parent?.node.children?.length === 0) delete parent.node.children;
}

/** Removes the option or transitions that belonged to a node that was taken out. */
function dropRoleOf(draft: Project, { parent, node }: NodePlace, role = node.case): void {
  const served = servedOption({ parent, node: { ...node, case: role } });
  if (served && !isServed(draft, served.decision, served.option))
    deleteOption(draft, served.decision, served.option);
  if (parent?.node.type === 'stateMachine') dropTransitionsOf(parent.node, role);
}

/** Gives a node the fields that its new parent reads, and takes away those that it does not. */
export function fitUnder(
  draft: Project,
  parent: NodeDefinition,
  node: NodeDefinition,
  option?: BroughtOption,
): void {
  if (!drawsChildren(parent)) delete node.weight;
  if (parent.type === 'utility') serveOption(draft, parent, node, option);
  else if (parent.type === 'stateMachine') {
    const wanted =
      node.case ?? (node.type === 'action' ? node.action : undefined) ?? PLACEHOLDERS.states;
    node.case = freeName(wanted, parent.children?.map((sibling) => sibling.case) ?? []);
  } else delete node.case;
}

/** Puts a node where another stands. It takes over that one's option, state, chance and frame. */
export function takePlace(draft: Project, old: NodePlace, node: NodeDefinition): void {
  for (const field of ['case', 'weight'] as const) {
    setAt(node, [field], old.node[field]);
    delete old.node[field];
  }
  for (const { nodes } of Object.values(draft.variants ?? {})) {
    const chance = own(nodes, old.id)?.weight;
    if (!nodes || chance === undefined) continue;
    setAt(nodes, [node.id!, 'weight'], chance);
    delete nodes[old.id]!.weight;
  }
  handOverPlace(draft, old.tree, old.id, node.id!);
  setAt(draft, old.path, node);
}

function putIn(
  draft: Project,
  node: NodeDefinition,
  to: Destination,
  option?: BroughtOption,
): void {
  if (to.kind === 'root') {
    delete node.case;
    delete node.weight;
    setAt(draft, ['trees', to.tree, 'root'], node);
  } else if (to.kind === 'parked') {
    appendAt(draft, ['editor', 'parked', to.tree], {
      x: Math.round(to.x),
      y: Math.round(to.y),
      node,
    });
  } else if (to.kind === 'then') {
    if (connectionRefusal(placeOf(draft, to.sibling).parent!))
      putIn(draft, newNode('sequence'), { kind: 'above', child: to.sibling });
    putIn(draft, node, { kind: 'child', parent: placeOf(draft, to.sibling).parent!.id });
  } else if (to.kind === 'above') {
    const child = placeOf(draft, to.child);
    takePlace(draft, child, node);
    putIn(draft, child.node, { kind: 'child', parent: node.id! });
  } else {
    const parent = placeOf(draft, to.parent).node;
    fitUnder(draft, parent, node, option);
    const children = (parent.children ??= []);
    const index = children.findIndex(({ id }) => id === to.before);
    children.splice(index < 0 ? children.length : index, 0, node);
    if (parent.type === 'utility') orderOptions(draft, parent);
  }
}

/** `option` is the one that the node served where it was copied from. */
export function addNode(
  draft: Project,
  node: NodeDefinition,
  to: Destination,
  option?: BroughtOption,
): void {
  putIn(draft, node, to, option);
  if (node.type === 'utility') giveDecision(draft, node);
  dropLeftovers(draft);
}

/**
 * The caller checks `connectionRefusal` first. A parked branch leaves its option or transitions
 * standing, so that connecting it again loses nothing.
 */
export function moveNode(draft: Project, id: string, to: Destination): void {
  const place = placeOf(draft, id);
  const { node, parent, tree } = place;
  const [role, option] = [node.case, optionServedBy(draft, place)];
  const staysUnderParent = to.kind === 'child' && to.parent === parent?.id;
  takeOut(draft, place);
  putIn(draft, node, to, option);
  if (!staysUnderParent) {
    delete canvasOf(draft, tree).offsets?.[id];
    delete canvasOf(draft, tree).positions?.[id];
    if (to.kind !== 'parked') dropRoleOf(draft, place, role);
  }
  // If the root has gone under a parked branch, that branch becomes the tree.
  const top = lineage(placeOf(draft, id)).at(-1)!;
  if (!parent && !place.isParked && top.isParked && top.id !== id)
    moveNode(draft, top.id, { kind: 'root', tree });
  dropLeftovers(draft);
}

/** Makes a node the root, and parks the old root. */
export function makeRoot(draft: Project, id: string, parkAt: Point): void {
  const { tree } = placeOf(draft, id);
  const oldRoot = own(draft.trees, tree)?.root;
  if (oldRoot) moveNode(draft, oldRoot.id!, { kind: 'parked', tree, ...parkAt });
  moveNode(draft, id, { kind: 'root', tree });
}

export function deleteNode(draft: Project, id: string): void {
  const place = placeOf(draft, id);
  takeOut(draft, place);
  dropRoleOf(draft, place);
  dropLeftovers(draft);
}
