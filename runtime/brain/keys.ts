import type { KeyDefinition } from './definition.js';
import { isList } from './json.js';
import { livesInCells, type Layout } from './layout.js';
import { wakeReaders, type Reads } from './sleep.js';
import type { AgentState } from './state.js';

import { unknownName } from './suggest.js';
import { defaultValue } from './values.js';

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
  const { type } = definition;
  const serial = layout.slots.length;
  const first = type === 'vector' ? storedVector(undefined, initial) : (initial ?? undefined);
  const index = layout.key(name, definition, first, owner);
  const reads = type === 'list' ? undefined : [serial];
  if (livesInCells(definition)) {
    const stored = new CellKey(index, type === 'number', serial);
    return {
      definition,
      read: type === 'number' ? (state) => state.cells[index] : (state) => state.cells[index] === 1,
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
      const next = type === 'vector' ? storedVector(previous, value) : (value ?? undefined);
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
