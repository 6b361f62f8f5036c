/**
 * Ids that reading filled in only count, so they shift when something is put before them. This gives
 * each such item the id that it has in the base, and keeps two new items from sharing one.
 */
import type { Path } from '../../runtime/brain/format/problems.js';
import { contentOf } from '../conflicts/items.js';
import { SIDES, type Side } from '../format/conflicts.js';
import type { Rename } from '../names/rename.js';
import type { Versions } from './order.js';
import { unusedName } from './same-names.js';

export const isCounted = (id: string): boolean => /^[nc]\d+$/.test(id);

export const serialOf = (id: string): number => Number(id.slice(1));

export const contentWithoutId = (item: object): string => contentOf({ ...item, id: undefined });

/** What tuning leaves as it is. */
export const lookOf = (item: object): string => contentWithoutId(item).replaceAll(/-?[\d.]+/g, '');

/** Whether some item now has what another had, and that one has it no longer. */
export function shifted(
  olds: Map<string, object>,
  news: Map<string, object>,
  markOf: (item: object) => string,
): string[] {
  const changed = [...news].filter(
    ([id, item]) => olds.has(id) && markOf(olds.get(id)!) !== markOf(item),
  );
  const lost = new Map(changed.map(([id]) => [markOf(olds.get(id)!), id]));
  return changed.flatMap(([id, item]) =>
    lost.has(markOf(item)) ? [id, lost.get(markOf(item))!] : [],
  );
}

/** The renames that give each side's items the base's ids, and its new ones ids that nothing else has. */
export function renumbering(
  scope: Path,
  items: Versions<Map<string, object>>,
  aligned: Record<Side, Map<string, string>>,
  printOf: (side: Side, id: string) => string,
): Record<Side, Rename[]> {
  const all = new Set(Object.values(items).flatMap((each) => [...each.keys()]));
  const renames: Record<Side, Rename[]> = { ours: [], theirs: [] };
  const added = SIDES.flatMap((side) =>
    [...items[side].keys()].filter(isCounted).flatMap((from) => {
      const to = aligned[side].get(from);
      if (to !== undefined && to !== from) renames[side].push({ scope, from, to });
      return to === undefined ? { side, from, print: printOf(side, from) } : [];
    }),
  );
  const given = new Set(items.base.keys());
  const twins = new Map<string, { side: Side; to: string }>();
  // In an order that does not depend on which side is ours.
  for (const { side, from, print } of added.sort(
    (a, b) => serialOf(a.from) - serialOf(b.from) || (a.print < b.print ? -1 : 1),
  )) {
    const twin = twins.get(print);
    const isTwin = twin !== undefined && twin.side !== side;
    const to = isTwin
      ? twin.to
      : given.has(from)
        ? unusedName(`${from}_`, (id) => all.has(id) || given.has(id))
        : from;
    if (isTwin) twins.delete(print);
    else twins.set(print, { side, to });
    given.add(to);
    if (to !== from) renames[side].push({ scope, from, to });
  }
  return renames;
}
