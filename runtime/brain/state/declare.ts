import type { KeyDefinition } from '../format/definition.js';
import { declareEvent } from './events.js';
import { declareKey, type Key, type Keys } from './keys.js';
import type { Layout } from './layout.js';
import { shareKey } from './shared-keys.js';
import { asTarget } from './targets.js';

/** Gives a key of any type its place. `makeKeys` ties a target to its list. */
export function declareAny(
  layout: Layout,
  name: string,
  definition: KeyDefinition,
  initial?: unknown,
  owner?: string,
): Key {
  if (definition.type === 'event') return declareEvent(layout, name, definition, owner);
  const key = declareKey(layout, name, definition, initial, owner);
  return definition.shared ? shareKey(layout, name, key) : key;
}

/** Makes a key for each definition, and then ties each target to its list. */
export function makeKeys(
  layout: Layout,
  definitions: ReadonlyMap<string, KeyDefinition>,
  make: (name: string, definition: KeyDefinition) => Key,
  blackboard?: Keys,
): Map<string, Key> {
  const keys = new Map([...definitions].map(([name, each]) => [name, make(name, each)]));
  for (const [name, definition] of definitions) {
    if (definition.of === undefined) continue;
    const list = keys.get(definition.of) ?? blackboard!.get(definition.of)!;
    keys.set(name, asTarget(layout, keys.get(name)!, definition, list));
  }
  // A parameter that is bound to a key has that key's slot.
  for (const key of keys.values()) if (key.slot) key.slot.key ??= key;
  return keys;
}
