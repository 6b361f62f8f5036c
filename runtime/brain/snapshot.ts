import type { KeyDefinition } from './definition.js';
import { describeValue, fieldOf, isList, isObject, type JsonObject } from './json.js';
import { livesInCells, type Slot } from './layout.js';
import { RESTORED } from './nodes/lifecycle.js';
import type { Program } from './program.js';
import { IDLE, RANDOM, TIME, type AgentState } from './state.js';
import { labelsOf, type CompiledTree } from './tree-compiler.js';
import { mismatch } from './values.js';

const SNAPSHOT_FORMAT = 'switchpoint-snapshot';
const SNAPSHOT_VERSION = 1;
export const NON_FINITE = ['NaN', 'Infinity', '-Infinity'];

/** An agent's whole state as plain JSON. */
export interface Snapshot {
  format: typeof SNAPSHOT_FORMAT;
  version: typeof SNAPSHOT_VERSION;
  brain: string;
  tree: string | null;
  time: number;
  random: number;
  keys: Record<string, unknown>;
  /** What nodes, timers and decisions remember, where it differs from a new agent's. */
  state: Record<string, unknown>;
}

export type Memory = Pick<AgentState, 'cells' | 'objects'>;

interface Codec {
  number: (value: unknown) => unknown;
  ref: ((value: unknown) => unknown) | undefined;
}

/** Copies a key's value, converting the parts that JSON cannot hold. Unset gives null. */
function convert(key: KeyDefinition, value: unknown, codec: Codec): unknown {
  if (value === undefined || value === null) return null;
  if (key.type === 'number') return codec.number(value);
  if (key.type === 'ref') return codec.ref?.(value) ?? null;
  if (!isList(value)) return value;
  if (key.type !== 'list') return Object.freeze(value.map(codec.number));
  const fields = Object.entries({ id: { type: 'string' } as KeyDefinition, ...key.fields });
  return value.map((record) => {
    if (!isObject(record)) return record;
    const entries = fields.map(
      ([name, field]) => [name, convert(field, fieldOf(record, name), codec)] as const,
    );
    return Object.fromEntries(entries.filter(([, part]) => part !== null));
  });
}

export function takeSnapshot(
  { cells, objects }: Memory,
  program: Program,
  tree: CompiledTree,
): Snapshot {
  const codec: Codec = {
    number: (value) => (Number.isFinite(value) ? value : String(value)),
    ref: program.declared.host.encodeRef,
  };
  const keys: [string, unknown][] = [];
  const state: [string, unknown][] = [];
  for (const slot of tree.layout.slots) {
    const { name, index } = slot;
    if (slot.kind === 'key') {
      const value = livesInCells(slot.definition) ? cells[index] : objects[index];
      keys.push([
        name,
        slot.definition.type === 'boolean' ? value === 1 : convert(slot.definition, value, codec),
      ]);
    } else if (slot.kind === 'action') {
      if (objects[index] !== undefined) state.push([name, true]);
    } else if (slot.kind === 'recordId') {
      if (['string', 'number'].includes(typeof objects[index])) state.push([name, objects[index]]);
    } else if (cells[index] !== tree.layout.cells[index])
      state.push([name, labelsOf(slot, tree)?.[cells[index]!] ?? cells[index]]);
  }
  return {
    format: SNAPSHOT_FORMAT,
    version: SNAPSHOT_VERSION,
    brain: program.name,
    tree: tree.name ?? null,
    time: cells[TIME]!,
    random: cells[RANDOM]!,
    keys: Object.fromEntries(keys),
    state: Object.fromEntries(state),
  };
}

function refuse(reason: string): never {
  throw new Error(`The snapshot cannot be restored: ${reason}.`);
}

function refuseValue(name: string, value: unknown): never {
  refuse(`"${name}" cannot be ${describeValue(value)}`);
}

function checkedNumber(
  name: string,
  value: unknown,
  min: number,
  max: number,
  isWhole: boolean,
): number {
  const isValid =
    typeof value === 'number' && value >= min && value <= max && (!isWhole || value % 1 === 0);
  return isValid ? value : refuseValue(name, value);
}

function restoreSlot(
  { cells, objects }: Memory,
  slot: Slot,
  saved: unknown,
  codec: Codec,
  tree: CompiledTree,
): void {
  const { name, index } = slot;
  const labels = labelsOf(slot, tree);
  if (labels)
    cells[index] = labels.includes(saved as string)
      ? labels.indexOf(saved as string)
      : refuseValue(name, saved);
  else if (slot.kind === 'counter') cells[index] = checkedNumber(name, saved, 0, slot.max, true);
  else if (slot.kind === 'time')
    cells[index] = checkedNumber(name, saved, IDLE, Number.MAX_VALUE, false);
  else if (slot.kind === 'key') {
    const value = convert(slot.definition, saved, codec) ?? undefined;
    // A set node can copy any text into a key, so a sound snapshot may hold an unlisted one.
    const wrong = mismatch({ ...slot.definition, values: undefined }, value);
    if (wrong) refuse(`"${name}" ${wrong}`);
    if (livesInCells(slot.definition)) cells[index] = Number(value);
    else objects[index] = value;
  } else if (slot.kind === 'action')
    objects[index] = saved === true ? RESTORED : refuseValue(name, saved);
  else
    objects[index] = ['string', 'number'].includes(typeof saved) ? saved : refuseValue(name, saved);
}

/** Checks a snapshot and builds the state that it describes, touching no agent. */
export function readSnapshot(snapshot: unknown, program: Program, tree: CompiledTree): Memory {
  if (!isObject(snapshot) || snapshot.format !== SNAPSHOT_FORMAT)
    refuse('it is not a Switchpoint snapshot');
  if (snapshot.version !== SNAPSHOT_VERSION)
    refuse(`its version is ${describeValue(snapshot.version)}`);
  if (snapshot.brain !== program.name || snapshot.tree !== (tree.name ?? null)) {
    refuse(`it is of the tree "${String(snapshot.tree)}" in the brain "${String(snapshot.brain)}"`);
  }
  const memory = { cells: tree.layout.cells.slice(), objects: [...tree.layout.objects] };
  memory.cells[TIME] = checkedNumber('time', snapshot.time, 0, Number.MAX_VALUE, false);
  memory.cells[RANDOM] = checkedNumber('random', snapshot.random, 0, 2 ** 32 - 1, true);
  const codec: Codec = {
    number: (value) => (NON_FINITE.includes(value as string) ? Number(value) : value),
    ref: program.declared.host.decodeRef,
  };
  for (const section of ['keys', 'state']) {
    if (!isObject(snapshot[section])) refuse(`it has no "${section}"`);
    const slots = tree.layout.slots.filter(({ kind }) => (kind === 'key') === (section === 'keys'));
    const byName = new Map(slots.map((slot) => [slot.name, slot]));
    for (const [name, saved] of Object.entries(snapshot[section] as JsonObject)) {
      restoreSlot(
        memory,
        byName.get(name) ?? refuse(`this brain has no "${name}"`),
        saved,
        codec,
        tree,
      );
    }
  }
  return memory;
}
