/** Saving, with the questions and messages that go with it. */
import { produce } from 'immer';
import type { Project } from '../../schemas/format/project.js';
import { isOnDisk, type FileName } from '../../schemas/host/host.js';
import { writeProject } from '../../schemas/write.js';
import {
  currentProject,
  isUnsaved,
  markSaved,
  replaceProject,
  useDocument,
} from '../document/store.js';
import { exportOnSave } from '../export/write.js';
import { useBrokenText } from '../json/broken-text.js';
import { host } from '../shell/host/index.js';
import { ask } from '../ui/dialogs.js';
import { notify } from '../ui/notices.js';
import { attempt } from './attempt.js';
import { forgetDraft } from './drafts.js';
import { baseName, describeInText, documentName } from './names.js';

/** Broken text is not part of the project, so whatever is written would silently lack it. */
export async function mayLeaveOutBrokenText(): Promise<boolean> {
  const { problems } = useBrokenText.getState();
  if (problems.length === 0) return true;
  const answer = await ask({
    title: 'The JSON text has errors',
    message: 'What you typed since it was last valid is not part of the project.',
    details: problems.map(describeInText),
    buttons: { back: 'Go back', on: 'Go on without it' },
  });
  return answer === 'on';
}

async function mayDropComments(): Promise<boolean> {
  if (!useDocument.getState().hasComments) return true;
  const answer = await ask({
    title: 'Saving drops the comments',
    message:
      'The JSON has comments, which a project does not keep. A Note field in the inspector does.',
    buttons: { cancel: 'Cancel', save: 'Save without them' },
  });
  return answer === 'save';
}

/** What went into a file, which for a copy may differ from what was edited. */
interface Written {
  project: Project;
  file: FileName;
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

async function saveOver(project: Project, old: Required<FileName>): Promise<Written | null> {
  const text = writeProject(project);
  const file = await host.saveProject({ path: old.path, revision: old.revision, text });
  if (file) return { project, file };
  const revision = (await host.revisionOnDisk(old.path)) ?? old.revision;
  const answer = await ask({
    title: `${old.name} has changed on disk`,
    message:
      'Saving over it would undo what someone else did. If you do, their version is kept as a backup.',
    buttons: { cancel: 'Cancel', copy: 'Save mine as…', replace: 'Replace theirs' },
  });
  if (answer === 'replace') return saveOver(project, { ...old, revision });
  return answer === 'copy' ? saveAnew(project, old) : null;
}

/** The designer may have gone on editing while it was written. */
async function takeAsSaved(edited: Project, { project, file }: Written): Promise<void> {
  if (edited === currentProject()) replaceProject(project);
  // First, since a browser's tab with nothing unsaved closes without asking the page.
  if (project === currentProject()) await forgetDraft();
  markSaved(project, file);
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
    if (!(await mayDropComments())) return null;
    const written = await (!isAnew && isOnDisk(old)
      ? saveOver(edited, old)
      : saveAnew(edited, old));
    if (written && opening === useDocument.getState().opening) await takeAsSaved(edited, written);
    return written;
  });
  const written = await (saving = attempting.finally(() => (saving = undefined)));
  if (!written) return false;
  const { project, file } = written;
  notify(`Saved ${file.name}${project === edited ? '' : ', without export on every save'}`);
  if (project.export?.onSave) await exportOnSave(project, file);
  return true;
}

export async function save(): Promise<void> {
  if (await mayLeaveOutBrokenText()) await write(false);
}

export async function saveAs(): Promise<void> {
  if (await mayLeaveOutBrokenText()) await write(true);
}

/** Offers to save any changes, and says whether the open project may now be left. */
export async function mayLeave(): Promise<boolean> {
  if (!(await mayLeaveOutBrokenText())) return false;
  const state = useDocument.getState();
  const answer = isUnsaved(state)
    ? await host.askAboutUnsaved({ name: documentName(state) })
    : 'discard';
  return answer === 'save' ? write(false) : answer === 'discard';
}
