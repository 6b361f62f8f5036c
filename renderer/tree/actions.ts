/** What the canvas, the palette and the commands do to a tree. */
import type { NodeType } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import { derivedFrom } from '../document/derived.js';
import {
  addNode,
  connectionRefusal,
  deleteNode,
  makeRoot,
  moveNode,
  type Destination,
  type Point,
} from '../document/edits/tree.js';
import { lineage, type NodePlace } from '../../schemas/node-places.js';
import { setAt } from '../document/paths.js';
import { currentProject, edit } from '../document/store.js';
import { newNode } from '../document/templates.js';
import { select, shownName, useView } from '../document/view.js';
import { notify } from '../ui/notices.js';
import { freeSpot, layOut } from './layout.js';

function findNode(id: string): NodePlace | undefined {
  return derivedFrom(currentProject()).nodes.get(id);
}

export function selectedNode(): NodePlace | undefined {
  const { selection } = useView.getState();
  const place = selection.kind === 'node' ? findNode(selection.id) : undefined;
  return place?.tree === shownName('trees') ? place : undefined;
}

/** Under a node if it has room, or else after it in the nearest ancestor that has. */
function destinationNear(place: NodePlace | undefined): Destination | undefined {
  const line = lineage(place);
  const level = line.findIndex((each) => !connectionRefusal(each));
  const below = line[level - 1];
  return level < 0
    ? undefined
    : { kind: 'child', parent: line[level]!.id, index: below && below.index + 1 };
}

function add(type: NodeType, near: NodePlace | undefined, parkAt?: Point): void {
  const project = currentProject();
  const tree = shownName('trees') ?? 'main';
  const fallback: Destination = own(project.trees, tree)?.root
    ? { kind: 'parked', tree, ...(parkAt ?? freeSpot(layOut(project, tree))) }
    : { kind: 'root', tree };
  const node = newNode(type);
  edit((draft) => addNode(draft, node, destinationNear(near) ?? fallback));
  select({ kind: 'node', id: node.id! });
}

/** Adds at the selection or, with none, under the root. */
export function addAtSelection(type: NodeType): void {
  const rootId = own(currentProject().trees, shownName('trees') ?? '')?.root?.id;
  add(type, selectedNode() ?? findNode(rootId ?? ''));
}

/** Adds at the node that it was dropped on, or parks it where it was dropped. */
export function addByDrop(type: NodeType, targetId: string | undefined, corner: Point): void {
  add(type, findNode(targetId ?? ''), corner);
}

export function connect(parentId: string, childId: string): void {
  const parent = findNode(parentId);
  if (!parent || findNode(childId)?.parent?.id === parentId) return;
  const refusal = connectionRefusal(parent, childId);
  if (refusal) notify(refusal);
  else edit((draft) => moveNode(draft, childId, { kind: 'child', parent: parentId }));
}

export function disconnect({ id, tree, node }: NodePlace): void {
  const spot = freeSpot(layOut(currentProject(), tree), node);
  edit((draft) => moveNode(draft, id, { kind: 'parked', tree, ...spot }));
}

export function promoteToRoot({ id, tree }: NodePlace): void {
  const project = currentProject();
  edit((draft) =>
    makeRoot(draft, id, freeSpot(layOut(project, tree), own(project.trees, tree)?.root)),
  );
}

export function canShift({ parent, index }: NodePlace, by: number): boolean {
  return parent?.node.children?.[index + by] !== undefined;
}

export function shift({ id, parent, index }: NodePlace, by: number): void {
  if (parent)
    edit((draft) => moveNode(draft, id, { kind: 'child', parent: parent.id, index: index + by }));
}

export function toggleDisabled({ path, node }: NodePlace): void {
  edit((draft) => setAt(draft, [...path, 'disabled'], node.disabled ? undefined : true));
}

export function remove({ id, parent }: NodePlace): void {
  edit((draft) => deleteNode(draft, id));
  select(parent ? { kind: 'node', id: parent.id } : { kind: 'project' });
}

/** Moves the selection by an arrow key: up to the parent, down to the first child, or sideways. */
export function selectNeighbour(key: string): void {
  const place = selectedNode();
  const siblings = place?.parent?.node.children ?? [];
  const neighbours = place && {
    ArrowUp: place.parent?.node,
    ArrowDown: place.node.children?.[0],
    ArrowLeft: siblings[place.index - 1],
    ArrowRight: siblings[place.index + 1],
  };
  const next = neighbours
    ? own(neighbours, key)
    : own(currentProject().trees, shownName('trees') ?? '')?.root;
  if (next) select({ kind: 'node', id: next.id! });
}
