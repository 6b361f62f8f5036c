/** Which node has taken another's place: a wrapper, the caller of an extracted tree, or a freed child. */
import { isDeepEqual } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import { slotOf, type FlatJson } from '../conflicts/flat.js';
import { valueAtAddress } from '../conflicts/items.js';
import type { Address } from '../format/conflicts.js';

/** By heir, the node that it stands for. */
export type Heirs = Map<string, string>;

export function findHeirs(base: FlatJson, side: FlatJson): Heirs {
  const standsFor = new Map<string, string>();
  const callers = new Map<string | undefined, string>();
  for (const [id, node] of Object.entries(side.nodes))
    if (node.type === 'subtree' && !own(base.nodes, id) && !own(base.trees, node.tree ?? ''))
      callers.set(node.tree, id);

  /** The node above one in `json` that stands in a slot, by way only of nodes that `other` lacks. */
  function above(json: FlatJson, other: FlatJson, start: string, slot: string): string | undefined {
    const way = new Set([start]);
    for (const id of way) {
      const parent = json.parents[id]!;
      if (id !== start && slotOf(parent) === slot) return id;
      const next =
        parent.node ??
        (json === side && parent.x === undefined ? callers.get(parent.tree) : undefined);
      if (next !== undefined && !own(other.nodes, next)) way.add(next);
    }
    return undefined;
  }

  for (const [id, was] of Object.entries(base.parents)) {
    const is = own(side.parents, id);
    if (!is || slotOf(is) === slotOf(was)) continue;
    const wrapper = above(side, base, id, slotOf(was));
    const dissolved = above(base, side, id, slotOf(is));
    if (wrapper !== undefined && !standsFor.has(wrapper)) standsFor.set(wrapper, id);
    if (dissolved !== undefined) standsFor.set(id, dissolved);
  }
  return standsFor;
}

/** The other side changed a node's chance or role, which has gone to its wrapper meanwhile. */
export interface Handover {
  id: string;
  from: Address;
  to: Address;
  value: unknown;
  /** What the node has under its wrapper. */
  left: unknown;
  /** The wrapper's was changed too. */
  isClash: boolean;
}

export function findHandovers(
  base: FlatJson,
  side: FlatJson,
  other: FlatJson,
  heirs: Heirs,
): Handover[] {
  const varied = new Map<string, Address[]>();
  for (const json of [base, other])
    for (const [variant, { nodes = {} }] of Object.entries(json.variants ?? {}))
      for (const [id, { weight }] of Object.entries(nodes))
        if (weight !== undefined && own(other.variants, variant))
          varied.set(id, [...(varied.get(id) ?? []), ['variants', variant]]);
  return [...heirs].flatMap(([heir, id]) => {
    if (!own(side.nodes, id) || !isDeepEqual(own(other.parents, id), base.parents[id])) return [];
    const fields: [Address, string][] = [
      [[], 'case'],
      [[], 'weight'],
      ...(varied.get(id) ?? []).map((at): [Address, string] => [at, 'weight']),
    ];
    return fields.flatMap(([owner, field]) => {
      const [from, to] = [id, heir].map((each) => [...owner, 'nodes', each, field]) as [
        Address,
        Address,
      ];
      const [old, value, inherited] = [
        valueAtAddress(base, from),
        valueAtAddress(other, from),
        valueAtAddress(side, to),
      ];
      if (isDeepEqual(old, value)) return [];
      const isClash = !isDeepEqual(inherited, old) && !isDeepEqual(inherited, value);
      return { id, from, to, value, left: valueAtAddress(side, from), isClash };
    });
  });
}
