/** Edits that change a node and keep its branch: wrapping, changing type, taking it out alone. */
import { isLeftOut } from '../../../runtime/brain/compile/disabled.js';
import type { NodeDefinition, NodeType } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { NODE_KINDS } from '../../../runtime/brain/nodes/index.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import type { Fields } from '../../../schemas/format/field.js';
import type { NodePlace } from '../../../schemas/format/node-places.js';
import { COMMON_NODE_FIELDS, NODES } from '../../../schemas/format/nodes.js';
import { setAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { dropLeftovers } from './canvas.js';
import { giveDecision } from './options.js';
import { newNode } from './templates.js';
import {
  addNode,
  deleteNode,
  destinationAfter,
  fitUnder,
  moveNode,
  placeOf,
  roomRefusal,
  takePlace,
} from './tree.js';

/** Whether each of a node's children is an option or a state. */
function hasRoles(node: NodeDefinition | undefined): boolean {
  return node?.type === 'utility' || node?.type === 'stateMachine';
}

/** A lone node that does something is meant as an If's branch, and not as its test. */
function giveTest(draft: Project, id: string): void {
  const [first, second] = placeOf(draft, id).node.children!;
  if (!second && first!.type !== 'condition')
    addNode(draft, newNode('condition'), { kind: 'child', parent: id, before: first!.id });
}

/**
 * A decorator goes round each node. A composite gathers siblings, unless each is an option or a
 * state of its own. Returns the new nodes' ids.
 */
export function wrapNodes(draft: Project, ids: string[], type: NodeType): string[] {
  const wrapperUnder = new Map<string, string>();
  const wrappers = ids.flatMap((id) => {
    const { parent, node } = placeOf(draft, id);
    const gathers = NODE_KINDS[type].holds === 'many' && !hasRoles(parent?.node);
    const shared = gathers && parent && wrapperUnder.get(parent.id);
    if (shared) {
      if (!isLeftOut(node)) delete placeOf(draft, shared).node.disabled;
      moveNode(draft, id, { kind: 'child', parent: shared });
      return [];
    }
    const wrapper = newNode(type);
    // A composite of nothing but disabled nodes would still answer.
    if (isLeftOut(node) && NODE_KINDS[type].holds === 'many') wrapper.disabled = true;
    addNode(draft, wrapper, { kind: 'above', child: id });
    if (parent) wrapperUnder.set(parent.id, wrapper.id!);
    return wrapper.id!;
  });
  if (type === 'if') for (const id of wrappers) giveTest(draft, id);
  return wrappers;
}

/** Fields that mean the same in every type that has them. */
const PORTABLE_FIELDS = ['when', 'seconds', 'order', 'event', 'values'];

/** The caller checks `roomRefusal` first. */
export function changeType(draft: Project, id: string, type: NodeType): void {
  const { node: old, path } = placeOf(draft, id);
  if (old.type === type) return;
  const isKept = (name: string, value: unknown): boolean =>
    name in COMMON_NODE_FIELDS ||
    (PORTABLE_FIELDS.includes(name) &&
      own(NODES[type].fields as Fields, name)?.schema.safeParse(value).success === true);
  const { children = [], ...fields } = old;
  const kept = Object.entries(fields).filter(([name, value]) => isKept(name, value));
  const node = { ...newNode(type), ...Object.fromEntries(kept) } as NodeDefinition;
  setAt(draft, path, node);
  for (const child of children) {
    fitUnder(draft, node, child);
    (node.children ??= []).push(child);
  }
  if (node.type === 'utility') giveDecision(draft, node);
  for (const { nodes } of Object.values(draft.variants ?? {})) {
    const overrides: JsonObject = own(nodes, id) ?? {};
    for (const name of Object.keys(overrides))
      if (!isKept(name, overrides[name])) delete overrides[name];
  }
  dropLeftovers(draft);
}

/** Why a node's children cannot take its place, if they cannot. */
export function dissolveRefusal({ node, parent }: NodePlace): string | undefined {
  const count = node.children?.length ?? 0;
  const hasRoom =
    parent &&
    !roomRefusal(parent.node, count) &&
    !hasRoles(parent.node) &&
    parent.node.type !== 'if';
  return count < 2 || hasRoom
    ? undefined
    : `It has ${count} children, and its place has room for one.`;
}

/** Deletes a node and leaves its children in its place. The caller checks `dissolveRefusal` first. */
export function dissolveNode(draft: Project, id: string): void {
  const place = placeOf(draft, id);
  const { children = [], disabled } = place.node;
  const [first, ...rest] = children;
  if (!first) return deleteNode(draft, id);
  if (disabled) for (const child of children) child.disabled = true;
  const to = destinationAfter(place)!;
  // The rest move first, while variants and frames can still find every node.
  for (const child of rest) {
    children.splice(1, 1);
    addNode(draft, child, to);
  }
  takePlace(draft, placeOf(draft, id), first);
  dropLeftovers(draft);
}
