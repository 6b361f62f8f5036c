import type { KeyDefinition } from '../format/definition.js';
import { isList, isObject } from '../format/json.js';
import { storageOf } from '../format/key-types.js';
import { fieldOf } from '../format/own.js';

export interface Codec {
  number: (value: unknown) => unknown;
  /** Returns nothing for a ref that is lost. */
  ref: (value: unknown) => unknown;
}

/** Whether a ref needs no hook. */
export function isPlain(ref: unknown): boolean {
  return typeof ref === 'string' || typeof ref === 'boolean' || Number.isFinite(ref);
}

/** Copies a key's value, converting the parts that JSON cannot hold. Unset gives null. */
export function convert(key: KeyDefinition, value: unknown, codec: Codec): unknown {
  if (value === undefined || value === null) return null;
  const storage = storageOf(key);
  if (storage === 'number') return codec.number(value);
  if (storage === 'ref') return codec.ref(value) ?? null;
  if (!isList(value)) return value;
  if (storage !== 'records') return Object.freeze(value.map(codec.number));
  const fields = Object.entries({ id: { type: 'string' } as KeyDefinition, ...key.fields });
  return value.map((record) => {
    if (!isObject(record)) return record;
    const entries = fields.map(
      ([name, field]) => [name, convert(field, fieldOf(record, name), codec)] as const,
    );
    return Object.fromEntries(entries.filter(([, part]) => part !== null));
  });
}
