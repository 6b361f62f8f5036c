import { diffProjects } from '../../../schemas/diff/index.js';
import { readProject } from '../../../schemas/files/read.js';
import type { Project } from '../../../schemas/format/project.js';
import { inShownUnits } from '../units/shown-units.js';

/** What going back to a backup's text would change, in one line. */
export function summarizeBackup(now: Project, text: string): string {
  const { project } = readProject(text);
  if (!project) return 'Cannot be read';
  const [first, ...rest] = diffProjects(now, project, inShownUnits);
  if (!first) return 'The same brain as now';
  // The count leads, since a long line loses its end.
  return rest.length > 0 ? `${rest.length + 1} changes · ${first.text}` : first.text;
}
