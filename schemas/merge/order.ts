/** Joins what two sides did to the order of one list. */
import { isDeepEqual } from 'remeda';
import { pushTo } from '../conflicts/items.js';
import { SIDES, type Side } from '../format/conflicts.js';

export type Versions<T> = Record<Side | 'base', T>;

export function mapVersions<T, R>(versions: Versions<T>, change: (each: T) => R): Versions<R> {
  return {
    base: change(versions.base),
    ours: change(versions.ours),
    theirs: change(versions.theirs),
  };
}

export const otherThan = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

export interface OrderRules {
  /** Without a base, no side is known to be the one that changed the order. */
  isBlind?: boolean;
  /** The item whose place another has taken on a side, as a wrapper takes its child's. */
  standsFor?: (item: string, side: Side) => string | undefined;
  /** Decides between two additions at one place, so that it does not matter which side is ours. */
  rank?: (item: string) => string;
}

/** Every item of any version, in the order that favours each side. They differ only in a clash. */
export type Orders = Record<Side, string[]> & { isClash: boolean };

const [START, END] = [Symbol('start'), Symbol('end')];

interface Edits {
  /** All the base's items. A removed one stays after its old neighbour. */
  order: string[];
  kept: Set<string>;
  heirs: Map<string, string[]>;
  /** By the item that they follow. */
  added: Map<string | symbol, string[]>;
}

function editsOf(
  base: string[],
  list: string[],
  standsFor: (item: string) => string | undefined,
): Edits {
  const [inBase, inList] = [new Set(base), new Set(list)];
  const { kept, heirs, added }: Omit<Edits, 'order'> = {
    kept: new Set(),
    heirs: new Map(),
    added: new Map(),
  };
  let last: string | symbol = START;
  for (const item of list) {
    const old = inBase.has(item) ? undefined : standsFor(item);
    const isHeir = old !== undefined && inBase.has(old) && !inList.has(old);
    if (inBase.has(item)) kept.add((last = item));
    else if (isHeir && (!kept.has(old) || (last === old && !added.has(old)))) {
      pushTo(heirs, old, item);
      kept.add((last = old));
    } else pushTo(added, last, item);
  }
  // What was added last stays last, however the other side orders the rest.
  added.set(END, added.get(last) ?? []).delete(last);
  const removed = new Map<string | symbol, string[]>();
  last = START;
  for (const item of base)
    if (kept.has(item)) last = item;
    else pushTo(removed, last, item);
  const order = [
    ...(removed.get(START) ?? []),
    ...[...kept].flatMap((item) => [item, ...(removed.get(item) ?? [])]),
  ];
  return { order, kept, heirs, added };
}

/** Each stretch within which items have changed places is one side's, or else a clash. */
function reordered(base: string[], { ours, theirs }: Record<Side, Edits>): Orders {
  const places = new Map(base.map((item, index) => [item, index]));
  const stretches: Record<Side, string[][]> = { ours: [], theirs: [] };
  let [start, end, isClash] = [0, 0, false];
  const shared = (items: string[]): string[] =>
    items.filter((item) => ours.kept.has(item) && theirs.kept.has(item));
  for (let index = 0; index < base.length; index++) {
    end = Math.max(end, places.get(ours.order[index]!)!, places.get(theirs.order[index]!)!);
    if (end > index) continue;
    const [old, mine, other] = [base, ours.order, theirs.order].map((list) =>
      list.slice(start, index + 1),
    ) as [string[], string[], string[]];
    start = index + 1;
    const agreed =
      old.length === 1 || isDeepEqual(other, old)
        ? mine
        : isDeepEqual(mine, old)
          ? other
          : undefined;
    const isAlike = agreed !== undefined || isDeepEqual(shared(mine), shared(other));
    const either = agreed ?? (mine.join() < other.join() ? mine : other);
    stretches.ours.push(isAlike ? either : mine);
    stretches.theirs.push(isAlike ? either : other);
    isClash ||= !isAlike;
  }
  return { ours: stretches.ours.flat(), theirs: stretches.theirs.flat(), isClash };
}

function withBase(
  lists: Versions<string[]>,
  { standsFor, rank = (item) => item }: OrderRules,
): Orders {
  const [ours, theirs] = SIDES.map((side) =>
    editsOf(lists.base, lists[side], (item) => standsFor?.(item, side)),
  ) as [Edits, Edits];
  function both(part: 'heirs' | 'added', at: string | symbol): string[] {
    const [one = [], other = []] = [ours, theirs].map((edits) => edits[part].get(at as string));
    const isFirst =
      one.length === 0 || other.length === 0 || one.map(rank).join() < other.map(rank).join();
    return isFirst ? [...one, ...other] : [...other, ...one];
  }
  const filled = (order: string[]): string[] => [
    ...new Set([
      ...both('added', START),
      ...order.flatMap((item) => [item, ...both('heirs', item), ...both('added', item)]),
      ...both('added', END),
    ]),
  ];
  const orders = reordered(lists.base, { ours, theirs });
  const first = filled(orders.ours);
  return { ...orders, ours: first, theirs: orders.isClash ? filled(orders.theirs) : first };
}

export function mergeOrder(lists: Versions<string[]>, rules: OrderRules = {}): Orders {
  const { base, ours, theirs } = lists;
  if (isDeepEqual(ours, theirs)) return { ours, theirs, isClash: false };
  const [inOurs, inTheirs] = [new Set(ours), new Set(theirs)];
  const [mine, other] = [
    ours.filter((item) => inTheirs.has(item)),
    theirs.filter((item) => inOurs.has(item)),
  ];
  if (!rules.isBlind && (base.length > 0 || mine.length === 0)) return withBase(lists, rules);
  return {
    ours: withBase({ ...lists, base: other }, rules).ours,
    theirs: withBase({ ...lists, base: mine }, rules).theirs,
    isClash: !isDeepEqual(mine, other),
  };
}
