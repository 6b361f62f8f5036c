/**
 * Sends an edited project to another thread as only its changed parts. The copy then shares the
 * rest with the version before, as the original does, which the comparisons of runs count on.
 */
import { isArray, isPlainObject } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';

/** Null for no change. */
export type Delta = null | { value: unknown } | { items: Delta[] } | { fields: [string, Delta][] };

export function deltaOf(before: unknown, after: unknown): Delta {
  if (before === after) return null;
  if (isArray(before) && isArray(after))
    return { items: after.map((item, index) => deltaOf(before[index], item)) };
  if (!isPlainObject(before) || !isPlainObject(after)) return { value: after };
  return {
    fields: Object.entries(after).map(([name, part]) => [name, deltaOf(own(before, name), part)]),
  };
}

export function withDelta<T>(before: T | undefined, delta: Delta): T {
  if (!delta) return before as T;
  if ('value' in delta) return delta.value as T;
  if ('items' in delta)
    return delta.items.map((item, index) => withDelta((before as unknown[])[index], item)) as T;
  return Object.fromEntries(
    delta.fields.map(([name, part]) => [name, withDelta(own(before as JsonObject, name), part)]),
  ) as T;
}
