import type { KeyDefinition } from '../format/definition.js';
import { isList } from '../format/json.js';
import { storageOf } from '../format/key-types.js';
import { unknownName } from '../format/suggest.js';
import { defaultValue } from '../format/values.js';
import { livesInCells, type Layout } from './layout.js';
import { wakeReaders, type Reads } from './sleep.js';
import type { AgentState } from './state.js';

/** A number or a boolean. These share one shape, so that an engine can inline a write to any. */
export class CellKey {
  constructor(
    readonly cell: number,
    readonly isNumber: boolean,
    private readonly serial: number,
  ) {}

  put(state: AgentState, value: number): void {
    const { cells } = state;
    const old = cells[this.cell]!;
    cells[this.cell] = value;
    // Dividing by 0 and by -0 differ. `Object.is` would tell, but has V8 allocate.
    if (old !== value || 1 / old !== 1 / value) wakeReaders(state, this.serial);
  }
}

export interface Key {
  definition: KeyDefinition;
  read: (state: AgentState) => unknown;
  reads?: Reads;
  /** Takes a value of the key's type. A parameter bound to a formula has no `write`. */
  write?: (state: AgentState, value: unknown) => void;
  /** Where a number or a boolean is stored. */
  stored?: CellKey;
}

export type Keys = ReadonlyMap<string, Key>;

/** The blackboard as one use of a tree sees it. Nothing is copied, as a tree may be used very often. */
class KeysWithParameters implements Keys {
  constructor(
    private readonly blackboard: Keys,
    private readonly params: Keys,
  ) {}

  get size(): number {
    return this.merged().size;
  }

  get(name: string): Key | undefined {
    return this.params.get(name) ?? this.blackboard.get(name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  *keys(): MapIterator<string> {
    yield* this.blackboard.keys();
    for (const name of this.params.keys()) if (!this.blackboard.has(name)) yield name;
  }

  values(): MapIterator<Key> {
    return this.merged().values();
  }

  entries(): MapIterator<[string, Key]> {
    return this.merged().entries();
  }

  [Symbol.iterator](): MapIterator<[string, Key]> {
    return this.entries();
  }

  forEach(visit: (key: Key, name: string, keys: Keys) => void): void {
    this.merged().forEach(visit);
  }

  private merged(): Keys {
    return new Map([...this.blackboard, ...this.params]);
  }
}

/** A parameter hides a key of the same name. */
export function withParameters(blackboard: Keys, params: Keys): Keys {
  return params.size === 0 ? blackboard : new KeysWithParameters(blackboard, params);
}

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
): Key {
  const storage = storageOf(definition);
  const serial = layout.slots.length;
  const first = storage === 'vector' ? storedVector(undefined, initial) : (initial ?? undefined);
  const index = layout.key(name, definition, first, owner);
  const reads = storage === 'records' ? undefined : [serial];
  if (livesInCells(definition)) {
    const stored = new CellKey(index, storage === 'number', serial);
    return {
      definition,
      read:
        storage === 'number' ? (state) => state.cells[index] : (state) => state.cells[index] === 1,
      reads,
      write: (state, value) => stored.put(state, Number(value)),
      stored,
    };
  }
  return {
    definition,
    read: (state) => state.objects[index],
    reads,
    write(state, value) {
      const previous = state.objects[index];
      const next = storage === 'vector' ? storedVector(previous, value) : (value ?? undefined);
      state.objects[index] = next;
      if (next !== previous) wakeReaders(state, serial);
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
