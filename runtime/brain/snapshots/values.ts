import type { KeyDefinition } from '../format/definition.js';
import { isList, isObject } from '../format/json.js';
import { storageOf } from '../format/key-types.js';
import { fieldOf } from '../format/own.js';
import { identityOf } from '../format/records.js';
import { NON_FINITE } from './snapshot.js';

interface Codec {
  number: (value: unknown) => unknown;
  /** Returns nothing for a ref that is lost. */
  ref: (value: unknown) => unknown;
}

/** Whether a ref needs no hook. */
export function isPlain(ref: unknown): boolean {
  return typeof ref === 'string' || typeof ref === 'boolean' || Number.isFinite(ref);
}

/** Copies a key's value, converting the parts that JSON cannot hold. Unset gives null. */
function convert(key: KeyDefinition, value: unknown, codec: Codec): unknown {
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

/** A target is saved as its record's id, whatever the hooks. */
interface SavedTarget {
  recordId: unknown;
}

export function isSavedTarget(saved: unknown): saved is SavedTarget {
  return isObject(saved) && Object.keys(saved).length === 1 && isPlain(saved.recordId);
}

/** `encode` gives nothing for a ref that cannot be saved. */
export function saveValue(
  key: KeyDefinition,
  value: unknown,
  encode: (ref: unknown) => unknown,
  onLost: () => undefined,
): unknown {
  if (key.of !== undefined && isPlain(value)) return { recordId: value };
  return convert(key, value, {
    number: (number) => (Number.isFinite(number) ? number : String(number)),
    ref: (ref) => encode(ref) ?? onLost(),
  });
}

export function loadValue(
  key: KeyDefinition,
  saved: unknown,
  decode: (ref: unknown) => unknown,
  onLost: () => undefined,
): unknown {
  if (key.of !== undefined && isSavedTarget(saved)) return saved.recordId;
  const value = convert(key, saved, {
    number: (number) => (NON_FINITE.includes(number as string) ? Number(number) : number),
    ref: (ref) => decode(ref) ?? onLost(),
  });
  return key.of === undefined ? (value ?? undefined) : identityOf(value);
}

export function keepPlain(ref: unknown): unknown {
  return isPlain(ref) ? ref : undefined;
}
