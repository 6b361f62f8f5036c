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

function saveAnew(text: string): Promise<FileName | null> {
  return host.saveFile({ kind: 'project', text, suggestedName: `${baseName()}.switchpoint.json` });
}

async function saveOver(file: Required<FileName>, text: string): Promise<FileName | null> {
  const saved = await host.saveProject({ path: file.path, revision: file.revision, text });
  if (saved) return saved;
  const revision = (await host.revisionOnDisk(file.path)) ?? file.revision;
  const answer = await ask({
    title: `${file.name} has changed on disk`,
    message:
      'Saving over it would undo what someone else did. If you do, their version is kept as a backup.',
    buttons: { cancel: 'Cancel', copy: 'Save mine as…', replace: 'Replace theirs' },
  });
  if (answer === 'replace') return saveOver({ ...file, revision }, text);
  return answer === 'copy' ? saveAnew(text) : null;
}

let saving: Promise<unknown> | undefined;

export function isSaving(): boolean {
  return saving !== undefined;
}

async function write(isAnew: boolean): Promise<boolean> {
  // A second save must know of the first, or it would take it for someone else's change.
  while (saving) await saving;
  const [edited, { file: old, opening }] = [currentProject(), useDocument.getState()];
  // A copy is often an experiment, which must not replace the original's brain.
  const stopsExporting = isAnew && isOnDisk(old) && edited.export?.onSave === true;
  const project = stopsExporting
    ? produce(edited, (draft: Project) => {
        delete draft.export!.onSave;
      })
    : edited;
  const attempting = attempt('The project was not saved', async () => {
    if (!(await mayDropComments())) return null;
    const text = writeProject(project);
    const saved = await (!isAnew && isOnDisk(old) ? saveOver(old, text) : saveAnew(text));
    if (!saved || opening !== useDocument.getState().opening) return saved;
    if (edited === currentProject()) replaceProject(project);
    // First, since a window with nothing unsaved closes without asking the page.
    if (project === currentProject()) await forgetDraft();
    markSaved(project, saved);
    return saved;
  });
  const file = await (saving = attempting.finally(() => (saving = undefined)));
  if (!file) return false;
  notify(`Saved ${file.name}${stopsExporting ? ', without export on every save' : ''}`);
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
