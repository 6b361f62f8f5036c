import { current, isDraft } from 'immer';
import type { Project } from '../../../schemas/format/project.js';

/** The project as it now is, for reading. Walking a whole draft is slow. */
export function plainOf(project: Project): Project {
  return isDraft(project) ? (current(project as object) as Project) : project;
}
