/** Keys as they travel. A game's objects stay in the game. */
import type { KeyDefinition } from '../brain/format/definition.js';
import { isList, isObject, objectsIn, type JsonObject } from '../brain/format/json.js';
import { fieldOf, own } from '../brain/format/own.js';
import { NON_FINITE } from '../brain/snapshots/snapshot.js';
import { LIMITS, type KeyValues } from './protocol.js';

const shortened = (text: unknown): string => String(text).slice(0, LIMITS.text);
export const hasId = (value: unknown): value is { id: string | number } =>
  isObject(value) && ['string', 'number'].includes(typeof value.id);

function encode({ type, fields }: KeyDefinition, value: unknown): unknown {
  if (value === undefined || value === null) return null;
  if (type === 'number') return Number.isFinite(value) ? value : shortened(value);
  if (type === 'ref') return hasId(value) ? { id: shortened(value.id) } : {};
  if (type !== 'list') return type === 'string' ? shortened(value) : value;
  return (value as JsonObject[]).slice(0, LIMITS.records).map((record) => ({
    ...(hasId(record) && { id: record.id }),
    ...encodeKeys(fields, (name) => fieldOf(record, name)),
  }));
}

export function encodeKeys(
  keys: Record<string, KeyDefinition> = {},
  read: (name: string) => unknown,
): KeyValues {
  return Object.fromEntries(
    Object.entries(keys).map(([name, key]) => [name, encode(key, read(name))]),
  );
}

/** The lists that are too long to be sent whole. */
export function cutLists(
  keys: Record<string, KeyDefinition> = {},
  read: (name: string) => unknown,
): string[] {
  return Object.entries(keys).flatMap(([name, { type }]) => {
    const value = type === 'list' && read(name);
    return isList(value) && value.length > LIMITS.records ? name : [];
  });
}

export function decodeKey({ type, fields = {} }: KeyDefinition, value: unknown): unknown {
  if (type === 'number' && NON_FINITE.includes(value as string)) return Number(value);
  if (type !== 'list' || !isList(value)) return value ?? undefined;
  return objectsIn(value).map((record) => ({
    ...record,
    ...Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, decodeKey(field, own(record, name))]),
    ),
  }));
}
