import type { KeyDefinition } from './definition.js';
import { isList } from './json.js';
import type { Layout } from './layout.js';
import type { AgentState } from './state.js';
import { unknownName } from './suggest.js';
import { defaultValue, mismatch } from './values.js';

export interface Key {
  definition: KeyDefinition;
  read: (state: AgentState) => unknown;
  /** Takes a value of the key's type. A parameter bound to a formula has no `write`. */
  write?: (state: AgentState, value: unknown) => void;
}

export type Keys = ReadonlyMap<string, Key>;

/** Stored vectors are never changed in place, so reading and copying them allocates nothing. */
function storedVector(previous: unknown, value: unknown): unknown {
  if (!isList(value)) return undefined;
  if (Object.isFrozen(value)) return value;
  const isUnchanged =
    isList(previous) &&
    previous.length === value.length &&
    value.every((part, axis) => part === previous[axis]);
  return isUnchanged ? previous : Object.freeze([...value]);
}

export function declareKey(
  layout: Layout,
  name: string,
  definition: KeyDefinition,
  initial = defaultValue(definition),
  owner?: string,
): Required<Key> {
  const { type } = definition;
  const stored = type === 'vector' ? storedVector(undefined, initial) : (initial ?? undefined);
  const index = layout.key(name, definition, stored, owner);
  if (type === 'number' || type === 'boolean') {
    return {
      definition,
      read: type === 'number' ? (state) => state.cells[index] : (state) => state.cells[index] === 1,
      write(state, value) {
        state.cells[index] = Number(value);
      },
    };
  }
  return {
    definition,
    read: (state) => state.objects[index],
    write({ objects }, value) {
      objects[index] =
        type === 'vector' ? storedVector(objects[index], value) : (value ?? undefined);
    },
  };
}

export function findKey(keys: Keys, name: string): Key {
  const key = keys.get(name);
  if (!key) throw new Error(unknownName('key', name, keys.keys()));
  return key;
}

export function readOnlyMessage(name: string): string {
  return `"${name}" is bound to a formula, so it cannot be set.`;
}

/** The checked write behind the game's `set`. */
export function setKey(keys: Keys, state: AgentState, name: string, value: unknown): void {
  const key = findKey(keys, name);
  const wrong = mismatch(key.definition, value);
  if (wrong) throw new TypeError(`The value for "${name}" ${wrong}.`);
  if (!key.write) throw new Error(readOnlyMessage(name));
  key.write(state, value);
}
