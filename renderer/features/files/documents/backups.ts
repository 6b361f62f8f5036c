/** Going back to a version that was saved or replaced. */
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { OWN, type SourceFile } from '../../../../schemas/libraries/source-files.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { findLibraries } from '../../../core/files/libraries.js';
import { describeTime, nameOfFile } from '../../../core/files/names.js';
import { pick } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { notify } from '../../../ui/notices.js';
import { isFromNewerVersion, refuseFile, showBrokenText } from './show.js';

async function restoreBackup(editor: Editor, file: SourceFile, time: number): Promise<void> {
  const { document, host } = editor;
  const text = await attempt('The backup was not opened', () =>
    host.readBackup({ path: document.onDisk(file).path, time }),
  );
  if (text === null) return;
  const { project, problems } = readProject(text);
  if (!project) {
    if (isFromNewerVersion(problems) || document.hasBrokenText)
      return refuseFile('The backup', problems);
    showBrokenText(editor, text, document.joined.files.get(file.path)!.project, file.path);
    return notify('This backup has errors. Mend them here to go back to it.');
  }
  const change: [string, Project][] = [[file.path, { ...project, format: PROJECT_FORMAT }]];
  await findLibraries(editor, document.joined.withProjects(change));
  document.replaceFiles(document.joined.withProjects(change));
  const which = file.path === OWN ? '' : ` of ${file.name}`;
  notify(`This is the backup${which}. Save to keep it, or undo.`);
}

/** Comparing takes time, so older backups are listed by their time alone. */
const MOST_COMPARED = 10;

/** Should the comparing fail, the backups are still listed. */
function summariesOf(editor: Editor, { path }: SourceFile, texts: string[]): Promise<string[]> {
  const { joined } = editor.document;
  const root = joined.reaches(OWN, path) ? OWN : path;
  return new Promise((resolve) =>
    runJob(editor, 'backups', [{ files: [...joined.files.values()], root, path }, texts], (reply) =>
      resolve('value' in reply ? reply.value : []),
    ),
  );
}

async function chooseBackupOf(editor: Editor, file: SourceFile): Promise<void> {
  const { path, name } = editor.document.onDisk(file);
  const times = await attempt('The backups were not found', () => editor.host.listBackups(path));
  if (!times) return;
  const texts = await Promise.all(
    times
      .slice(0, MOST_COMPARED)
      .map((time) => editor.host.readBackup({ path, time }).catch(() => '')),
  );
  const summaries = await summariesOf(editor, file, texts);
  if (editor.signal.aborted) return;
  const now = writeProject(file.project);
  const items = times
    .map((time, index) => ({
      title: describeTime(time),
      detail: summaries[index],
      run: () => void restoreBackup(editor, file, time),
    }))
    .filter((_, index) => texts[index]?.replaceAll('\r\n', '\n') !== now);
  if (items.length === 0) return notify(`${name} has no other version yet. Each save keeps one.`);
  pick({
    title: `Backups of ${name}`,
    placeholder: `Choose a backup of ${name}. Undo brings you back.`,
    items: (query) => bestMatches(items, query),
  });
}

export async function chooseBackup(editor: Editor): Promise<void> {
  const { joined } = editor.document;
  if (joined.files.size === 1) return chooseBackupOf(editor, joined.own);
  const items = [...joined.files.values()].map((file) => ({
    title: nameOfFile(editor, file),
    detail:
      file === joined.own ? 'This project' : joined.reaches(OWN, file.path) ? 'Library' : undefined,
    run: () => void chooseBackupOf(editor, file),
  }));
  pick({
    title: 'Backups',
    placeholder: 'Each file has its own backups. Choose a file.',
    items: (query) => bestMatches(items, query),
  });
}
