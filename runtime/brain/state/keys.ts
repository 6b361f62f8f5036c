import type { KeyDefinition } from '../format/definition.js';
import { isList } from '../format/json.js';
import { storageOf } from '../format/key-types.js';
import { identityOf } from '../format/records.js';
import { unknownName } from '../format/suggest.js';
import { defaultValue } from '../format/values.js';
import { livesInCells, type Layout, type Slot } from './layout.js';
import { wakeReaders, type Reads, type Source } from './sleep.js';
import { IDLE, now, type AgentState, type Evaluate } from './state.js';

/** Notes the time for `since`, if a formula asks. */
function noteChange(state: AgentState, serial: number): void {
  const cell = state.tree.layout.changeCells.get(serial);
  if (cell !== undefined) state.cells[cell] = now(state);
}

/** A number or a boolean. These share one shape, so that an engine can inline a write to any. */
export class CellKey implements Source {
  isRead = false;
  isTimed = false;

  constructor(
    readonly cell: number,
    readonly isNumber: boolean,
    readonly serial: number,
  ) {}

  /** Puts a value that nothing has checked, and says whether it was of the right type. */
  take(state: AgentState, value: unknown): boolean {
    if (this.isNumber ? typeof value !== 'number' : typeof value !== 'boolean') return false;
    this.put(state, value === true ? 1 : value === false ? 0 : (value as number));
    return true;
  }

  put(state: AgentState, value: number): void {
    if (this.isRead) this.putAndTell(state, value);
    else state.cells[this.cell] = value;
  }

  private putAndTell(state: AgentState, value: number): void {
    const old = state.cells[this.cell]!;
    state.cells[this.cell] = value;
    // Dividing by 0 and by -0 differ. `Object.is` would tell, but has V8 allocate.
    if (old === value && 1 / old === 1 / value) return;
    wakeReaders(state, this.serial);
    if (this.isTimed && differ(old, value)) noteChange(state, this.serial);
  }
}

export interface EventKey {
  /** Raises it at the agent's next tick, and a shared one at every member's. */
  send(state: AgentState): void;
  sendToOthers(state: AgentState): void;
  /** How many times it has arrived. */
  count(state: AgentState): number;
  /** Makes it true or false at once. */
  raise(state: AgentState, isRaised: boolean): void;
}

export interface Key {
  definition: KeyDefinition;
  read: (state: AgentState) => unknown;
  reads?: Reads;
  /** What a target keeps, even while its list lacks the record. */
  held?: Evaluate;
  /**
   * Takes a value of the key's type. A parameter bound to a formula has no `write`, and nor has an event. A write that `isTrial` will be taken back, so `since` ignores it.
   */
  write?: (state: AgentState, value: unknown, isTrial?: boolean) => void;
  /** Has agents of this layout note when it changes, and gives what reads that time. */
  changedAt?: (layout: Layout) => Evaluate<number>;
  event?: EventKey;
  /** Where a number or a boolean is stored. */
  stored?: CellKey;
  /** Where a snapshot has it. A formula has none. */
  slot?: Slot;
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
  const isUnchanged =
    isList(previous) &&
    previous.length === value.length &&
    value.every((part, axis) => part === previous[axis]);
  if (isUnchanged) return previous;
  return Object.isFrozen(value) ? value : Object.freeze([...value]);
}

/** NaN does not differ from NaN, nor 0 from -0. */
export function differ(a: unknown, b: unknown): boolean {
  return a !== b && !Object.is(a, b);
}

/** What a key keeps of a value. A target keeps only what its record is known by. */
export function storedValue(key: KeyDefinition, previous: unknown, value: unknown): unknown {
  if (key.of !== undefined) return identityOf(value);
  return storageOf(key) === 'vector' ? storedVector(previous, value) : (value ?? undefined);
}

export function constantKey(definition: KeyDefinition, value: unknown): Key {
  return { definition, read: () => value, reads: [], changedAt: () => () => IDLE };
}

/** A key in the agent's own arrays. */
export function declareKey(
  layout: Layout,
  name: string,
  definition: KeyDefinition,
  initial = defaultValue(definition),
  owner?: string,
): Key {
  const storage = storageOf(definition);
  const serial = layout.slots.length;
  const index = layout.key(name, definition, storedValue(definition, undefined, initial), owner);
  const slot = layout.slots[serial];
  const stored = livesInCells(definition) && new CellKey(index, storage === 'number', serial);
  const reads = storage === 'records' ? undefined : [stored || { serial, isRead: false }];

  function changedAt(tree: Layout): Evaluate<number> {
    if (stored) stored.isRead = stored.isTimed = true;
    const cell = tree.changeCells.get(serial) ?? tree.time(`${name}:changedAt`, owner);
    tree.changeCells.set(serial, cell);
    return (state) => state.cells[cell]!;
  }

  if (stored) {
    return {
      definition,
      read:
        storage === 'number' ? (state) => state.cells[index] : (state) => state.cells[index] === 1,
      reads,
      write: (state, value) => stored.put(state, Number(value)),
      changedAt,
      stored,
      slot,
    };
  }
  return {
    definition,
    read: (state) => state.objects[index],
    reads,
    write(state, value, isTrial) {
      const previous = state.objects[index];
      const next = (state.objects[index] = storedValue(definition, previous, value));
      if (next === previous) return;
      wakeReaders(state, serial);
      if (!isTrial) noteChange(state, serial);
    },
    changedAt,
    slot,
  };
}

export function findKey(keys: Keys, name: string): Key {
  const key = keys.get(name);
  if (!key) throw new Error(unknownName('key', name, keys.keys()));
  return key;
}

export function readOnlyMessage(name: string, { type }: KeyDefinition): string {
  return type === 'event'
    ? `"${name}" is an event, so it is sent and not set.`
    : `"${name}" is bound to a formula, so it cannot be set.`;
}
