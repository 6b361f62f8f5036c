/** A curve's point or a transition needs an id only once a variant changes it. */
import type { TransitionDefinition } from '../../runtime/brain/format/definition.js';

export type ListItem = Pick<TransitionDefinition, 'id' | 'from' | 'to' | 'result'>;

/** Such as `chase-search`. Nothing for a point. */
export function routeOf({ from = '*', to, result }: ListItem): string | undefined {
  const end = to ?? result;
  return end && [from === '*' ? 'any' : from, end].flat().join('-');
}

/**
 * Each item's id, or the one that it will get. That is not random, so that a number's name in a
 * sheet stays when a variant first changes it, and two branches give the same id.
 */
export function itemIds(items: readonly ListItem[]): string[] {
  const taken = new Set(items.map(({ id }) => id));
  return items.map((item, index) => {
    if (item.id !== undefined) return item.id;
    const wanted = routeOf(item) ?? `p${index + 1}`;
    let id = wanted;
    for (let serial = 2; taken.has(id); serial++) id = `${wanted}-${serial}`;
    taken.add(id);
    return id;
  });
}
