/** Takes an edit of a joined project back to the files that hold what it changed. */
import { produce } from 'immer';
import { isDeepEqual, isPlainObject } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { pathKey, setAt, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { findUses } from '../names/uses.js';
import type { Join } from './join.js';
import { withIds } from './node-ids.js';
import { PART_MAPS, partAt, partsIn, SHARED_NOUNS, type PartMap } from './parts.js';
import type { SourceFile } from './source-files.js';

interface Change {
  map: PartMap;
  name: string;
  before: unknown;
  after: unknown;
}

function changedParts(before: Project, after: Project): Change[] {
  return PART_MAPS.flatMap((map) => {
    const [old, now] = [partsIn(before, map), partsIn(after, map)];
    if (old === now) return [];
    return Object.keys({ ...now, ...old })
      .map((name) => ({ map, name, before: own(old, name), after: own(now, name) }))
      .filter((change) => !isDeepEqual(change.before, change.after));
  });
}

/** A new thing goes to a library that uses it, since the library would be broken without it. */
function placeNew({ homes, order }: Join, changes: Change[], after: Project): Join['homes'] {
  const placed = new Map(homes);
  const isNew = new Set(
    changes.flatMap(({ map, name, before }) =>
      before === undefined && map.holds === 'declarations' ? pathKey([map.section, name]) : [],
    ),
  );
  const uses = (isNew.size > 0 ? findUses(after) : []).flatMap((use) => {
    const used = pathKey([...use.scope, use.name]);
    return isNew.has(used) ? { used, user: pathKey(partAt(use.path) ?? []) } : [];
  });
  // One new thing may be used only by another.
  for (let size = -1; size !== placed.size;) {
    size = placed.size;
    for (const { used, user } of uses) {
      const library = placed.get(user)?.findLast((file) => file !== order[0]);
      if (library && !placed.has(used)) placed.set(used, [library]);
    }
  }
  return placed;
}

/** Changes only what the edit did, so that a key which two files declare keeps the note of each. */
function carried(before: unknown, after: unknown, stored: unknown): unknown {
  if (before === stored) return after;
  if (isDeepEqual(before, after)) return stored;
  if (!isPlainObject(before) || !isPlainObject(after) || !isPlainObject(stored)) return after;
  return Object.fromEntries(
    Object.keys({ ...stored, ...after })
      .map((name) => [name, carried(own(before, name), own(after, name), own(stored, name))])
      .filter(([, value]) => value !== undefined),
  );
}

/** Removing the last of a map removes the map. */
export function writePart(draft: Project, part: Path, value: unknown): void {
  setAt(draft, part, value);
  for (let at = part.slice(0, -1); at.length > 0; at = at.slice(0, -1))
    if (Object.keys(valueAt(draft, at) ?? {}).length === 0) setAt(draft, at, undefined);
}

const HOLD_PARTS = new Set(PART_MAPS.map(({ at }) => at[0]));

/** Returns what each file that the edit changes now holds, by path. */
export function splitEdit(join: Join, after: Project): Map<string, Project> {
  const { project: before, order, ids } = join;
  const root = order[0]!;
  const writes = new Map<SourceFile, [Path, unknown][]>(order.map((file) => [file, []]));
  for (const field of Object.keys({ ...before, ...after }) as (keyof Project)[])
    if (!HOLD_PARTS.has(field) && before[field] !== after[field])
      writes.get(root)!.push([[field], after[field]]);
  // The folders of scenes, checks and the like are the file's own, as those things are.
  for (const section of Object.keys({ ...before.editor?.folders, ...after.editor?.folders })) {
    const at = ['editor', 'folders', section];
    if (!(section in SHARED_NOUNS) && valueAt(before, at) !== valueAt(after, at))
      writes.get(root)!.push([at, valueAt(after, at)]);
  }

  const changes = changedParts(before, after);
  const homes = placeNew(join, changes, after);
  for (const { map, name, ...change } of changes) {
    const part = [...map.at, name];
    const files = homes.get(pathKey(part)) ??
      homes.get(pathKey([map.section, name]))?.slice(0, 1) ?? [root];
    for (const file of files) {
      const back = new Map([...(ids.get(file.path) ?? [])].map(([id, full]) => [full, id]));
      const value =
        map.section === 'trees' && change.after !== undefined
          ? withIds(map, change.after, back)
          : carried(change.before, change.after, valueAt(file.project, part));
      writes.get(file)!.push([part, value]);
    }
  }
  return new Map(
    [...writes]
      .filter(([, parts]) => parts.length > 0)
      .map(([{ path, project }, parts]) => [
        path,
        produce(project, (draft: Project) => {
          for (const [part, value] of parts) writePart(draft, part, value);
        }),
      ]),
  );
}
