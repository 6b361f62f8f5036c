import { invert } from 'remeda';
import { checkJoinedBrain } from '../../../../schemas/check/joined.js';
import { ENGINES, gameOf, type ExportReport } from '../../../../schemas/export/engines.js';
import { EXPORT_KINDS, exportedFiles, stubPath } from '../../../../schemas/export/files.js';
import type { ExportSettings } from '../../../../schemas/format/export.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { ExportRequest, FileName } from '../../../../schemas/host/host.js';
import { isInFolder, rootOf } from '../../../../schemas/host/site.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { derive } from '../../../core/document/derived.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { hasFolder } from '../../../core/files/folder.js';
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
  const details = checkJoinedBrain(derived.joined).map(
    ({ path, message }) => `${titleWithFile(path, derived)}: ${message}`,
  );
  if (details.length > 0)
    await tell(title, 'A game could not load it until these are mended.', details);
  return details.length === 0;
}

/** One of the files is another project's export, and nothing was written. */
export class ExportConflict extends Error {}

/** The game has some of the files at other `paths`, and nothing was written. */
export class ExportMoved extends Error {
  constructor(
    message: string,
    readonly paths: ExportSettings,
  ) {
    super(message);
  }
}

/** The site was given the game's folder by itself, and knows no way to it from the project. */
export const isApart = ({ game = '' }: ExportSettings): boolean => rootOf(game) !== undefined;

/** For a project that is in a file, or one that goes into a game. */
export async function exportThroughHost(
  editor: Editor,
  project: Project,
  settings: ExportSettings,
  file: FileName | undefined,
  options: Pick<ExportRequest, 'mayReplace' | 'isPreview'>,
): Promise<ExportReport> {
  const answer = await editor.host.writeExports({
    project: isInFolder(file) && !isApart(settings) ? file.path : undefined,
    game: gameOf(settings),
    files: exportedFiles(project, settings),
    ...options,
  });
  if (!('conflict' in answer)) return answer;
  const { conflict, moved } = answer;
  if (!moved) throw new ExportConflict(conflict);
  const fields = invert(EXPORT_KINDS);
  throw new ExportMoved(
    conflict,
    Object.fromEntries(moved.map(({ kind, path }) => [fields[kind], path])),
  );
}

interface WrittenExport {
  /** Of what was written, as a list. */
  names: string;
  report?: ExportReport;
}

function namesOf(settings: ExportSettings, { stubs, runtime }: ExportReport): string {
  const { file, typescript, csharp, gdscript, engine } = settings;
  const isInstalled = runtime?.state === 'new' || runtime?.state === 'updated';
  const names = [file, typescript, csharp, gdscript, ...stubs].filter(Boolean).join(', ');
  return isInstalled ? `${names} and the ${ENGINES[engine!].runtime}` : names;
}

/** Gives nothing if the designer cancelled it. */
export async function writeExport(
  editor: Editor,
  project: Project,
  settings: ExportSettings,
  file: FileName | undefined,
  mayReplace = false,
): Promise<WrittenExport | undefined> {
  if (isInFolder(file) || settings.game !== undefined) {
    const report = await exportThroughHost(editor, project, settings, file, { mayReplace });
    return { names: namesOf(settings, report), report };
  }
  const files = exportedFiles(project, settings).flatMap((each) =>
    each.stub === undefined
      ? each
      : [each, { ...each, path: stubPath(each.path), text: each.stub }],
  );
  const names: string[] = [];
  for (const { kind, text, path } of files) {
    const saved = await editor.host.saveFile({
      kind,
      text,
      suggestedName: path.split('/').at(-1)!,
    });
    if (!saved) break;
    names.push(saved.name);
  }
  return names.length > 0 ? { names: names.join(', ') } : undefined;
}

/** Returns the names of the files written, if any. */
export async function exportOnSave(editor: Editor, joined: Joined): Promise<string | undefined> {
  if (!(await hasFolder(editor, "Exports are written from the project's folder"))) return undefined;
  const [{ project }, { file }] = [joined, editor.document.state];
  const title = `${documentName(editor.document.state)} was saved, but not exported`;
  if (!(await isLoadable(editor, joined, title))) return undefined;
  const write = (mayReplace: boolean): Promise<WrittenExport | undefined> =>
    writeExport(editor, project, project.export ?? {}, file, mayReplace);
  const written = await attempt(title, () =>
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
  return written?.report?.runtime?.state === 'held'
    ? `${written.names}. The ${ENGINES[project.export!.engine!].runtime} was not updated: Export says why.`
    : written?.names;
}
