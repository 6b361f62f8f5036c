/** Gives a node whose id only counts the same id in all three versions. */
import { isDeepEqual } from 'remeda';
import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import { flatten, slotOf, type Flat } from '../conflicts/flat.js';
import { SIDES, type Side } from '../format/conflicts.js';
import type { Project } from '../format/project.js';
import { renameAllInProject } from '../names/rename.js';
import {
  contentWithoutId,
  isCounted,
  lookOf,
  renumbering,
  serialOf,
  shifted,
} from './counted-ids.js';
import { mapVersions, type Versions } from './order.js';
import { Pairing } from './pairing.js';

const countsUp = (ids: string[]): boolean =>
  ids.every((id, index) => index === 0 || serialOf(id) > serialOf(ids[index - 1]!));

interface Item {
  id: string;
  node: NodeDefinition;
  /** Alike for two branches that hold the same. */
  branch: string;
}

/** By what nodes hold, and where they stand. */
function pairNodes(base: Flat, side: Flat): Alignment {
  const doubted: string[] = [];
  const prints = new Map<string, number>();
  const [olds, news] = [base, side].map(({ json, children }) => {
    const items = new Map<string, Item>();
    // Children come after their parents, so that backwards each has its print before it is asked for.
    for (const id of readingOrder({ json, children }).reverse()) {
      const under = (children.get(slotOf({ node: id })) ?? []).map(
        (child) => items.get(child)!.branch,
      );
      const text = contentWithoutId(json.nodes[id]!) + under.join();
      if (!prints.has(text)) prints.set(text, prints.size);
      items.set(id, { id, node: json.nodes[id]!, branch: String(prints.get(text)) });
    }
    return items;
  });
  const pairs = new Map(
    [...news!.keys()].filter((id) => !isCounted(id) && olds!.has(id)).map((id) => [id, id]),
  );
  const taken = new Set(pairs.values());
  const queue = [...pairs];

  function pairAmong(oldIds: string[] = [], newIds: string[] = [], areSiblings = true): void {
    const known = new Set(newIds.map((id) => pairs.get(id)));
    const before = oldIds
      .filter((id) => known.has(id) || (isCounted(id) && !taken.has(id)))
      .map((id) => olds!.get(id)!);
    const after = newIds.filter((id) => pairs.has(id) || isCounted(id)).map((id) => news!.get(id)!);
    const oldItems = new Set(before);
    const settled = (item: Item): string | undefined =>
      oldItems.has(item) ? (taken.has(item.id) ? item.id : undefined) : pairs.get(item.id);
    const free = (mark: (item: Item) => string) => (item: Item) =>
      settled(item) === undefined ? mark(item) : undefined;
    const pairing = new Pairing(before, after)
      .byMark(settled)
      .byMark(
        free(({ branch }) => branch),
        !areSiblings,
      )
      .byMark(
        free(({ node }) => contentWithoutId(node)),
        true,
      );
    if (areSiblings) {
      pairing.byMark(
        free(({ node }) => lookOf(node)),
        true,
      );
      const isOfType = (old: Item, item: Item): boolean => old.node.type === item.node.type;
      pairing.byPlace(isOfType, true);
      for (const old of pairing.byPlace(isOfType)) doubted.push(before[old]!.id);
    }
    for (const [index, old] of pairing.olds) {
      const pair: [string, string] = [after[index]!.id, before[old]!.id];
      if (pairs.has(pair[0]) || taken.has(pair[1])) continue;
      pairs.set(...pair);
      taken.add(pair[1]);
      queue.push(pair);
    }
  }
  function goDown(): void {
    for (const [id, old] of queue)
      pairAmong(base.children.get(slotOf({ node: old })), side.children.get(slotOf({ node: id })));
    queue.length = 0;
  }

  // A whole branch that is as it was is itself, wherever it stands.
  const whole = new Pairing([...olds!.values()].reverse(), [...news!.values()].reverse()).byMark(
    ({ branch }) => branch,
    true,
  );
  const [oldIds, newIds] = [[...olds!.keys()].reverse(), [...news!.keys()].reverse()];
  for (const [index, old] of whole.olds) pairAmong([oldIds[old]!], [newIds[index]!]);
  const tops = (flat: Flat, other: Flat): string[] =>
    [...flat.children].flatMap(([slot, ids]) =>
      flat.json.parents[ids[0]!]!.node === undefined && !other.children.has(slot) ? ids : [],
    );
  for (const [slot, ids] of side.children)
    if (side.json.parents[ids[0]!]!.node === undefined) pairAmong(base.children.get(slot), ids);
  pairAmong(tops(base, side), tops(side, base), false);
  goDown();
  pairAmong(oldIds, newIds, false);
  goDown();
  return { olds: pairs, doubted };
}

