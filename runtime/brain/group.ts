import type { Group } from './api.js';
import type { KeyDefinition, ValueType } from './format/definition.js';
import { copyJson } from './format/json.js';
import { KEY_TYPES } from './format/key-types.js';
import { own } from './format/own.js';
import { identityOf } from './format/records.js';
import { unknownName } from './format/suggest.js';
import { defaultValue, mismatch } from './format/values.js';
import type { Declarations } from './nodes/node-kind.js';
import { GROUP_FORMAT, openGroupSnapshot, type GroupSnapshot } from './snapshots/group.js';
import { loadKey, saveKey, type DeclaredKey } from './snapshots/saved-key.js';
import { SNAPSHOT_VERSION, type Loss, type SavedKey } from './snapshots/snapshot.js';
import { isPlain } from './snapshots/values.js';
import { AgentGroup, type SharedValue } from './state/group.js';
import type { KeyHandle } from './state/host.js';
import { nameOf } from './state/key-access.js';
import { readOnlyMessage, storedValue } from './state/keys.js';
import { writeShared } from './state/shared-keys.js';

function nounOf({ type, of }: KeyDefinition): string {
  return of === undefined ? KEY_TYPES[type].noun : 'a record of a list';
}

/** Says how two brains' keys of one name differ, if they cannot be one key. */
function clashOf(name: string, known: KeyDefinition, added: KeyDefinition): string | undefined {
  if (nounOf(known) !== nounOf(added))
    return `The shared key "${name}" is ${nounOf(known)} in this group, but ${nounOf(added)} in this brain.`;
  for (const [field, each] of known.type === 'list' ? Object.entries(added.fields ?? {}) : []) {
    const other = own(known.fields, field);
    const clash = other && clashOf(`${name}.${field}`, other, each);
    if (clash) return clash;
  }
  return undefined;
}

/** Takes what either takes. */
function joined(known: KeyDefinition, added: KeyDefinition): KeyDefinition {
  const values = known.values && added.values && [...new Set([...known.values, ...added.values])];
  return { ...known, values, fields: { ...known.fields, ...added.fields } };
}

function firstValue(definition: KeyDefinition): unknown {
  const value = defaultValue(definition);
  return storedValue(definition, undefined, value && copyJson(value));
}

/** A group as the game sees it. It learns its keys from the brains of the agents that join. */
export class GameGroup extends AgentGroup implements Group {
  private readonly declared = new Map<string, DeclaredKey>();
  private hasMembers = false;
  /** What was set, and what was restored, for keys that no brain has declared yet. */
  private readonly early = new Map<string, unknown>();
  private unclaimed = new Map<string, SavedKey>();

  get(key: string | KeyHandle): unknown {
    const name = nameOf(key);
    if (this.early.has(name)) return this.early.get(name);
    if (this.unclaimed.has(name)) return this.unclaimed.get(name)!.value ?? undefined;
    const { of } = this.definitionOf(name);
    const { value } = this.values.get(name)!;
    const list = of !== undefined && this.declared.get(of)?.definition.type === 'list';
    if (!list) return value;
    return (this.get(of) as unknown[]).find((record) => identityOf(record) === value);
  }

  set(key: string | KeyHandle, value: unknown): void {
    const name = nameOf(key);
    if (!this.hasMembers) return void (this.unclaimed.delete(name), this.early.set(name, value));
    const definition = this.definitionOf(name);
    const wrong = mismatch(definition, value);
    if (wrong) throw new TypeError(`The value for "${name}" ${wrong}.`);
    writeShared(this.values.get(name)!, definition, value);
  }

  send(event: string | KeyHandle): void {
    const name = nameOf(event);
    const signal = this.signals.get(name);
    if (signal) signal.sent++;
    else if (this.hasMembers) throw new Error(unknownName('event', name, this.signals.keys()));
  }

