import { checkJoinedBrain } from '../../../../schemas/check/joined.js';
import { exportedFiles } from '../../../../schemas/export/files.js';
import type { ExportSettings } from '../../../../schemas/format/export.js';
import type { Project } from '../../../../schemas/format/project.js';
import { isOnDisk, type FileName } from '../../../../schemas/host/host.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { derive } from '../../../core/document/derived.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { documentName } from '../../../core/files/names.js';
import { titleWithFile } from '../../../core/navigation/places.js';
import { ask, tell } from '../../../ui/dialogs.js';

/** Tells the designer if a game could not load the brain. */
export async function isLoadable(editor: Editor, joined: Joined, title: string): Promise<boolean> {
  const { document } = editor;
  const derived =
    joined === document.joined
      ? document.derivedOf(joined.project)
      : derive(joined.project, joined);
  const details = checkJoinedBrain(derived.joined, derived.program).map(
    ({ path, message }) => `${titleWithFile(path, derived)}: ${message}`,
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
    if ('conflict' in refusal) throw new ExportConflict(refusal.conflict);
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

/** Returns the names of the files written, if any. */
export async function exportOnSave(editor: Editor, joined: Joined): Promise<string | undefined> {
  const [{ project }, { file }] = [joined, editor.document.state];
  const title = `${documentName(editor.document.state)} was saved, but not exported`;
  if (!(await isLoadable(editor, joined, title))) return undefined;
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
  return names?.join(', ');
}
