/** Checks that a snapshot is sound and of this brain, before any of it is used. */
import { LOOSE_IDS, type NodeFingerprint, type Outline } from '../carry/outline.js';
import type { Remembered } from '../carry/remember.js';
import type { Program } from '../compile/program.js';
import { VALUE_TYPES, type ValueType } from '../format/definition.js';
import { copyJson, isList, isObject, type JsonObject } from '../format/json.js';
import { describeValue } from '../format/suggest.js';
import { callbacksIn } from './save.js';
import { isSound } from './saved-key.js';
import { SNAPSHOT_FORMAT, SNAPSHOT_VERSION, type PendingWrite } from './snapshot.js';
import { fromVersion1 } from './version-1.js';

/** What any version of a snapshot has. */
export interface StoredAgent {
  time: number;
  random: number;
  keys: ReadonlyMap<string, unknown>;
  state: ReadonlyMap<string, unknown>;
}

export interface Opened extends StoredAgent, Remembered {
  /** The very same revision wrote it, so whatever does not fit is damage. */
  isOfThisRevision: boolean;
  encodedRefs: boolean;
  lostRefs: readonly string[];
  callbacks: ReadonlyMap<string, string[]>;
  cleanups: PendingWrite[];
}

export function refuse(reason: string): never {
  throw new Error(`The snapshot cannot be restored: ${reason}.`);
}

export function refuseValue(name: string, value: unknown): never {
  refuse(`"${name}" cannot be ${describeValue(value)}`);
}

export function checkedNumber(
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

function checkedBits(name: string, value: unknown): number {
  return checkedNumber(name, value, 0, 2 ** 32 - 1, true);
}

function checkedTexts(name: string, value: unknown): string[] {
  const isValid = isList(value) && value.every((part) => typeof part === 'string');
  return isValid ? value : refuseValue(name, value);
}

function checkedType(name: string, value: unknown): ValueType {
  return VALUE_TYPES.find((type) => type === value) ?? refuseValue(name, value);
}

function checkedPrint(name: string, value: unknown): NodeFingerprint {
  if (!isObject(value)) refuseValue(name, value);
  const { parent, loose, marks = [] } = value;
  if (parent !== undefined && typeof parent !== 'string') refuseValue(name, parent);
  return {
    parent,
    signature: checkedBits(name, value.signature),
    marks: isList(marks) ? marks.map((mark) => checkedBits(name, mark)) : refuseValue(name, marks),
    loose:
      loose === undefined
        ? undefined
        : (LOOSE_IDS.find((each) => each === loose) ?? refuseValue(name, loose)),
  };
}

function isPendingWrite(write: unknown): write is PendingWrite {
  if (!isObject(write)) return false;
  const { state, key, value, uses } = write;
  const isNamed = typeof state === 'string' && typeof key === 'string';
  return isNamed && value !== undefined && isObject(uses) && Object.values(uses).every(isSound);
}

function section<T>(
  snapshot: JsonObject,
  name: string,
  check: (name: string, value: unknown) => T,
): Map<string, T> {
  const fields = snapshot[name];
  if (!isObject(fields)) refuse(`it has no "${name}"`);
  return new Map(Object.entries(fields).map(([field, value]) => [field, check(field, value)]));
}

function openPresent(snapshot: JsonObject, stored: StoredAgent, outline: Outline): Opened {
  const { encodedRefs, cleanups = [] } = snapshot;
  const isOfThisRevision = checkedBits('revision', snapshot.revision) === outline.revision;
  return {
    ...stored,
    isOfThisRevision,
    isUnedited: isOfThisRevision,
    encodedRefs:
      typeof encodedRefs === 'boolean' ? encodedRefs : refuseValue('encodedRefs', encodedRefs),
    lostRefs: checkedTexts('lostRefs', snapshot.lostRefs),
    types: section(snapshot, 'types', checkedType),
    nodes: section(snapshot, 'nodes', checkedPrint),
    callbacks: section(snapshot, 'callbacks', checkedTexts),
    cleanups:
      isList(cleanups) && cleanups.every(isPendingWrite)
        ? copyJson(cleanups)
        : refuseValue('cleanups', cleanups),
  };
}

/** Two brains may have one name, or none. A patch leaves some key, callback or decision as it was. */
function isForeign({ keys, state, callbacks }: Opened, outline: Outline): boolean {
  const { slots } = outline.tree.layout;
  const keySlots = slots.filter(({ kind }) => kind === 'key');
  return (
    keys.size > 0 &&
    keySlots.length > 0 &&
    !keySlots.some(({ name }) => keys.has(name)) &&
    !slots.some(({ name }) => name.startsWith('decision:') && state.has(name)) &&
    ![...callbacksIn(outline)].some((name) => callbacks.has(name))
  );
}

/** Gives it with all the state that it holds, of which an older version's may not all be usable. */
export function openSnapshot(
  snapshot: unknown,
  program: Program,
  outline: Outline,
): [Opened, StoredAgent] {
  if (!isObject(snapshot) || snapshot.format !== SNAPSHOT_FORMAT)
    refuse('it is not a Switchpoint snapshot');
  if (snapshot.version !== 1 && snapshot.version !== SNAPSHOT_VERSION)
    refuse(`its version is ${describeValue(snapshot.version)}`);
  if (snapshot.brain !== program.name || snapshot.tree !== (outline.tree.name ?? null)) {
    refuse(`it is of the tree "${String(snapshot.tree)}" in the brain "${String(snapshot.brain)}"`);
  }
  const stored: StoredAgent = {
    time: checkedNumber('time', snapshot.time, 0, Number.MAX_VALUE, false),
    random: checkedBits('random', snapshot.random),
    keys: section(snapshot, 'keys', (_, value) => value),
    state: section(snapshot, 'state', (_, value) => value),
  };
  const opened =
    snapshot.version === 1
      ? fromVersion1(stored, program, outline)
      : openPresent(snapshot, stored, outline);
  if (!opened.isOfThisRevision && isForeign(opened, outline))
    refuse('it is of another brain, which has no key, action or decision in common with this one');
  return [opened, stored];
}
