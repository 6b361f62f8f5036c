/** Saving, with the questions and messages that go with it. */
import { produce } from 'immer';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { isOnDisk, type FileName, type SavedFile } from '../../../../schemas/host/host.js';
import { takeTypedText } from '../../../core/commands/typed-text.js';
import type { Editor } from '../../../core/editor/editor.js';
import { perEditor } from '../../../core/editor/state.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { attempt } from '../../../core/files/attempt.js';
import { baseName, describeInText, documentName } from '../../../core/files/names.js';
import { ask } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { draftKeeper, hasLooseText } from './drafts.js';
import { exportOnSave } from './write-export.js';

/** Broken text is not part of the project, so whatever is written would silently lack it. */
export async function mayLeaveOutBrokenText(editor: Editor, isLeaving = false): Promise<boolean> {
  const { problems } = editor.document.brokenText.getState();
  if (problems.length === 0) return true;
  const answer = await ask({
    title: 'The JSON text has errors',
    message: `What you typed since it was last valid is not part of the project. ${isLeaving ? 'It will be lost if you go on.' : 'It stays in the JSON tab.'}`,
    details: problems.map(describeInText),
    buttons: { back: 'Go back', on: 'Go on without it' },
    dangerous: isLeaving ? 'on' : undefined,
  });
  return answer === 'on';
}

/** What went into a file, which for a copy may differ from what was edited. */
interface Written {
  project: Project;
  file: SavedFile;
}

/** A copy is often an experiment, which must not replace the original's brain. */
function withoutExportOnSave(project: Project): Project {
  return produce(project, (draft: Project) => {
    if (draft.export?.onSave) delete draft.export.onSave;
  });
}

async function saveAnew(
  editor: Editor,
  edited: Project,
  old: FileName | undefined,
): Promise<Written | null> {
  const project = isOnDisk(old) ? withoutExportOnSave(edited) : edited;
  const file = await editor.host.saveFile({
    kind: 'project',
    text: writeProject(project),
    suggestedName: `${baseName(editor)}.switchpoint.json`,
  });
  return file && { project, file };
}

async function saveOver(
  editor: Editor,
  project: Project,
  old: Required<FileName>,
  isTheirs = false,
): Promise<Written | null> {
  const text = writeProject(project);
  const file = await editor.host.saveProject({
    path: old.path,
    revision: old.revision,
    text,
    isTheirs,
  });
  if (file) return { project, file };
  const revision = (await editor.host.revisionOnDisk(old.path)) ?? old.revision;
  const answer = await ask({
    title: `${old.name} has changed on disk`,
    message:
      'Saving over it would undo what someone else did. If you do, their version is kept as a backup.',
    buttons: { cancel: 'Cancel', copy: 'Save mine as…', replace: 'Replace theirs' },
  });
  if (answer === 'replace') return saveOver(editor, project, { ...old, revision }, true);
  return answer === 'copy' ? saveAnew(editor, project, old) : null;
}

/** The designer may have gone on editing while it was written. */
async function takeAsSaved(
  editor: Editor,
  edited: Project,
  { project, file }: Written,
): Promise<void> {
  // Another project was opened meanwhile, and the recovery draft is now its own.
  if (editor.signal.aborted) return;
  if (project !== edited)
    editor.document.replace(
      edited === editor.project ? project : withoutExportOnSave(editor.project),
    );
  // First, since a window with nothing unsaved may be closed at once.
  if (project === editor.project && !hasLooseText(editor)) await draftKeeper(editor).forget();
  editor.document.markSaved(project, { path: file.path, name: file.name, revision: file.revision });
}

function describeSave(
  editor: Editor,
  edited: Project,
  { project, file }: Written,
  old?: FileName,
): string {
  const leftOut = [
    project !== edited && 'export on every save',
    editor.document.hasBrokenText && 'the JSON text that has errors',
    editor.document.state.typed && 'what is still in the field',
  ].filter(Boolean);
  const without = leftOut.length > 0 ? `, without ${leftOut.join(' or ')}` : '';
  if (isOnDisk(file)) return `Saved ${file.name}${without}`;
  return isOnDisk(old)
    ? `Downloaded a copy${without}. Save still writes to ${old.name}.`
    : `Downloaded ${file.name}${without}`;
}

const savesOf = perEditor((): { running?: Promise<unknown> } => ({}));

export function isSaving(editor: Editor): boolean {
  return savesOf(editor).running !== undefined;
}

/** A second save must know of the first, or it would take it for someone else's change. */
async function inTurn<T>(editor: Editor, saving: () => Promise<T>): Promise<T> {
  const saves = savesOf(editor);
  while (saves.running) await saves.running;
  return (saves.running = saving().finally(() => (saves.running = undefined)));
}

async function write(editor: Editor, isAnew: boolean): Promise<boolean> {
  const saved = await inTurn(editor, () =>
    attempt('The project was not saved', async () => {
      const [edited, old] = [editor.project, editor.document.state.file];
      const written = await (!isAnew && isOnDisk(old)
        ? saveOver(editor, edited, old)
        : saveAnew(editor, edited, old));
      // A download cannot be reached again, so it never takes the place of a file that can.
      const isOnlyCopy = isOnDisk(old) && !isOnDisk(written?.file);
      if (written && !isOnlyCopy) await takeAsSaved(editor, edited, written);
      return written && { edited, old, written };
    }),
  );
  if (!saved) return false;
  const { edited, old, written } = saved;
  const { project, file } = written;
  notify(describeSave(editor, edited, written, old));
  if (project.export?.onSave) await exportOnSave(editor, project, file);
  if (file.backupTrouble) notify(`Saved ${file.name}, but kept no backup. ${file.backupTrouble}`);
  return true;
}

export async function save(editor: Editor): Promise<void> {
  if (await mayLeaveOutBrokenText(editor)) await write(editor, false);
}

/** Saves to the open file without a word or an export. If it cannot, the project stays unsaved. */
export function saveQuietly(editor: Editor): Promise<boolean> {
  return inTurn(editor, async () => {
    const [project, old] = [editor.project, editor.document.state.file];
    if (!isOnDisk(old)) return false;
    const file = await editor.host
      .saveProject({ path: old.path, revision: old.revision, text: writeProject(project) })
      .catch(() => null);
    if (file) await takeAsSaved(editor, project, { project, file });
    return file !== null;
  });
}

export async function saveAs(editor: Editor): Promise<void> {
  if (await mayLeaveOutBrokenText(editor)) await write(editor, true);
}

/** Offers to save any changes, and returns whether the open project may now be left. */
export async function mayLeave({ editor }: Workbench): Promise<boolean> {
  takeTypedText(editor);
  if (!(await mayLeaveOutBrokenText(editor, true))) return false;
  const state = editor.document.state;
  const answer =
    editor.document.isUnsaved || state.typed
      ? await editor.host.askAboutUnsaved({ name: documentName(state) })
      : 'discard';
  return answer === 'save' ? write(editor, false) : answer === 'discard';
}
