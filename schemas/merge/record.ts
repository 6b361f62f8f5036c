/** Writes disputes down as the file holds them. */
import { slotOf } from '../conflicts/flat.js';
import type { Conflict, Difference, Parent } from '../format/conflicts.js';
import type { Branches } from './branches.js';
import type { Cell } from './cells.js';
import type { Disputes } from './disputes.js';

/** Enough that one is still there, whatever is settled or deleted first. */
const MOST_NEIGHBOURS = 3;

export function recordDisputes(
  disputes: Disputes,
  branches: Branches,
  isBlind: boolean,
): Omit<Conflict, 'sides'>[] {
  const known = new Map<Cell, Map<string, string[]>>();

  /** By each disputed item of a list, the nearest before it, and then the nearest undisputed ones. */
  function neighboursIn(
    order: Cell,
    cellOf: (name: string) => Cell | undefined,
    isThere: (value: unknown) => boolean,
  ): Map<string, string[]> {
    if (known.has(order)) return known.get(order)!;
    const found = new Map<string, string[]>();
    let [near, steady]: string[][] = [[], []];
    for (const name of disputes.valueOf(order, 'theirs') as string[]) {
      const cell = cellOf(name);
      const isDisputed = cell !== undefined && disputes.has(cell);
      if (!isThere(disputes.valueOf(cell, 'theirs'))) continue;
      if (isDisputed) found.set(name, [...new Set([...near!, ...steady!])]);
      else steady = [name, ...steady!.slice(0, 1)];
      near = isDisputed ? [name, ...near!.slice(0, MOST_NEIGHBOURS - 1)] : [];
    }
    return known.set(order, found).get(order)!;
  }

  function afterOf({ at, ours, theirs }: Cell): string[] | undefined {
    const name = at.at(-1)!;
    if (theirs === undefined || (at[0] === 'nodes' && at.length <= 3)) return undefined;
    if (at[0] === 'parents') {
      const slot = slotOf(theirs as Parent);
      const all = disputes.cellAt(['parents'])!.parts!;
      return neighboursIn(
        branches.orders.get(slot)!,
        (id) => all.get(id),
        (parent) => parent !== undefined && slotOf(parent as Parent) === slot,
      ).get(name);
    }
    const list = ours === undefined ? disputes.settingAt(at.slice(0, -1)) : undefined;
    return (
      list?.order &&
      neighboursIn(
        list.order,
        (each) => list.parts!.get(each),
        (value) => value !== undefined,
      ).get(name)
    );
  }

  function differenceOf(cell: Cell): Difference {
    const { at, ours, theirs, isOrder } = cell;
    const base = isBlind ? undefined : cell.base;
    return isOrder
      ? { at, in: 'order', base, ours, theirs }
      : { at, base, ours, theirs, after: afterOf(cell) };
  }

  return disputes.list().map(({ why, cells }) => ({ why, differences: cells.map(differenceOf) }));
}
