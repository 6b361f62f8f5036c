/** A key's value, saved apart from any agent's slots. */
import { VALUE_TYPES, type KeyDefinition } from '../format/definition.js';
import { isObject } from '../format/json.js';
import { mismatch } from '../format/values.js';
import type { BrainOptions } from '../state/host.js';
import type { Loss, SavedKey } from './snapshot.js';
import { keepPlain, loadValue, saveValue } from './values.js';

/** A key, with the hooks of a brain that declares it. */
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

export function isSound(saved: unknown): saved is SavedKey {
  if (!isObject(saved)) return false;
  const type = VALUE_TYPES.find((each) => each === saved.type);
  if (!type || typeof saved.encodedRefs !== 'boolean' || typeof saved.lostRef !== 'boolean')
    return false;
  return !mismatch(
    { type },
    loadValue({ type }, saved.value, keepPlain, () => undefined),
  );
}