function readingOrder({ json, children }: Flat): string[] {
  const ids: string[] = [];
  const visit = (id: string): void => {
    ids.push(id);
    children.get(slotOf({ node: id }))?.forEach(visit);
  };
  for (const list of children.values())
    if (json.parents[list[0]!]!.node === undefined) list.forEach(visit);
  return ids;
}

interface Alignment {
  /** By its id on the side. An item that is missing here is new. */
  olds: Map<string, string>;
  /** In the base, those for which that is a guess. */
  doubted: string[];
}

function alignNodes(base: Flat, side: Flat): Alignment {
  const [olds, news] = [base, side].map(
    (flat) =>
      new Map(
        readingOrder(flat)
          .filter(isCounted)
          .map((id) => [id, flat.json.nodes[id]!]),
      ),
  ) as [Map<string, NodeDefinition>, Map<string, NodeDefinition>];
  const asWritten = new Map([...news.keys()].filter((id) => olds.has(id)).map((id) => [id, id]));
  const doubted = shifted(olds, news, contentWithoutId);
  // The editor makes no such ids, so one that counts higher than any before was filled in.
  const hasMore = asWritten.size < news.size;
  const hasMoved = (id: string): boolean => {
    const parent = side.json.parents[id]!;
    return isCounted(parent.node ?? '') && !isDeepEqual(parent, base.json.parents[id]);
  };
  const isChanged = (id: string): boolean =>
    !isDeepEqual(olds.get(id), news.get(id)) || hasMoved(id);
  const hasFewer =
    news.size < olds.size && [...news.keys()].every((id, index) => serialOf(id) === index + 1);
  const mayHaveShifted =
    hasMore ||
    (hasFewer && [...news.keys()].some(isChanged)) ||
    shifted(olds, news, lookOf).length > 0;
  if (!countsUp([...olds.keys()]) && !countsUp([...news.keys()]))
    return { olds: asWritten, doubted: [] };
  if (!mayHaveShifted)
    return { olds: asWritten, doubted: countsUp([...news.keys()]) ? doubted : [] };
  return pairNodes(base, side);
}

/** In place. Returns the nodes that may have been tuned, or may have changed places. */
export function giveSameNodeIds(projects: Versions<Project>): string[] {
  const flats = mapVersions(projects, flatten);
  const nodes = mapVersions(flats, ({ json }) => new Map(Object.entries(json.nodes)));
  if (!SIDES.some((side) => [...nodes[side].keys()].some(isCounted))) return [];
  const aligned = {
    ours: alignNodes(flats.base, flats.ours),
    theirs: alignNodes(flats.base, flats.theirs),
  };
  const prints = new Map<string, number>();
  const known = { ours: new Map<string, string>(), theirs: new Map<string, string>() };
  const oldOf = (side: Side, id: string): string | undefined =>
    isCounted(id) ? aligned[side].olds.get(id) : id;
  const [inOurs, inTheirs] = SIDES.map(
    (side) => new Set([...nodes[side].keys()].map((id) => oldOf(side, id))),
  );
  // By node, the nearest before it that both sides have.
  const follows = { ours: new Map<string, string>(), theirs: new Map<string, string>() };
  for (const side of SIDES)
    for (const ids of flats[side].children.values()) {
      let last = '';
      for (const id of ids) {
        follows[side].set(id, last);
        const old = oldOf(side, id);
        if (old !== undefined && inOurs!.has(old) && inTheirs!.has(old)) last = old;
      }
    }
  // Two new nodes are one if they are alike, and stand in the same place.
  function printOf(side: Side, id: string): string {
    const old = oldOf(side, id);
    if (old !== undefined) return `id ${old}`;
    if (!known[side].has(id)) {
      const { nodes: its, parents } = flats[side].json;
      const parent = parents[id]!;
      const text =
        `${contentWithoutId(its[id]!)} ${follows[side].get(id)} ` +
        (parent.node === undefined ? slotOf(parent) : printOf(side, parent.node));
      if (!prints.has(text)) prints.set(text, prints.size);
      known[side].set(id, `${contentWithoutId(its[id]!)} ${prints.get(text)}`);
    }
    return known[side].get(id)!;
  }
  const renames = renumbering(
    ['nodes'],
    nodes,
    { ours: aligned.ours.olds, theirs: aligned.theirs.olds },
    printOf,
  );
  for (const side of SIDES) renameAllInProject(projects[side], renames[side]);
  return SIDES.flatMap((side) => aligned[side].doubted);
}
