/** Variants and checks name nodes and curves by id, and an id may change with the file that has it. */
import { produce } from 'immer';
import { isDeepEqual, mapKeys } from 'remeda';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { pathKey, setAt, valueAt } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { nameKey } from '../names/mention.js';
import { namesIn, namesOf } from '../names/table.js';
import type { Joined } from './joined.js';
import { differOnlyInNumbers } from './lost-settings.js';
import { partAt } from './parts.js';

const KINDS_WITH_IDS = ['nodes', 'considerations', 'keys', 'transitions'];

/** Without notes, and without the ids that a copy gets afresh. An option's id is its name. */
function shapeOf(part: unknown): unknown {
  const text = JSON.stringify(part, function (this: object, name, value: unknown) {
    const hasFreshId = ['type', 'input', 'to', 'result', 'y'].some((field) => field in this);
    const isAside = typeof value === 'string' && (name === 'note' || (name === 'id' && hasFreshId));
    return isAside ? undefined : value;
  });
  return text && JSON.parse(text);
}

export const areCopies = (one: unknown, other: unknown): boolean =>
  isDeepEqual(shapeOf(one), shapeOf(other));

/** By `nameKey`, the id that now stands in the same place of a part with the same shape. */
function changedIds(before: Project, after: Project): Map<string, string> {
  const isAlike = new Map<string, boolean>();
  const ids = new Map<string, string>();
  for (const declaration of namesOf(before).declarations) {
    if (!KINDS_WITH_IDS.includes(String(declaration.scope.at(-1)))) continue;
    const { path, name } = declaration;
    const [now, part] = [valueAt(after, path), partAt(path)];
    if (!part || typeof now !== 'string' || now === name) continue;
    if (!isAlike.has(pathKey(part))) {
      const [old, next] = [before, after].map((project) => shapeOf(valueAt(project, part)));
      isAlike.set(pathKey(part), differOnlyInNumbers(old, next));
    }
    if (isAlike.get(pathKey(part))) ids.set(nameKey(declaration), now);
  }
  return ids;
}

function followedIn(file: Project, before: Project, after: Project): Project {
  const ids = file.variants || file.checks ? changedIds(before, after) : new Map<string, string>();
  if (ids.size === 0) return file;
  return produce(file, (draft: Project) => {
    // A map's ids change all at once, since one may take the place of another.
    const maps = new Map<string, { at: Path; renames: Map<string, string> }>();
    for (const use of namesIn(file, FILE_SCHEMAS[PROJECT_FORMAT], before).uses) {
      const id = ids.get(nameKey(use));
      if (id === undefined || partAt(use.path)) continue;
      const at = use.path.slice(0, -1);
      if (use.form !== 'field') setAt(draft, use.path, id);
      else if (maps.has(pathKey(at))) maps.get(pathKey(at))!.renames.set(use.name, id);
      else maps.set(pathKey(at), { at, renames: new Map([[use.name, id]]) });
    }
    for (const { at, renames } of [...maps.values()].reverse()) {
      const map = valueAt(draft, at) as Record<string, unknown>;
      setAt(
        draft,
        at,
        mapKeys(map, (id) => renames.get(id) ?? id),
      );
    }
  });
}

/** For a change of which file holds what. It is not for an edit, in which a node may replace another. */
export function withIdsFollowed(before: Joined, after: Joined, paths: string[]): Joined {
  return after.withProjects(
    paths.map((path) => [
      path,
      followedIn(
        after.files.get(path)!.project,
        before.from(path).project,
        after.from(path).project,
      ),
    ]),
  );
}
