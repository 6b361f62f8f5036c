import { VALUE_TYPES, type KeyDefinition, type ValueType } from '../format/definition.js';
import { isObject } from '../format/json.js';
import { describeValue } from '../format/suggest.js';
import { mismatch } from '../format/values.js';
import type { BrainOptions } from '../state/host.js';
import { refuse, refuseValue } from './open.js';
import { SNAPSHOT_VERSION, type Loss } from './snapshot.js';
import { keepPlain, loadValue, saveValue } from './values.js';

export const GROUP_FORMAT = 'switchpoint-group';

export interface SavedKey {
  type: ValueType;
  value: unknown;
  /** Whether its refs are as `encodeRef` gave them. */
  encodedRefs: boolean;
  /** Whether it held a ref which could not be saved. */
  lostRef: boolean;
}

/** A group's shared keys as plain JSON. Claims and events are in its members' snapshots. */
export interface GroupSnapshot {
  format: typeof GROUP_FORMAT;
  version: typeof SNAPSHOT_VERSION;
  keys: Record<string, SavedKey>;
}

/** A shared key, with the hooks of a brain that declares it. */
export interface DeclaredKey extends Pick<BrainOptions, 'encodeRef' | 'decodeRef'> {
  definition: KeyDefinition;
}

export function saveKey({ definition, encodeRef }: DeclaredKey, value: unknown): SavedKey {
  let lostRef = false;
  const saved = saveValue(definition, value, encodeRef ?? keepPlain, () => void (lostRef = true));
  return { type: definition.type, value: saved, encodedRefs: encodeRef !== undefined, lostRef };
}

/** A value that is lost is missing. */
export function loadKey(
  { definition, decodeRef }: DeclaredKey,
  saved: SavedKey,
): { value?: unknown; loss?: Loss['kind'] } {
  if (saved.type !== definition.type) return { loss: 'key' };
  let { lostRef } = saved;
  const decode = saved.encodedRefs ? (ref: unknown): unknown => decodeRef?.(ref) : keepPlain;
  const value = loadValue(definition, saved.value, decode, () => void (lostRef = true));
  return mismatch(definition, value)
    ? { loss: 'key' }
    : { value, loss: lostRef ? 'ref' : undefined };
}

function isSound(saved: unknown): saved is SavedKey {
  if (!isObject(saved)) return false;
  const type = VALUE_TYPES.find((each) => each === saved.type);
  if (!type || typeof saved.encodedRefs !== 'boolean' || typeof saved.lostRef !== 'boolean')
    return false;
  return !mismatch(
    { type },
    loadValue({ type }, saved.value, keepPlain, () => undefined),
  );
}

export function openGroupSnapshot(snapshot: unknown): Map<string, SavedKey> {
  if (!isObject(snapshot) || snapshot.format !== GROUP_FORMAT)
    refuse('it is not a snapshot of a group');
  if (snapshot.version !== SNAPSHOT_VERSION)
    refuse(`its version is ${describeValue(snapshot.version)}`);
  if (!isObject(snapshot.keys)) refuse('it has no "keys"');
  return new Map(
    Object.entries(snapshot.keys).map(([name, saved]) => [
      name,
      isSound(saved) ? saved : refuseValue(name, isObject(saved) ? saved.value : saved),
    ]),
  );
}
