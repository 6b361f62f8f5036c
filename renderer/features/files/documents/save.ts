/** Saving, with the questions and messages that go with it. */
import { produce } from 'immer';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { isOnDisk, type FileName, type SavedFile } from '../../../../schemas/host/host.js';
import { takeTypedText } from '../../../core/commands/typed-text.js';
import { hasBrokenText, useBrokenText } from '../../../core/document/broken-text.js';
import {
  currentProject,
  isUnsaved,
  markSaved,
  replaceProject,
  useDocument,
} from '../../../core/document/document.js';
import { attempt } from '../../../core/files/attempt.js';
import { baseName, describeInText, documentName } from '../../../core/files/names.js';
import { host } from '../../../shell/host/index.js';
import { ask } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { forgetDraft, hasLooseText } from './drafts.js';
import { exportOnSave } from './write-export.js';

/** Broken text is not part of the project, so whatever is written would silently lack it. */
export async function mayLeaveOutBrokenText(isLeaving = false): Promise<boolean> {
  const { problems } = useBrokenText.getState();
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

async function saveAnew(edited: Project, old: FileName | undefined): Promise<Written | null> {
  const project = isOnDisk(old) ? withoutExportOnSave(edited) : edited;
  const file = await host.saveFile({
    kind: 'project',
    text: writeProject(project),
    suggestedName: `${baseName()}.switchpoint.json`,
  });
  return file && { project, file };
}

async function saveOver(
  project: Project,
  old: Required<FileName>,
  isTheirs = false,
): Promise<Written | null> {
  const text = writeProject(project);
  const file = await host.saveProject({ path: old.path, revision: old.revision, text, isTheirs });
  if (file) return { project, file };
  const revision = (await host.revisionOnDisk(old.path)) ?? old.revision;
  const answer = await ask({
    title: `${old.name} has changed on disk`,
    message:
      'Saving over it would undo what someone else did. If you do, their version is kept as a backup.',
    buttons: { cancel: 'Cancel', copy: 'Save mine as…', replace: 'Replace theirs' },
  });
  if (answer === 'replace') return saveOver(project, { ...old, revision }, true);
  return answer === 'copy' ? saveAnew(project, old) : null;
}

/** The designer may have gone on editing while it was written. */
async function takeAsSaved(edited: Project, { project, file }: Written): Promise<void> {
  if (project !== edited)
    replaceProject(edited === currentProject() ? project : withoutExportOnSave(currentProject()));
  // First, since a window with nothing unsaved may be closed at once.
  if (project === currentProject() && !hasLooseText()) await forgetDraft();
  markSaved(project, { path: file.path, name: file.name, revision: file.revision });
}

function describeSave(edited: Project, { project, file }: Written, old?: FileName): string {
  const leftOut = [
    project !== edited && 'export on every save',
    hasBrokenText() && 'the JSON text that has errors',
    useDocument.getState().typed && 'what is still in the field',
  ].filter(Boolean);
  const without = leftOut.length > 0 ? `, without ${leftOut.join(' or ')}` : '';
  if (isOnDisk(file)) return `Saved ${file.name}${without}`;
  return isOnDisk(old)
    ? `Downloaded a copy${without}. Save still writes to ${old.name}.`
    : `Downloaded ${file.name}${without}`;
}

let saving: Promise<unknown> | undefined;

export function isSaving(): boolean {
  return saving !== undefined;
}

async function write(isAnew: boolean): Promise<boolean> {
  // A second save must know of the first, or it would take it for someone else's change.
  while (saving) await saving;
  const [edited, { file: old, opening }] = [currentProject(), useDocument.getState()];
  const attempting = attempt('The project was not saved', async () => {
    const written = await (!isAnew && isOnDisk(old)
      ? saveOver(edited, old)
      : saveAnew(edited, old));
    // A download cannot be reached again, so it never takes the place of a file that can.
    const isOnlyCopy = isOnDisk(old) && !isOnDisk(written?.file);
    if (written && !isOnlyCopy && opening === useDocument.getState().opening)
      await takeAsSaved(edited, written);
    return written;
  });
  const written = await (saving = attempting.finally(() => (saving = undefined)));
  if (!written) return false;
  const { project, file } = written;
  notify(describeSave(edited, written, old));
  if (project.export?.onSave) await exportOnSave(project, file);
  if (file.backupTrouble) notify(`Saved ${file.name}, but kept no backup. ${file.backupTrouble}`);
  return true;
}

export async function save(): Promise<void> {
  if (await mayLeaveOutBrokenText()) await write(false);
}

/** Saves to the open file without a word or an export. If it cannot, the project stays unsaved. */
export async function saveQuietly(): Promise<boolean> {
  while (saving) await saving;
  const [project, { file: old, opening }] = [currentProject(), useDocument.getState()];
  if (!isOnDisk(old)) return false;
  const attempting = host
    .saveProject({ path: old.path, revision: old.revision, text: writeProject(project) })
    .catch(() => null)
    .then(async (file) => {
      if (file && opening === useDocument.getState().opening)
        await takeAsSaved(project, { project, file });
      return file !== null;
    });
  return (saving = attempting.finally(() => (saving = undefined)));
}

export async function saveAs(): Promise<void> {
  if (await mayLeaveOutBrokenText()) await write(true);
}

/** Offers to save any changes, and says whether the open project may now be left. */
export async function mayLeave(): Promise<boolean> {
  takeTypedText();
  if (!(await mayLeaveOutBrokenText(true))) return false;
  const state = useDocument.getState();
  const answer =
    isUnsaved(state) || state.typed
      ? await host.askAboutUnsaved({ name: documentName(state) })
      : 'discard';
  return answer === 'save' ? write(false) : answer === 'discard';
}
