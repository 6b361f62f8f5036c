import type { Outline } from '../carry/outline.js';
import { remember } from '../carry/remember.js';
import type { Program } from '../compile/program.js';
import { isObject, type JsonObject } from '../format/json.js';
import { idOf } from '../format/records.js';
import { callbackKeysOf } from '../nodes/callback-keys.js';
import { callbackOf } from '../nodes/node-fields.js';
import { RANDOM, TIME, type AgentState } from '../state/state.js';
import { pendingWrites } from './cleanups.js';
import { SNAPSHOT_FORMAT, SNAPSHOT_VERSION, type Snapshot } from './snapshot.js';
import { isPlain, saveValue } from './values.js';

type Lists = ReadonlyMap<string, JsonObject[]>;

/** Where the record that a ref key holds stands in one of the agent's lists. */
function placeOf(key: string, ref: unknown, lists: Lists, { declared }: Program): unknown {
  for (const [list, records] of lists) {
    const place = records.indexOf(ref as JsonObject);
    if (place >= 0) return { list, place };
  }
  // The game may have made the list anew since a decision took a record from it.
  const id = isObject(ref) ? idOf(ref) : undefined;
  if (id === undefined) return undefined;
  for (const { options } of declared.decisions.values()) {
    for (const { listName: list, intoName } of options) {
      if (intoName !== key || list === undefined) continue;
      const place = lists.get(list)?.findIndex((record) => record.id === id) ?? -1;
      if (place >= 0) return { list, place };
    }
  }
  return undefined;
}

export function callbacksIn({ nodes }: Outline): Set<string> {
  return new Set([...nodes.values()].flatMap(({ traced }) => callbackOf(traced.definition) ?? []));
}

export function takeSnapshot(agent: AgentState, program: Program, outline: Outline): Snapshot {
  const { tree, revision } = outline;
  const { encodeRef } = program.declared.host;
  const remembered = remember(agent, outline);
  const lists = new Map(
    [...remembered.keys].filter(([name]) => remembered.types.get(name) === 'list'),
  ) as Lists;
  const keys: [string, unknown][] = [];
  const state: [string, unknown][] = [];
  const lostRefs = new Set<string>();
  for (const slot of tree.layout.slots) {
    const { name } = slot;
    if (slot.kind === 'key') {
      const withoutHook = (ref: unknown): unknown => {
        if (isPlain(ref)) return ref;
        return slot.definition.type === 'ref' ? placeOf(name, ref, lists, program) : undefined;
      };
      const value = remembered.keys.get(name);
      const encode = encodeRef ?? withoutHook;
      keys.push([name, saveValue(slot.definition, value, encode, () => void lostRefs.add(name))]);
    } else if (remembered.state.has(name)) {
      const value = slot.kind === 'action' || remembered.state.get(name);
      if (slot.kind !== 'recordId' || isPlain(value)) state.push([name, value]);
    }
  }
  const used = callbackKeysOf(program.declared);
  const cleanups = pendingWrites(agent, outline);
  return {
    format: SNAPSHOT_FORMAT,
    version: SNAPSHOT_VERSION,
    brain: program.name,
    tree: tree.name ?? null,
    time: agent.cells[TIME]!,
    random: agent.cells[RANDOM]!,
    keys: Object.fromEntries(keys),
    state: Object.fromEntries(state),
    encodedRefs: encodeRef !== undefined,
    lostRefs: [...lostRefs],
    revision,
    types: Object.fromEntries(remembered.types),
    nodes: Object.fromEntries(remembered.nodes),
    callbacks: Object.fromEntries([...callbacksIn(outline)].map((name) => [name, used.of(name)])),
    ...(cleanups.length > 0 && { cleanups }),
  };
}
