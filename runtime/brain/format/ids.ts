import { isList, isObject, objectsIn, type JsonObject } from './json.js';
import { nodesUnder, parkedRootsOf, rootsOf } from './walk.js';

interface Identified {
  trees?: unknown;
  decisions?: unknown;
  editor?: unknown;
  variants?: unknown;
  checks?: unknown;
}

/** The id that an item shared with an earlier one, if a variant or a check names it. */
export function repeatedId({ id }: JsonObject): string | undefined {
  return typeof id === 'string' ? /^(.+) \(repeat \d+\)$/s.exec(id)?.[1] : undefined;
}

/** Every name in a variant, and every node that a check names. */
function namedIds({ variants, checks }: Identified): Set<unknown> {
  const named = new Set<unknown>();
  function visit(json: unknown, inVariant: boolean): void {
    if (!isObject(json) && !isList(json)) return;
    for (const [name, part] of Object.entries(json)) {
      if (isObject(json) && (inVariant || name === 'node')) named.add(inVariant ? name : part);
      visit(part, inVariant);
    }
  }
  visit(variants, true);
  visit(checks, false);
  return named;
}

/** The first holder of a repeated id keeps it. Where that id is named, the others say so in theirs. */
function markRepeats(items: JsonObject[], named: Set<unknown>): void {
  const taken = new Set(items.map(({ id }) => id));
  const seen = new Set<unknown>();
  let serial = 2;
  for (const item of items) {
    const { id } = item;
    if (typeof id === 'string' && id !== '' && seen.has(id) && named.has(id)) {
      while (taken.has(`${id} (repeat ${serial})`)) serial++;
      item.id = `${id} (repeat ${serial++})`;
    }
    seen.add(id);
  }
}

/** Gives the same ids for the same file every time. Returns the items that got one. */
function makeUnique(items: JsonObject[], prefix: string): JsonObject[] {
  const filled: JsonObject[] = [];
  const taken = new Set(items.map(({ id }) => id));
  const seen = new Set<unknown>();
  let serial = 1;
  for (const item of items) {
    if (typeof item.id !== 'string' || item.id === '' || seen.has(item.id)) {
      while (taken.has(`${prefix}${serial}`)) serial++;
      item.id = `${prefix}${serial++}`;
      filled.push(item);
    }
    seen.add(item.id);
  }
  return filled;
}

/** Fills in missing ids and parts repeated ones, in place. Returns the nodes that got one. */
export function fillIds(brain: Identified): Set<unknown> {
  const nodes = nodesUnder([...rootsOf(brain), ...parkedRootsOf(brain)]);
  const options = objectsIn(brain.decisions).flatMap((decision) => objectsIn(decision.options));
  const curveLists = options.map((option) => objectsIn(option.considerations));
  const named = namedIds(brain);
  const lists = [
    nodes,
    ...nodes.map((node) => objectsIn(node.transitions)),
    ...curveLists,
    ...curveLists.flat().map(({ curve }) => objectsIn(isObject(curve) && curve.keys)),
  ];
  for (const items of lists) if (items.length > 1) markRepeats(items, named);
  for (const considerations of curveLists) makeUnique(considerations, 'c');
  return new Set(makeUnique(nodes, 'n'));
}
