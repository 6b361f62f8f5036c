import type { Declarations } from './node-kind.js';

/**
 * By a callback's name, the ref and list keys that it has been seen to get or set, for any of a
 * brain's agents. Nothing else tells what an action needs when it takes no argument.
 */
export class CallbackKeys {
  /** Used through the agent during a tick, by whichever callback. */
  readonly ofAny = new Set<string>();
  private readonly byCallback = new Map<string, Set<string>>();

  of(callback: string): string[] {
    return [...new Set([...(this.byCallback.get(callback) ?? []), ...this.ofAny])].sort();
  }

  note(callback: string, key: string): void {
    this.byCallback.set(callback, (this.byCallback.get(callback) ?? new Set<string>()).add(key));
  }

  learnFrom(other: CallbackKeys): void {
    for (const key of other.ofAny) this.ofAny.add(key);
    for (const [callback, keys] of other.byCallback)
      for (const key of keys) this.note(callback, key);
  }
}

const byBrain = new WeakMap<Declarations, CallbackKeys>();

export function callbackKeysOf(declared: Declarations): CallbackKeys {
  if (!byBrain.has(declared)) byBrain.set(declared, new CallbackKeys());
  return byBrain.get(declared)!;
}
