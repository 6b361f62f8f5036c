/** Edits to what a project declares by name: keys, actions, trees, parameters and the like. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt, startsWith, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { BUILT_IN_NAMES } from '../../../schemas/names/table.js';
import { usesOf } from '../../../schemas/names/uses.js';
import { FOLDERS } from './folders.js';
import { dropOrphanedNumbers } from './variants.js';

/** Its settings go with it. Nodes and formulas that use it stay, and show up as problems. */
export function deleteNamed(draft: Project, scope: Path, name: string): void {
  const settings = usesOf(draft, scope, name).filter(({ isSetting }) => isSetting);
  for (const path of [...settings.map((use) => use.path), [...scope, name]]) {
    setAt(draft, path, undefined);
    dropIfEmpty(draft, path.slice(0, -1));
    if (startsWith(path, FOLDERS)) [FOLDERS, ['editor']].forEach((at) => dropIfEmpty(draft, at));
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
  // A parameter would hide a key of the same name, and so change what its formulas mean.
  if (scope.length === 1 && scope[0] === 'blackboard')
    return [
      ...own,
      ...BUILT_IN_NAMES,
      ...[project.trees, project.decisions]
        .flatMap((section) => Object.values(section ?? {}))
        .flatMap(({ params }) => namesIn(params)),
    ];
  return scope.length === 3 && (scope[0] === 'trees' || scope[0] === 'decisions')
    ? [...own, ...BUILT_IN_NAMES, ...namesIn(project.blackboard)]
    : own;
}
