/** Edits to the shape of a tree. */
import type { NodeDefinition, NodeOf } from '../../../runtime/brain/definition.js';
import { own } from '../../../runtime/brain/json.js';
import { NODE_KINDS } from '../../../runtime/brain/nodes/index.js';
import { NODES } from '../../../schemas/format/nodes.js';
import type { Project } from '../../../schemas/format/project.js';
import { pruneVariants } from '../../../schemas/prune-variants.js';
import { freeName } from '../names.js';
import { indexNodes, lineage, servedOption, type NodePlace } from '../../../schemas/node-places.js';
import { appendAt, setAt } from '../paths.js';
import { deleteOption, isServed, orderOptions, serveOption } from './options.js';

export interface Point {
  x: number;
  y: number;
}

export type Destination =
  /** Last, unless `index` says where among the other children. */
  | { kind: 'child'; parent: string; index?: number }
  | { kind: 'root'; tree: string }
  | ({ kind: 'parked'; tree: string } & Point);

/** Why a node, or a new one, cannot go under a parent, if it cannot. */
export function connectionRefusal(parent: NodePlace, childId?: string): string | undefined {
  const { type, children = [] } = parent.node;
  const { holds } = NODE_KINDS[type];
  if (lineage(parent).some(({ id }) => id === childId))
    return 'A node cannot go inside its own branch.';
  if (holds === 'none') return `${NODES[type].title} nodes have no children.`;
  const isFull = holds === 'one' && children.some(({ id }) => id !== childId);
  return isFull ? `${NODES[type].title} nodes hold one child, and this one has it.` : undefined;
}

function takeOut(draft: Project, { path, parent, isParked, tree }: NodePlace): void {
  setAt(draft, isParked && !parent ? path.slice(0, -1) : path, undefined);
  if (parent?.node.children?.length === 0) delete parent.node.children;
  const parked = draft.editor?.parked;
  if (!parked || own(parked, tree)?.length !== 0) return;
  delete parked[tree];
  if (Object.keys(parked).length === 0) delete draft.editor;
}

function dropTransitionsOf(machine: NodeOf<'stateMachine'>, state: string | undefined): void {
  machine.transitions &&= machine.transitions.filter((transition) => {
    if (Array.isArray(transition.from))
      transition.from = transition.from.filter((name) => name !== state);
    return transition.to !== state && transition.from !== state && transition.from?.length !== 0;
  });
}

/** Gives a node the fields that its new parent reads, and takes away those that it does not. */
function fitUnder(draft: Project, parent: NodeDefinition | undefined, node: NodeDefinition): void {
  if (parent?.type !== 'random') delete node.weight;
  if (parent?.type === 'utility') serveOption(draft, parent, node);
  else if (parent?.type === 'stateMachine') {
    const wanted = node.case ?? (node.type === 'action' ? node.action : undefined) ?? 'state';
    node.case = freeName(wanted, parent.children?.map((sibling) => sibling.case) ?? []);
  } else if (parent) delete node.case;
}

function putIn(draft: Project, node: NodeDefinition, to: Destination): void {
  const parent = to.kind === 'child' ? indexNodes(draft).get(to.parent)!.node : undefined;
  fitUnder(draft, parent, node);
  if (to.kind === 'root') {
    delete node.case;
    setAt(draft, ['trees', to.tree, 'root'], node);
  } else if (to.kind === 'parked') {
    appendAt(draft, ['editor', 'parked', to.tree], {
      x: Math.round(to.x),
      y: Math.round(to.y),
      node,
    });
  } else if (parent) {
    (parent.children ??= []).splice(to.index ?? Infinity, 0, node);
    if (parent.type === 'utility') orderOptions(draft, parent);
  }
}

/** A new utility node gets a decision of its own. */
export function addNode(draft: Project, node: NodeDefinition, to: Destination): void {
  if (node.type === 'utility' && node.decision === undefined) {
    node.decision = freeName('decision', Object.keys(draft.decisions ?? {}));
    setAt(draft, ['decisions', node.decision], {});
  }
  putIn(draft, node, to);
}

/** The caller checks `connectionRefusal` first. */
export function moveNode(draft: Project, id: string, to: Destination): void {
  const place = indexNodes(draft).get(id)!;
  takeOut(draft, place);
  putIn(draft, place.node, to);
  if (to.kind !== 'child' || place.parent || place.isParked) return;
  // The root has gone under a parked branch, which thereby becomes the tree.
  const top = lineage(indexNodes(draft).get(id)).at(-1)!;
  if (top.isParked) moveNode(draft, top.id, { kind: 'root', tree: top.tree });
}

/** Makes a node the root, and parks the old root. */
export function makeRoot(draft: Project, id: string, parkAt: Point): void {
  const place = indexNodes(draft).get(id)!;
  const { tree } = place;
  takeOut(draft, place);
  const oldRoot = own(draft.trees, tree)?.root;
  if (oldRoot) putIn(draft, oldRoot, { kind: 'parked', tree, ...parkAt });
  putIn(draft, place.node, { kind: 'root', tree });
}

/** Deletes a branch, with the option or the transitions that only it gave a meaning. */
export function deleteNode(draft: Project, id: string): void {
  const place = indexNodes(draft).get(id)!;
  const served = servedOption(place);
  takeOut(draft, place);
  if (served && !isServed(draft, served.decision, served.option))
    deleteOption(draft, served.decision, served.option);
  if (place.parent?.node.type === 'stateMachine')
    dropTransitionsOf(place.parent.node, place.node.case);
  pruneVariants(draft);
}

export function renameState(draft: Project, id: string, to: string): void {
  const { node, parent } = indexNodes(draft).get(id)!;
  const renamed = (name: string): string => (name === node.case ? to : name);
  for (const transition of (parent?.node.type === 'stateMachine' && parent.node.transitions) ||
    []) {
    transition.to &&= renamed(transition.to);
    transition.from &&= Array.isArray(transition.from)
      ? transition.from.map(renamed)
      : renamed(transition.from);
  }
  node.case = to;
}
