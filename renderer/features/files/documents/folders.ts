/** On the site, a project reaches other files only within a folder that the designer has chosen. */
import { FileJson } from 'lucide-react';
import type { Project } from '../../../../schemas/format/project.js';
import { isOnDisk, type FileName } from '../../../../schemas/host/host.js';
import { isInFolder } from '../../../../schemas/host/site.js';
import { mapsOf } from '../../../../schemas/levels/map-paths.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { attempt } from '../../../core/files/attempt.js';
import { askForFolder } from '../../../core/files/folder.js';
import { pick, tell } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';

function needOf(project: Project): string | undefined {
  if (project.include?.length) return 'libraries';
  if (mapsOf(project).length > 0) return 'maps';
  return project.export?.onSave ? 'exported files' : undefined;
}

/** For a project that is being opened. It opens without its folder too. */
export async function inItsFolder(
  { host }: Workbench,
  project: Project,
  file: FileName,
): Promise<FileName> {
  const need = needOf(project);
  if (!need || !isOnDisk(file) || isInFolder(file as FileName)) return file;
  const why = `This project's ${need} are found from its folder`;
  return { ...file, path: (await askForFolder(host, file, why)) ?? file.path };
}

export async function browseFolder(
  { host }: Workbench,
  open: (path: string) => Promise<void>,
): Promise<void> {
  const found = await attempt('The folder was not opened', () => host.folders!.browse());
  if (!found) return;
  if (found.length === 0)
    return tell('That folder has no project', 'Start one, and save it there.');
  if (found.length === 1) return open(found[0]!.path);
  const items = found
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, path }) => ({ title: name, icon: FileJson, run: () => void open(path) }));
  pick({
    title: 'Open a project',
    placeholder: 'Choose a project of this folder',
    items: (query) => bestMatches(items, query),
  });
}
