import { mismatch } from '../format/values.js';
import { findKey, readOnlyMessage, type CellKey, type Key, type Keys } from './keys.js';
import type { AgentState } from './state.js';

interface Entry {
  name: string;
  key: Key;
  stored: CellKey | undefined;
  /** The key that was asked for after this one, last time. */
  next: Entry | undefined;
}

/**
 * The game's `get` and `set`. A game names its keys in the same order every tick, and guessing the
 * next one is faster than looking it up.
 */
export class KeyAccess {
  private readonly entries = new Map<string, Entry>();
  private last: Entry | undefined;

  constructor(
    private readonly keys: Keys,
    private readonly onFirstUse?: (name: string, key: Key) => void,
  ) {}

  get(state: AgentState, name: string): unknown {
    return this.find(name).key.read(state);
  }

  set(state: AgentState, name: string, value: unknown): void {
    const entry = this.find(name);
    const { stored } = entry;
    if (typeof value === 'number' && stored?.isNumber === true) stored.put(state, value);
    else if (typeof value === 'boolean' && stored?.isNumber === false) stored.put(state, +value);
    else checkAndWrite(entry, state, value);
  }

  private find(name: string): Entry {
    const guess = this.last?.next;
    return (this.last = guess !== undefined && guess.name === name ? guess : this.lookUp(name));
  }

  private lookUp(name: string): Entry {
    let entry = this.entries.get(name);
    if (!entry) {
      const key = findKey(this.keys, name);
      this.onFirstUse?.(name, key);
      this.entries.set(name, (entry = { name, key, stored: key.stored, next: undefined }));
    }
    if (this.last) this.last.next = entry;
    return entry;
  }
}

function checkAndWrite({ name, key }: Entry, state: AgentState, value: unknown): void {
  const wrong = mismatch(key.definition, value);
  if (wrong) throw new TypeError(`The value for "${name}" ${wrong}.`);
  if (!key.write) throw new Error(readOnlyMessage(name));
  key.write(state, value);
}
