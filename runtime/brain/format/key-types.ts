import type { ValueType } from './definition.js';
import { isList, isObject } from './json.js';

/** All that the runtime knows of a key type. */
export interface KeyType {
  /** For messages: "must be a number". */
  noun: string;
  /** What it holds with no starting value. */
  empty: unknown;
  accepts: (value: unknown) => boolean;
  /**
   * How an agent keeps it, and so how it is saved and sent. The first two take a cell. A `vector` is
   * copied and frozen. A `ref` and `records` are the game's own objects.
   */
  storage: 'number' | 'flag' | 'text' | 'vector' | 'ref' | 'records';
}

function isVector(value: unknown): boolean {
  if (!isList(value)) return value === undefined || value === null;
  return (value.length === 2 || value.length === 3) && value.every((n) => typeof n === 'number');
}

export const KEY_TYPES: Record<ValueType, KeyType> = {
  number: {
    noun: 'a number',
    empty: 0,
    accepts: (value) => typeof value === 'number',
    storage: 'number',
  },
  boolean: {
    noun: 'true or false',
    empty: false,
    accepts: (value) => typeof value === 'boolean',
    storage: 'flag',
  },
  string: {
    noun: 'text',
    empty: '',
    accepts: (value) => typeof value === 'string',
    storage: 'text',
  },
  vector: {
    noun: 'a vector of 2 or 3 numbers',
    empty: undefined,
    accepts: isVector,
    storage: 'vector',
  },
  ref: { noun: 'a game object', empty: undefined, accepts: () => true, storage: 'ref' },
  list: {
    noun: 'a list of records',
    empty: Object.freeze([]),
    accepts: (value) => isList(value) && value.every(isObject),
    storage: 'records',
  },
  event: {
    noun: 'an event',
    empty: false,
    accepts: (value) => typeof value === 'boolean',
    storage: 'flag',
  },
};

export function storageOf({ type }: { type: ValueType }): KeyType['storage'] {
  return KEY_TYPES[type].storage;
}

/** Only a game can make such a value, so no form offers to type one. */
export function holdsGameObjects(key: { type: ValueType }): boolean {
  const storage = storageOf(key);
  return storage === 'ref' || storage === 'records';
}
