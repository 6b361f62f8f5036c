import { produce } from 'immer';
import { isDeepEqual } from 'remeda';
import type { z } from 'zod';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { isSamePath, pathKey, renameField, setAt, valueAt } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { renamedConflicts } from './in-conflicts.js';
import { isMentionOf, replaced, type Mention } from './mention.js';
import { renameMentions, type NewName } from './sites.js';
import { namesIn, namesOf, type NameTable } from './table.js';
import { keepingArguments } from './taken-arguments.js';

export interface Rename {
  scope: Path;
  from: string;
  to: string;
}

/** What undoes some renames. */
export function reversed(renames: Rename[]): Rename[] {
  return renames.map(({ scope, from, to }) => ({ scope, from: to, to: from })).reverse();
}

/** What a name in a scope is called afterwards. */
export function nameAfter(renames: Rename[], scope: Path, name: string): string {
  return renames.reduce(
    (now, each) => (now === each.from && isSamePath(each.scope, scope) ? each.to : now),
    name,
  );
}

/** Puts other text in place of each mention. In a formula, that may be a formula. */
export function replaceMentions(json: object, mentions: Mention[], text: string): void {
  // From the end of a formula, so that each replacement leaves the others' places as they are.
  for (const each of mentions.toSorted((a, b) => b.start - a.start))
    if (each.form !== 'field')
      setAt(json, each.path, replaced(valueAt(json, each.path) as string, each, text));
  // Last, because the paths of other mentions may lead through these fields.
  for (const each of mentions.filter(({ form }) => form === 'field').reverse()) {
    const { path } = each;
    const old = String(path.at(-1));
    renameField(valueAt(json, path.slice(0, -1)), old, replaced(old, each, text));
  }
}

function renameBy(
  json: object,
  { declarations, uses }: NameTable,
  { scope, from, to }: Rename,
): void {
  const mentions = [...declarations, ...uses].filter((each) => isMentionOf(each, scope, from));
  replaceMentions(json, mentions, to);
}

function newNames(renames: Rename[]): NewName {
  const names = new Map(renames.map(({ scope, from, to }) => [pathKey([...scope, from]), to]));
  return ({ scope, name }) => names.get(pathKey([...scope, name]));
}

/** Before the rest of the file is renamed. */
function renameInConflicts(file: Project, before: Project, renames: Rename[]): void {
  if (!file.conflicts) return;
  const conflicts = renamedConflicts(file, before, newNames(renames));
  if (!isDeepEqual(conflicts, file.conflicts)) file.conflicts = conflicts;
}

/** In place. Every use follows. */
export function renameInProject(project: Project, rename: Rename): void {
  renameInConflicts(project, project, [rename]);
  const keepArguments = keepingArguments(project, project, rename);
  renameBy(project, namesOf(project), rename);
  keepArguments(project);
}

/** In place, and all at once: each scope is as it is before any of them. */
export function renameAllInProject(project: Project, renames: Rename[]): void {
  if (renames.length === 0) return;
  renameInConflicts(project, project, renames);
  const { declarations, uses } = namesOf(project);
  renameMentions(project, [...declarations, ...uses], newNames(renames));
}

/** For JSON that names the things of a project. `before` is that project before the rename. */
export function renamed<T extends object>(
  json: T,
  schema: z.ZodType,
  before: Project,
  rename: Rename,
): T {
  const table = namesIn(json, schema, before);
  return produce(json, (draft) => {
    const isProject = schema === FILE_SCHEMAS[PROJECT_FORMAT];
    if (isProject) renameInConflicts(draft as Project, before, [rename]);
    renameBy(draft, table, rename);
    if (isProject) keepingArguments(json as Project, before, rename)(draft as Project);
  });
}

export function renamedProject(project: Project, rename: Rename): Project {
  return renamed(project, FILE_SCHEMAS[PROJECT_FORMAT], project, rename);
}

/** The text keys that are compared with one or copied to or from it, through any others, and itself. */
export function keysSharingValues(project: Project, key: Path): Path[] {
  const { textFlows } = namesOf(project);
  const found = new Map([[JSON.stringify(key), key]]);
  for (const reached of found.values())
    for (const pair of textFlows)
      if (pair.some((each) => isSamePath(each, reached)))
        for (const each of pair) found.set(JSON.stringify(each), each);
  return [...found.values()];
}

/** A text key's value is renamed in every key that shares it. Other renames stand alone. */
export function withSharedValues(project: Project, rename: Rename): Rename[] {
  if (rename.scope.at(-1) !== 'values') return [rename];
  return keysSharingValues(project, rename.scope.slice(0, -1)).map((key) => ({
    ...rename,
    scope: [...key, 'values'],
  }));
}

/**
 * What a rename comes to in an earlier version of the project. Where that has the new name for
 * something else, the two names change places, so that the undo of the rename brings both back.
 */
export function renamesFor(earlier: Project, rename: Rename): Rename[] {
  const { scope, from, to } = rename;
  const { declarations } = namesOf(earlier);
  const has = (name: string): boolean =>
    declarations.some((each) => isMentionOf(each, scope, name));
  if (!has(to)) return [rename];
  const aside = `${to}_${from}_aside`;
  return has(from)
    ? [{ scope, from: to, to: aside }, rename, { scope, from: aside, to: from }]
    : [];
}

/** An earlier version of a project, under the names that it has been given since. */
export function withLaterNames(earlier: Project, renames: Rename[]): Project {
  return renames.reduce(
    (now, rename) => renamesFor(now, rename).reduce(renamedProject, now),
    earlier,
  );
}
