import { isObject } from '../format/json.js';
import { describeValue } from '../format/suggest.js';
import { refuse, refuseValue } from './open.js';
import { isSound } from './saved-key.js';
import { SNAPSHOT_VERSION, type SavedKey } from './snapshot.js';

export const GROUP_FORMAT = 'switchpoint-group';

/** A group's shared keys as plain JSON. Claims and events are in its members' snapshots. */
export interface GroupSnapshot {
  format: typeof GROUP_FORMAT;
  version: typeof SNAPSHOT_VERSION;
  keys: Record<string, SavedKey>;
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
