import { carryOver, UNFIT, type CarriedOver } from '../carry/carry-over.js';
import type { Outline } from '../carry/outline.js';
import { homeOf, type AgentArrays } from '../carry/remember.js';
import type { Program } from '../compile/program.js';
import { isList, isObject, type JsonObject } from '../format/json.js';
import { mismatch } from '../format/values.js';
import { callbackKeysOf } from '../nodes/callback-keys.js';
import { RESTORED } from '../nodes/lifecycle.js';
import { storedValue } from '../state/keys.js';
import type { Slot } from '../state/layout.js';
import { IDLE, RANDOM, TIME, type AgentState } from '../state/state.js';
import { makeWrite, usesSharedKey } from './cleanups.js';
import { restartUsers } from './lost-refs.js';
import {
  checkedNumber,
  openSnapshot,
  refuse,
  refuseValue,
  type Opened,
  type StoredAgent,
} from './open.js';
import type { Loss, PendingWrite } from './snapshot.js';
import { isPlain, isSavedTarget, keepPlain, loadValue } from './values.js';

/** Turns a snapshot's JSON into what slots hold, and refuses what none could have held. */
class Decoder {
  readonly lostRefs: Set<string>;
  /** By key, where in a list its record stands. */
  private readonly places = new Map<string, JsonObject>();

  constructor(
    private readonly opened: Opened,
    private readonly program: Program,
  ) {
    this.lostRefs = new Set(opened.lostRefs);
  }

  readonly decode = (slot: Slot, saved: unknown, name: string): unknown => {
    switch (slot.kind) {
      case 'key':
        return this.decodeKey(slot, saved, name);
      case 'counter':
        return checkedNumber(name, saved, 0, slot.max, true);
      case 'time':
        return checkedNumber(name, saved, IDLE, Number.MAX_VALUE, false);
      case 'action':
        return saved === true ? RESTORED : refuseValue(name, saved);
      case 'recordId':
        return isPlain(saved) ? saved : refuseValue(name, saved);
      default:
        return typeof saved === 'string' ? saved : refuseValue(name, saved);
    }
  };

  /** Gives refs their records, once the lists are there. */
  findRecords({ memory, keys }: CarriedOver): void {
    for (const [name, saved] of this.places) {
      const { list, place } = saved;
      const records = typeof list === 'string' ? this.opened.keys.get(list) : undefined;
      if (!isList(records) || this.opened.types.get(list as string) !== 'list')
        refuseValue(name, saved);
      const index = checkedNumber(name, place, 0, records.length - 1, true);
      const [slot, listSlot] = [keys.get(name), keys.get(list as string)];
      if (!listSlot) this.lostRefs.add(name);
      else if (slot?.kind === 'key') {
        const record: unknown = (memory.objects[listSlot.index] as unknown[])[index];
        memory.objects[slot.index] = storedValue(slot.definition, undefined, record);
      }
    }
  }

  private decodeKey({ definition }: Slot & { kind: 'key' }, saved: unknown, name: string): unknown {
    const { encodedRefs, isUnedited } = this.opened;
    const isTarget = definition.type === 'ref' && isSavedTarget(saved);
    // A patch has made a target a plain ref, which cannot be had from an id.
    if (isTarget && definition.of === undefined && !isUnedited) return void this.lostRefs.add(name);
    if (definition.type === 'ref' && !encodedRefs && isObject(saved) && !isTarget) {
      this.places.set(name, saved);
      return undefined;
    }
    const { decodeRef } = this.program.declared.host;
    const decode = encodedRefs ? (ref: unknown): unknown => decodeRef?.(ref) : keepPlain;
    const value = loadValue(definition, saved, decode, () => void this.lostRefs.add(name));
    // A set node can copy any text into a key, so a sound snapshot may hold an unlisted one.
    const { type, fields } = definition;
    const wrong = mismatch(isUnedited ? { type, fields } : { type }, value);
    if (wrong) refuse(`"${name}" ${wrong}`);
    return !isUnedited && mismatch(definition, value) ? UNFIT : value;
  }
}

function refuseLeftovers(stored: StoredAgent, carried: CarriedOver, { tree }: Outline): void {
  for (const section of ['keys', 'state'] as const) {
    for (const [name, value] of stored[section]) {
      if (carried[section].has(name)) continue;
      if (tree.layout.slots.some((slot) => slot.name === name)) refuseValue(name, value);
      refuse(`this brain has no "${name}"`);
    }
  }
}

export interface Restorable {
  memory: AgentArrays;
  /**
   * Once an agent has that memory, starts afresh what ran on a lost ref and ends the cleanups that
   * are lost. Gives all that was lost. A game's group may not have been restored yet, so cleanups
   * that use its keys write only at `writeLater`.
   */
  settle(state: AgentState, hasGameGroup: boolean): { losses: Loss[]; writeLater?: () => void };
}

/** Checks a snapshot and builds the state that it describes, touching no agent. */
export function readSnapshot(snapshot: unknown, program: Program, outline: Outline): Restorable {
  const [opened, stored] = openSnapshot(snapshot, program, outline);
  const decoder = new Decoder(opened, program);
  const carried = carryOver(opened, outline, decoder.decode);
  const { memory } = carried;
  const keyNames = [...stored.keys.keys()];
  const stateNames = [...stored.state.keys()];
  const lostKeys = keyNames.filter((name) => !carried.keys.has(name));
  if (opened.isOfThisRevision) refuseLeftovers(stored, carried, outline);
  decoder.findRecords(carried);
  memory.cells[TIME] = stored.time;
  memory.cells[RANDOM] = stored.random;

  const used = callbackKeysOf(program.declared);
  for (const [callback, keys] of opened.callbacks) for (const key of keys) used.note(callback, key);
  const valueOf = (slot: Slot, from: AgentArrays): unknown => homeOf(from, slot)[slot.index];
  const isSet = (slot: Slot): boolean =>
    valueOf(slot, memory) !== valueOf(slot, outline.tree.layout);
  const lostRefs = keyNames.filter((name) => decoder.lostRefs.has(name) && carried.keys.has(name));

  const settle: Restorable['settle'] = (state, hasGameGroup) => {
    const { cleanups } = opened;
    const lostWrites = (): PendingWrite[] =>
      cleanups.filter((each) => !carried.state.has(each.state));
    const mustWait = (writes: PendingWrite[]): boolean =>
      hasGameGroup && writes.some((each) => usesSharedKey(each, carried.keys));
    let writes = lostWrites();
    if (lostRefs.length > 0) {
      const before = [...carried.state].filter(([, slot]) => isSet(slot));
      const slots = lostRefs.map((name) => carried.keys.get(name)!);
      const writesLater = mustWait(cleanups);
      restartUsers(slots, state, outline, used, writesLater);
      for (const [name, slot] of before) if (!isSet(slot)) carried.state.delete(name);
      if (writesLater) writes = lostWrites();
    }
    const lostState = stateNames.filter((name) => !carried.state.has(name));
    const losses = Object.entries({ key: lostKeys, ref: lostRefs, state: lostState }).flatMap(
      ([kind, names]) => names.map((name) => ({ kind, name }) as Loss),
    );
    const write = (): void => writes.forEach((each) => makeWrite(each, carried.keys, state));
    if (mustWait(writes)) return { losses, writeLater: write };
    write();
    return { losses };
  };

  return { memory, settle };
}
