import { objectsIn, type JsonObject } from './json.js';
import { nodesUnder, parkedRootsOf, rootsOf } from './walk.js';

/**
 * Gives the same ids for the same file every time. The first holder of a repeated id keeps it.
 * Returns the items that got one.
 */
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

/** Fills in missing ids and repairs repeated ones, in place. Returns the nodes that got one. */
export function fillIds(brain: {
  trees?: unknown;
  decisions?: unknown;
  editor?: unknown;
}): Set<unknown> {
  const filled = makeUnique(nodesUnder([...rootsOf(brain), ...parkedRootsOf(brain)]), 'n');
  for (const decision of objectsIn(brain.decisions)) {
    for (const option of objectsIn(decision.options))
      makeUnique(objectsIn(option.considerations), 'c');
  }
  return new Set(filled);
}
