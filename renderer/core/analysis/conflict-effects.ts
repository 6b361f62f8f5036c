/** What each side of a conflict does to the crossovers. */
import { crossoverChanges } from '../../../schemas/diff/crossovers.js';
import { SIDES, type Conflict, type Side } from '../../../schemas/format/conflicts.js';
import type { Project } from '../../../schemas/format/project.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import type { SourceFile } from '../../../schemas/libraries/source-files.js';
import { withSide } from '../../../schemas/merge/settle.js';
import { TITLES } from '../wording/titles.js';

const SCORED_BY = ['decisions', 'curves', 'blackboard', 'variants'];

export function mayMoveCrossovers({ differences }: Conflict): boolean {
  return differences.some(
    ({ at, in: what }) => what !== 'name' && (SCORED_BY.includes(at[0]!) || at[2] === 'disabled'),
  );
}

/** Against the earlier value or, where that is not known, against the other side. */
export function conflictEffects(
  files: SourceFile[],
  wanted: [file: string, index: number][],
): Record<Side, string[]>[] {
  const joined = new Joined(files);
  return wanted.map(([path, index]) => {
    const { project } = joined.files.get(path)!;
    const conflict = project.conflicts![index]!;
    if (!mayMoveCrossovers(conflict)) return { ours: [], theirs: [] };
    const versionOf = (side: Side | 'base'): Project =>
      joined.withProjects([[path, withSide(project, [conflict], side).project]]).project;
    const [ours, theirs] = SIDES.map(versionOf) as [Project, Project];
    const base = conflict.why === 'unknown' ? undefined : versionOf('base');
    const moves = (before: Project, after: Project): string[] =>
      crossoverChanges(before, after, TITLES).map(({ text }) => text);
    return { ours: moves(base ?? theirs, ours), theirs: moves(base ?? ours, theirs) };
  });
}
