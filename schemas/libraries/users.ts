/** What a change to a library means for the other projects that include it. */
import { isDeepEqual } from 'remeda';
import { valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import type { FoundProject } from '../host/host.js';
import { nameKey } from '../names/mention.js';
import { withSharedValues, type Rename } from '../names/rename.js';
import { namesOf } from '../names/table.js';
import { declaredIn } from '../names/uses.js';
import type { Joined } from './joined.js';
import { differOnlyInNumbers } from './lost-settings.js';
import { partAt } from './parts.js';

/** Those that include one of the files at `paths`, through any others. */
export function includersOf(projects: FoundProject[], paths: string[]): FoundProject[] {
  const direct = new Map<string, FoundProject[]>();
  for (const project of projects)
    for (const path of project.includes) direct.set(path, [...(direct.get(path) ?? []), project]);
  const found = new Set(paths.flatMap((path) => direct.get(path) ?? []));
  for (const { path } of found) for (const each of direct.get(path) ?? []) found.add(each);
  return [...found];
}

/** The paths of the files that hold something else than they did. */
export function changedBetween(before: Joined, after: Joined): string[] {
  return [...after.files.values()].flatMap(({ path, project }) => {
    const old = before.files.get(path)?.project;
    return old && old !== project ? path : [];
  });
}

/** Whether a name is gone that another file might use. */
export function losesNames(before: Project, after: Project): boolean {
  if (differOnlyInNumbers(before, after)) return false;
  const now = declaredIn(after);
  return namesOf(before).declarations.some((each) => !now.has(nameKey(each)) && partAt(each.path));
}

/** A user's own text keys may share their values with the library's. */
function renamesIn(joined: Joined, view: Joined, rename: Rename): Rename[] {
  const there = joined.renameSeenBy(view, rename);
  return there ? withSharedValues(view.project, there) : [];
}

/** The users that have the new name for something else, or whose parameter would hide it. */
export function unableToFollow(joined: Joined, renames: Rename[], users: string[]): string[] {
  return users.filter((path) => {
    const view = joined.from(path);
    const theirs = renames.flatMap((rename) => renamesIn(joined, view, rename));
    const declared = theirs.length > 0 ? declaredIn(view.project) : new Set();
    const { trees, decisions } = view.project;
    const isParameter = (name: string): boolean =>
      [...Object.values(trees ?? {}), ...Object.values(decisions ?? {})].some(
        (owner) => valueAt(owner, ['params', name]) !== undefined,
      );
    return theirs.some(
      ({ scope, to }) =>
        declared.has(nameKey({ scope, name: to })) ||
        (isDeepEqual(scope, ['blackboard']) && isParameter(to)),
    );
  });
}

/** `renames` are whole for the open project, its keys that share values included. */
export function renamedWithUsers(joined: Joined, renames: Rename[], users: string[]): Joined {
  const further = users.flatMap((path) =>
    renames
      .filter(({ scope }) => scope.at(-1) === 'values')
      .flatMap((rename) => renamesIn(joined, joined.from(path), rename))
      .filter((theirs) => !renames.some((each) => isDeepEqual(each, theirs)))
      .map((rename) => ({ path, rename })),
  );
  const others = (path: string): string[] => users.filter((user) => user !== path);
  return further.reduce(
    (now, { path, rename }) =>
      now.withFiles([...now.from(path).renamed(rename, others(path)).files.values()]),
    renames.reduce((now, rename) => now.renamed(rename, users), joined),
  );
}
