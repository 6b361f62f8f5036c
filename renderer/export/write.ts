import { checkBrain } from '../../schemas/check.js';
import { exportedFiles } from '../../schemas/export-files.js';
import type { ExportSettings } from '../../schemas/format/export.js';
import type { Project } from '../../schemas/format/project.js';
import type { FileName } from '../../schemas/host/host.js';
import { derivedFrom } from '../document/derived.js';
import { describePlace } from '../problems/places.js';
import { attempt } from '../shell/attempt.js';
import { BROWSER_PATH } from '../shell/host/browser.js';
import { host } from '../shell/host/index.js';
import { tell } from '../ui/dialogs.js';
import { notify } from '../ui/notices.js';

/** A project that has not been saved, or that a browser holds alone, has no folder to export from. */
export function hasFolder(file: FileName | undefined): file is FileName {
  return file !== undefined && !file.path.startsWith(BROWSER_PATH);
}

/** Says so if a game could not load the brain. */
export async function isLoadable(project: Project, title: string): Promise<boolean> {
  const derived = derivedFrom(project);
  const details = checkBrain(project, derived.program).map(
    ({ path, message }) => `${describePlace(path, derived).title}: ${message}`,
  );
  if (details.length > 0)
    await tell(title, 'A game could not load it until these are mended.', details);
  return details.length === 0;
}

/** Gives the names of the files written. */
export async function writeExport(
  project: Project,
  settings: ExportSettings,
  file: FileName | undefined,
): Promise<string[]> {
  const files = exportedFiles(project, settings);
  if (hasFolder(file)) {
    await host.writeExports({ project: file.path, files });
    return files.map(({ path }) => path);
  }
  const names: string[] = [];
  for (const { kind, text, path } of files) {
    const saved = await host.saveFile({ kind, text, suggestedName: path });
    if (!saved) break;
    names.push(saved.name);
  }
  return names;
}

export async function exportOnSave(project: Project, file: FileName): Promise<void> {
  const title = `${file.name} was saved, but not exported`;
  if (!hasFolder(file) || !(await isLoadable(project, title))) return;
  const names = await attempt(title, () => writeExport(project, project.export ?? {}, file));
  if (names?.length) notify(`Saved ${file.name}, and exported ${names.join(', ')}`);
}
