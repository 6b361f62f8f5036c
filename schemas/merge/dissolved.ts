/**
 * Taking a node out alone gives its children another parent, but is no move of theirs. So it is done
 * in the other versions too, and what the other side did with those children then merges.
 */
import { isDeepEqual } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import { slotOf, type Flat } from '../conflicts/flat.js';
import type { Side } from '../format/conflicts.js';
import { nameKey } from '../names/mention.js';
import { ROLE_FIELDS } from './branches.js';
import { findHeirs } from './heirs.js';
import type { NameIndex } from './name-index.js';
import { otherThan, type Versions } from './order.js';

function dissolve({ json, children }: Flat, ids: Set<string>): void {
  const freed = (id: string): string[] =>
    ids.has(id) ? (children.get(slotOf({ node: id })) ?? []).flatMap(freed) : [id];
  const parents = [...ids].map((id) => json.parents[id]!).filter(({ node }) => !ids.has(node!));
  for (const [slot, parent] of new Map(parents.map((each) => [slotOf(each), each]))) {
    const list = children.get(slot)!.flatMap(freed);
    for (const id of list) json.parents[id] = parent;
    if (list.length > 0) children.set(slot, list);
    else children.delete(slot);
  }
  for (const id of ids) {
    children.delete(slotOf({ node: id }));
    delete json.nodes[id];
    delete json.parents[id];
  }
}

/** In place. A node that the other side changed, named or gave a new child is left for a conflict. */
export function dissolveEverywhere(
  flats: Versions<Flat>,
  names: Versions<NameIndex>,
  side: Side,
): void {
  const [base, here, there] = [flats.base, flats[side], flats[otherThan(side)]];
  const gone = [...new Set(findHeirs(base.json, here.json).values())].filter(
    (id) => !own(here.json.nodes, id),
  );
  if (gone.length === 0) return;
  const heirs = findHeirs(base.json, there.json);
  function isLeftAlone(id: string): boolean {
    const [node, parent] = [base.json.nodes[id]!, base.json.parents[id]!];
    const uses = names[otherThan(side)].uses.get(nameKey({ scope: ['nodes'], name: id })) ?? [];
    const under = there.children.get(slotOf({ node: id })) ?? [];
    return (
      parent.node !== undefined &&
      isDeepEqual([node, parent], [own(there.json.nodes, id), own(there.json.parents, id)]) &&
      !['disabled', ...ROLE_FIELDS].some((field) => field in node) &&
      uses.every(({ address }) => address[0] === 'editor') &&
      under.every((child) => own(base.json.parents, heirs.get(child) ?? child)?.node === id)
    );
  }
  const ids = new Set(gone.filter(isLeftAlone));
  // A freed child's chance or role goes with its parent.
  for (const id of [...ids].flatMap((each) => base.children.get(slotOf({ node: each }))!)) {
    const [old, mine, other] = [base, here, there].map(({ json }) => own(json.nodes, id));
    for (const field of ROLE_FIELDS)
      if (mine && !(field in mine) && (!other || isDeepEqual(old![field], other[field])))
        for (const node of [old, other]) delete node?.[field];
  }
  for (const flat of [base, there]) dissolve(flat, ids);
}
