/** Edits to what a project declares by name: keys, actions, trees, parameters and the like. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { findUses, isUseOf, type Use } from '../../../schemas/names/uses.js';
import { CLOCK_NAMES } from './names.js';
import { renameField } from './rename-field.js';
import { dropOrphanedNumbers } from './variants.js';

export function usesOf(project: Project, scope: Path, name: string): Use[] {
  return findUses(project).filter((use) => isUseOf(use, scope, name));
}

/** Puts other text in place of each use. In a formula, that may be a formula. */
export function replaceUses(draft: Project, uses: Use[], text: string): void {
  const replaced = (old: string, { name, start = 0 }: Use): string =>
    old.slice(0, start) + text + old.slice(start + name.length);
  // From the end of a formula, so that each replacement leaves the others' places as they are.
  for (const use of uses.toSorted((a, b) => (b.start ?? 0) - (a.start ?? 0))) {
    if (use.form !== 'field')
      setAt(draft, use.path, replaced(valueAt(draft, use.path) as string, use));
  }
  // Last, because the paths of other uses may lead through these fields.
  for (const use of uses.filter(({ form }) => form === 'field')) {
    const old = String(use.path.at(-1));
    renameField(valueAt(draft, use.path.slice(0, -1)), old, replaced(old, use));
  }
}

export function renameNamed(draft: Project, scope: Path, from: string, to: string): void {
  replaceUses(draft, usesOf(draft, scope, from), to);
  renameField(valueAt(draft, scope), from, to);
}

/** Its settings go with it. Nodes and formulas that use it stay, and show up as problems. */
export function deleteNamed(draft: Project, scope: Path, name: string): void {
  const settings = usesOf(draft, scope, name).filter(({ isSetting }) => isSetting);
  for (const path of [...settings.map((use) => use.path), [...scope, name]]) {
    setAt(draft, path, undefined);
    dropIfEmpty(draft, path.slice(0, -1));
  }
  dropOrphanedNumbers(draft);
}

function dropIfEmpty(draft: Project, path: Path): void {
  const isOwnSetting = typeof path.at(-1) === 'string';
  if (isOwnSetting && Object.keys(valueAt(draft, path) ?? {}).length === 0)
    setAt(draft, path, undefined);
}

/** The names that something declared in a scope must differ from. */
export function namesTaken(project: Project, scope: Path): string[] {
  const namesIn = (map: unknown): string[] => Object.keys(map ?? {});
  const own = namesIn(valueAt(project, scope));
  // A tree's parameter would hide a key of the same name, and so change what its formulas mean.
  if (scope.length === 1 && scope[0] === 'blackboard')
    return [
      ...own,
      ...CLOCK_NAMES,
      ...Object.values(project.trees ?? {}).flatMap(({ params }) => namesIn(params)),
    ];
  return scope.length === 3 && scope[0] === 'trees'
    ? [...own, ...CLOCK_NAMES, ...namesIn(project.blackboard)]
    : own;
}
