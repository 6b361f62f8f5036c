/** Keys as they travel. A game's objects stay in the game. */
import type { KeyDefinition } from '../brain/format/definition.js';
import { isList, isObject, objectsIn, type JsonObject } from '../brain/format/json.js';
import { storageOf } from '../brain/format/key-types.js';
import { fieldOf, own } from '../brain/format/own.js';
import { NON_FINITE } from '../brain/snapshots/snapshot.js';
import { LIMITS, type KeyValues } from './protocol.js';

const shortened = (text: unknown): string => String(text).slice(0, LIMITS.text);
export const hasId = (value: unknown): value is { id: string | number } =>
  isObject(value) && ['string', 'number'].includes(typeof value.id);

function encode(key: KeyDefinition, value: unknown): unknown {
  if (value === undefined || value === null) return null;
  const storage = storageOf(key);
  if (storage === 'number') return Number.isFinite(value) ? value : shortened(value);
  // A target is looked up by its id, so that keeps its type.
  if (key.of !== undefined && hasId(value)) return { id: value.id };
  if (storage === 'ref') return hasId(value) ? { id: shortened(value.id) } : {};
  if (storage !== 'records') return storage === 'text' ? shortened(value) : value;
  return (value as JsonObject[]).slice(0, LIMITS.records).map((record) => ({
    ...(hasId(record) && { id: record.id }),
    ...encodeKeys(key.fields, (name) => fieldOf(record, name)),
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

export function encodeNumber(value: number): number | string {
  return Number.isFinite(value) ? value : String(value);
}

/** A term has no declared type. */
export function encodeTerms(terms: KeyValues): KeyValues {
  const encodeTerm = (value: unknown): unknown => {
    if (typeof value === 'boolean') return value;
    if (typeof value === 'number') return encodeNumber(value);
    if (typeof value === 'string') return shortened(value);
    const isVector = isList(value) && value.length <= 3 && value.every(Number.isFinite);
    return isVector ? value : encode({ type: 'ref' }, value);
  };
  return Object.fromEntries(
    Object.entries(terms).map(([term, value]) => [term, encodeTerm(value)]),
  );
}

export function decodeTerms(terms: KeyValues = {}): KeyValues {
  return Object.fromEntries(
    Object.entries(terms).map(([term, value]) => [term, decodeKey({ type: 'number' }, value)]),
  );
}

/** The lists that are too long to be sent whole. */
export function cutLists(
  keys: Record<string, KeyDefinition> = {},
  read: (name: string) => unknown,
): string[] {
  return Object.entries(keys).flatMap(([name, key]) => {
    const value = storageOf(key) === 'records' && read(name);
    return isList(value) && value.length > LIMITS.records ? name : [];
  });
}

export function decodeKey(key: KeyDefinition, value: unknown): unknown {
  const storage = storageOf(key);
  if (storage === 'number' && NON_FINITE.includes(value as string)) return Number(value);
  if (storage !== 'records' || !isList(value)) return value ?? undefined;
  return objectsIn(value).map((record) => ({
    ...record,
    ...Object.fromEntries(
      Object.entries(key.fields ?? {}).map(([name, field]) => [
        name,
        decodeKey(field, own(record, name)),
      ]),
    ),
  }));
}
