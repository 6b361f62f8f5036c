import type { KeyDefinition } from '../format/definition.js';
import { identityOf } from '../format/records.js';
import type { Key } from './keys.js';
import type { Layout } from './layout.js';
import type { AgentState } from './state.js';

/** Makes a ref key read as its list's present record with the same id, or as unset. */
export function asTarget(layout: Layout, ref: Key, definition: KeyDefinition, list: Key): Key {
  const lastPlace = layout.scratch();

  function read(state: AgentState): unknown {
    const identity = identityOf(ref.read(state));
    if (identity === undefined) return undefined;
    const records = list.read(state) as readonly unknown[];
    const guess = records[state.cells[lastPlace]!];
    if (identityOf(guess) === identity) return guess;
    for (let place = 0; place < records.length; place++)
      if (identityOf(records[place]) === identity) return records[(state.cells[lastPlace] = place)];
    return undefined;
  }

  // The game may alter the list at any time, so tests of it are never cached.
  return {
    definition,
    read,
    held: ref.held ?? ref.read,
    write: ref.write,
    changedAt: ref.changedAt,
    slot: ref.slot,
  };
}
