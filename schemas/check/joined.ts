/** The problems of a project together with its libraries. */
import type { Path } from '../../runtime/brain/format/problems.js';
import { warning, type Finding } from '../../runtime/design-time/analysis/lint/warning.js';
import { valueAt } from '../format/paths.js';
import type { Joined } from '../libraries/joined.js';
import { partAt, SHARED_NOUNS, type SharedSection } from '../libraries/parts.js';
import type { SourceProblem } from '../libraries/source-files.js';
import { findUses } from '../names/uses.js';
import { checkConflicts } from './conflicts.js';
import { checkBrain, checkProject, compileProject } from './project.js';

/** Without `file`, its path is one in the joined project. */
export interface JoinedFinding
  extends Finding, Partial<Pick<SourceProblem, 'file' | 'unread' | 'clashesWith'>> {
  /** What a library uses and would not have in another project. */
  lacking?: { library: string; part: Path };
}

/** The joined project has only its own file's. */
function conflictsOfLibraries({ libraries }: Joined): JoinedFinding[] {
  return libraries.flatMap(({ path, project }) =>
    checkConflicts(project).map((problem) => ({ ...problem, file: path })),
  );
}

/** While a library is missing, its names are too, and no other problem can be told from those. */
function afterJoining(joined: Joined, check: () => JoinedFinding[]): JoinedFinding[] {
  const { problems } = joined;
  if (problems.some(({ unread }) => unread !== undefined)) return problems;
  // In a clash a library is given the other file's thing, and is not to blame for what follows.
  const isClashing = problems.some(({ clashesWith }) => clashesWith !== undefined);
  const found = check().filter(({ path }) => !isClashing || joined.homesOf(path)[0] === joined.own);
  return [...problems, ...conflictsOfLibraries(joined), ...found];
}

export function checkLibrariesStandAlone(joined: Joined): JoinedFinding[] {
  if (joined.libraries.length === 0 || joined.problems.length > 0) return [];
  const found = new Map<string, JoinedFinding>();
  for (const use of findUses(joined.project)) {
    const part = use.scope.length === 1 ? partAt([...use.scope, use.name]) : undefined;
    if (!part || valueAt(joined.project, part) === undefined) continue;
    const homes = joined.homesOf(part);
    for (const user of joined.homesOf(use.path)) {
      const key = JSON.stringify([user.path, part]);
      if (found.has(key) || homes.some(({ path }) => joined.reaches(user.path, path))) continue;
      const thing = `${SHARED_NOUNS[part[0] as SharedSection]} "${use.name}"`;
      const message = `${user.name} uses the ${thing} of ${homes[0]!.name}, which it does not include. Other projects will lack it.`;
      found.set(key, { ...warning(message, use.path), lacking: { library: user.path, part } });
    }
  }
  return [...found.values()];
}

/** The errors that keep it from being exported. */
export function checkJoinedBrain(joined: Joined): JoinedFinding[] {
  return afterJoining(joined, () => checkBrain(joined.project));
}

/** Every problem. The editor and `validate` both list these. */
export function checkJoined(joined: Joined): JoinedFinding[] {
  // What a library offers is not spare because one project leaves it unused.
  const isOwn = (path: Path): boolean => joined.homesOf(path).every((file) => file === joined.own);
  return afterJoining(joined, () => [
    ...checkProject(joined.project, compileProject(joined.project), isOwn),
    ...checkLibrariesStandAlone(joined),
  ]);
}
