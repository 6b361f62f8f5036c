import { diffProjects } from '../../../schemas/diff/index.js';
import { readProject } from '../../../schemas/files/read.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import type { SourceFile } from '../../../schemas/libraries/source-files.js';
import { inShownUnits } from '../units/shown-units.js';
import { TITLES } from '../wording/titles.js';

/** The file at `path`, and the project in which it is seen. */
export interface BackedUp {
  files: SourceFile[];
  root: string;
  path: string;
}

/** What going back to a backup's text would change, in one line. */
export function summarizeBackup({ files, root, path }: BackedUp, text: string): string {
  const { project } = readProject(text);
  if (!project) return 'Cannot be read';
  const now = new Joined(files, root);
  const then = now.withProjects([[path, project]]);
  const [first, ...rest] = diffProjects(now.project, then.project, inShownUnits, TITLES);
  if (!first) return 'The same brain as now';
  // The count leads, since a long line loses its end.
  return rest.length > 0 ? `${rest.length + 1} changes · ${first.text}` : first.text;
}
