/** Edits that change a node and keep its branch: wrapping, changing type, taking it out alone. */
import type { NodeDefinition, NodeType } from '../../../runtime/brain/definition.js';
import { own, type JsonObject } from '../../../runtime/brain/json.js';
import { NODE_KINDS } from '../../../runtime/brain/nodes/index.js';
import type { Point } from '../../../schemas/format/editor.js';
import type { Fields } from '../../../schemas/format/field.js';
import { COMMON_NODE_FIELDS, NODES } from '../../../schemas/format/nodes.js';
import type { Project } from '../../../schemas/format/project.js';
import { setAt } from '../paths.js';
import { newNode } from '../templates.js';
import { dropLeftovers } from './canvas.js';
import { giveDecision, optionServedBy } from './options.js';
import {
  addNode,
  deleteNode,
  destinationAfter,
  fitUnder,
  moveNode,
  placeOf,
  takePlace,
} from './tree.js';

/**
 * A decorator goes round each node. A composite gathers siblings, unless each is an option or a
 * state of its own. Gives the new nodes' ids.
 */
export function wrapNodes(draft: Project, ids: string[], type: NodeType): string[] {
  const wrapperUnder = new Map<string, string>();
  return ids.flatMap((id) => {
    const { parent, node } = placeOf(draft, id);
    const gathers = NODE_KINDS[type].holds === 'many' && node.case === undefined;
    const shared = gathers && parent && wrapperUnder.get(parent.id);
    if (shared) {
      moveNode(draft, id, { kind: 'child', parent: shared });
      return [];
    }
    const wrapper = newNode(type);
    addNode(draft, wrapper, { kind: 'above', child: id });
    if (parent) wrapperUnder.set(parent.id, wrapper.id!);
    return wrapper.id!;
  });
}

/** Fields that mean the same in every type that has them. */
const PORTABLE_FIELDS = ['when', 'seconds'];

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

/** Deletes a node and leaves its children in its place. Those that find no room there are parked. */
export function dissolveNode(draft: Project, id: string, parkAt: Point): void {
  const place = placeOf(draft, id);
  const [first, ...rest] = place.node.children ?? [];
  if (!first) return deleteNode(draft, id);
  const hasRoom = place.parent && NODE_KINDS[place.parent.node.type].holds === 'many';
  const to = (hasRoom && destinationAfter(place)) || {
    ...parkAt,
    kind: 'parked',
    tree: place.tree,
  };
  const options = rest.map((child) => optionServedBy(draft, placeOf(draft, child.id!)));
  // The rest move first, while variants and frames can still find every node.
  for (const [index, child] of rest.entries()) {
    place.node.children!.splice(1, 1);
    addNode(draft, child, to, options[index]);
  }
  takePlace(draft, placeOf(draft, id), first);
  dropLeftovers(draft);
}
