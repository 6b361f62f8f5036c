import { mismatch } from '../format/values.js';
import type { KeyHandle } from './host.js';
import { findKey, readOnlyMessage, type CellKey, type Key, type Keys } from './keys.js';
import type { AgentState } from './state.js';

/** A key that has been looked up. */
export class FoundKey implements KeyHandle {
  readonly key: Key;
  readonly stored: CellKey | undefined;
  /** The key that was asked for after this one, last time. */
  next: FoundKey | undefined = undefined;

  constructor(
    readonly keys: Keys,
    readonly name: string,
  ) {
    this.key = findKey(keys, name);
    this.stored = this.key.stored;
  }
}

export function nameOf(key: string | KeyHandle): string {
  return typeof key === 'object' && key !== null ? key.name : key;
}

/**
 * The game's `get`, `set` and `send`. A game names its keys in the same order every tick, and guessing
 * the next one is faster than looking it up.
 */
export class KeyAccess {
  private readonly found = new Map<string, FoundKey>();
  private last: FoundKey | undefined = undefined;

  constructor(
    private readonly keys: Keys,
    private readonly onFirstUse?: (name: string, key: Key) => void,
  ) {}

  get(state: AgentState, key: string | KeyHandle): unknown {
    return this.find(key).key.read(state);
  }

  set(state: AgentState, key: string | KeyHandle, value: unknown): void {
    const found = this.find(key);
    if (!found.stored?.take(state, value)) checkAndWrite(found, state, value);
  }

  send(state: AgentState, event: string | KeyHandle): void {
    const { key, name } = this.find(event);
    if (!key.event) throw new TypeError(`"${name}" is not an event.`);
    key.event.send(state);
  }

  private find(key: string | KeyHandle): FoundKey {
    if (key instanceof FoundKey && key.keys === this.keys && key.stored) return key;
    const name = nameOf(key);
    const guess = this.last?.next;
    return (this.last = guess !== undefined && guess.name === name ? guess : this.lookUp(name));
  }

  private lookUp(name: string): FoundKey {
    let found = this.found.get(name);
    if (!found) {
      this.found.set(name, (found = new FoundKey(this.keys, name)));
      this.onFirstUse?.(name, found.key);
    }
    if (this.last) this.last.next = found;
    return found;
  }
}

function checkAndWrite({ name, key }: FoundKey, state: AgentState, value: unknown): void {
  const wrong = !key.event && mismatch(key.definition, value);
  if (wrong) throw new TypeError(`The value for "${name}" ${wrong}.`);
  if (!key.write) throw new Error(readOnlyMessage(name, key.definition));
  key.write(state, value);
}
