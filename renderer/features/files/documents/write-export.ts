import { checkJoinedBrain } from '../../../../schemas/check/joined.js';
import { exportedFiles } from '../../../../schemas/export/files.js';
import type { ExportSettings } from '../../../../schemas/format/export.js';
import type { Project } from '../../../../schemas/format/project.js';
import { isOnDisk, type FileName } from '../../../../schemas/host/host.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { describePlace } from '../../../core/navigation/places.js';
import { ask, tell } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';

/** Tells the designer if a game could not load the brain. */
export async function isLoadable(
  editor: Editor,
  project: Project,
  title: string,
): Promise<boolean> {
  const derived = editor.document.derivedOf(project);
  const details = checkJoinedBrain(derived.joined, derived.program).map(
    ({ path, message }) => `${describePlace(path, derived).title}: ${message}`,
  );
  if (details.length > 0)
    await tell(title, 'A game could not load it until these are mended.', details);
  return details.length === 0;
}

/** One of the files is another project's export, and nothing was written. */
export class ExportConflict extends Error {}

/** Returns the names of the files written. */
export async function writeExport(
  editor: Editor,
  project: Project,
  settings: ExportSettings,
  file: FileName | undefined,
  mayReplace = false,
): Promise<string[]> {
  const files = exportedFiles(project, settings);
  if (isOnDisk(file)) {
    const refusal = await editor.host.writeExports({ project: file.path, files, mayReplace });
    if (refusal) throw new ExportConflict(refusal.conflict);
    return files.map(({ path }) => path);
  }
  const names: string[] = [];
  for (const { kind, text, path } of files) {
    const saved = await editor.host.saveFile({ kind, text, suggestedName: path });
    if (!saved) break;
    names.push(saved.name);
  }
  return names;
}

export async function exportOnSave(
  editor: Editor,
  project: Project,
  file: FileName,
): Promise<void> {
  const title = `${file.name} was saved, but not exported`;
  if (!isOnDisk(file) || !(await isLoadable(editor, project, title))) return;
  const write = (mayReplace: boolean): Promise<string[]> =>
    writeExport(editor, project, project.export ?? {}, file, mayReplace);
  const names = await attempt(title, () =>
    write(false).catch(async (error: unknown) => {
      if (!(error instanceof ExportConflict)) throw error;
      const answer = await ask({
        title,
        message: `${error.message} To keep it, choose another name under Export.`,
        buttons: { keep: 'Keep it', replace: 'Replace it' },
        dangerous: 'replace',
      });
      return answer === 'replace' ? write(true) : null;
    }),
  );
  if (names?.length) notify(`Saved ${file.name}, and exported ${names.join(', ')}`);
}