  save(): GroupSnapshot {
    const keys = new Map(this.unclaimed);
    for (const [name, value] of this.early) {
      if (!isPlain(value))
        throw new Error(`"${name}" cannot be saved until an agent that shares it has joined.`);
      keys.set(name, saveKey({ definition: { type: typeof value as ValueType } }, value));
    }
    for (const [name, { value }] of this.values)
      keys.set(name, saveKey(this.declared.get(name)!, value));
    return { format: GROUP_FORMAT, version: SNAPSHOT_VERSION, keys: Object.fromEntries(keys) };
  }

  restore(snapshot: GroupSnapshot): Loss[] {
    const saved = openGroupSnapshot(snapshot);
    const losses: Loss[] = [];
    // A hook may throw, so nothing changes until all are loaded.
    const loaded = [...this.values].map(([name, shared]) => {
      const key = this.declared.get(name)!;
      const result = saved.has(name) ? loadKey(key, saved.get(name)!) : {};
      if (result.loss) losses.push({ kind: result.loss, name });
      saved.delete(name);
      return [shared, 'value' in result ? result.value : firstValue(key.definition)] as const;
    });
    for (const [shared, value] of loaded) shared.value = value;
    this.early.clear();
    this.unclaimed = saved;
    this.restores++;
    return losses;
  }

  /**
   * Throws if a brain's shared keys clash with the group's. A swap from `former` may change the type
   * of a key that it shared, which then starts afresh.
   */
  check({ sharedKeys }: Declarations, former?: Declarations): void {
    for (const [name, definition] of sharedKeys) {
      const known = this.declared.get(name)?.definition;
      const clash = known && !former?.sharedKeys.has(name) && clashOf(name, known, definition);
      if (clash) throw new TypeError(clash);
      const wrong = this.early.has(name) && mismatch(definition, this.early.get(name));
      if (wrong) throw new TypeError(`The group's value for "${name}" ${wrong}.`);
    }
  }

  /** Follows `check`. */
  admit({ sharedKeys, host: { encodeRef, decodeRef } }: Declarations): void {
    this.hasMembers = true;
    for (const [name, definition] of sharedKeys) {
      const known = this.declared.get(name);
      const isKept = known && !clashOf(name, known.definition, definition);
      if (!isKept) this.values.delete(name);
      const key = isKept
        ? { ...known, definition: joined(known.definition, definition) }
        : { definition, encodeRef, decodeRef };
      this.declared.set(name, key);
      const saved = this.unclaimed.get(name);
      const given = this.early.has(name)
        ? { value: this.early.get(name) }
        : saved && loadKey(key, saved);
      if (given && 'value' in given && definition.type !== 'event')
        this.sharedValue(name, storedValue(definition, undefined, given.value));
      this.early.delete(name);
      this.unclaimed.delete(name);
    }
  }

  /** Drops the shared keys that a brain lacks, or gives another type. For a group of one brain. */
  keepOnly({ sharedKeys }: Declarations): void {
    for (const [name, { definition }] of this.declared) {
      const kept = sharedKeys.get(name);
      if (kept && !clashOf(name, definition, kept)) continue;
      this.declared.delete(name);
      this.values.delete(name);
    }
  }

  /** Does some work, and takes back what it wrote to the shared keys. */
  keepingValues(work: () => void): void {
    const before = [...this.values.values()].map((each): [SharedValue, SharedValue] => [
      each,
      { ...each },
    ]);
    try {
      work();
    } finally {
      for (const [shared, old] of before) Object.assign(shared, old);
    }
  }

  private definitionOf(name: string): KeyDefinition {
    const definition = this.declared.get(name)?.definition;
    if (!definition) throw new Error(unknownName('shared key', name, this.declared.keys()));
    if (definition.type === 'event') throw new Error(readOnlyMessage(name, definition));
    return definition;
  }
}

/** A group belongs to no brain, so agents of several can share its keys, events and claims. */
export function createGroup(): Group {
  return new GameGroup();
}
