import type { Problem } from '../../runtime/brain/format/problems.js';
import { ConflictWording } from '../conflicts/wording.js';
import type { Project } from '../format/project.js';

/** An error for each, so that no game gets one side by default. */
export function checkConflicts(project: Project): Problem[] {
  if (!project.conflicts?.length) return [];
  const wording = new ConflictWording(project);
  return project.conflicts.map((conflict, index) => ({
    severity: 'error',
    message: `A merge conflict waits in the Conflicts panel of the editor. ${wording.message(conflict)}`,
    path: ['conflicts', index],
  }));
}
