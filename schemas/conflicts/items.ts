/** Objects and lists alike, as parts under names that stay when their neighbours change. */
import { isArray, isPlainObject } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import type { Address } from '../format/conflicts.js';

export type Items = Map<string, unknown>;

/** A text in a list is its own name. */
export function idOf(item: unknown): string | undefined {
  const id = isPlainObject(item) ? item.id : item;
  return typeof id === 'string' ? id : undefined;
}

/** Nothing for a list in which some item has no id of its own. */
export function itemsOf(container: unknown): Items | undefined {
  if (!isArray(container)) return new Map(Object.entries(container ?? {}));
  const items = new Map(container.map((item) => [idOf(item), item]));
  return items.size === container.length && !items.has(undefined) ? (items as Items) : undefined;
}

export function itemAt(container: unknown, step: string): unknown {
  if (isArray(container)) return container.find((item) => idOf(item) === step);
  return isPlainObject(container) ? own(container, step) : undefined;
}

export function valueAtAddress(root: unknown, address: Address): unknown {
  return address.reduce(itemAt, root);
}

export function pushTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Alike for equal values, whatever the order of their fields. */
export function contentOf(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) =>
    isPlainObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
