import type { Project } from '../../schemas/format/project.js';
import type { OpenedFile } from '../../schemas/host/host.js';
import { readProject } from '../../schemas/read.js';
import { isRecordingText } from '../../schemas/recording.js';
import { closeDocument } from '../document/store.js';
import { clearBrokenText } from '../json/broken-text.js';
import { host } from '../shell/host/index.js';
import { attempt } from './attempt.js';
import { forgetDraft } from './drafts.js';
import { showRecording } from './recordings.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

export async function startProject(project: Project): Promise<void> {
  if (await mayLeave()) showProject(project, undefined);
}

/** A file that cannot be read leaves the open project as it was. */
async function open(load: () => Promise<OpenedFile | null>): Promise<void> {
  // Asking first means that a file which is saved and then opened again is read as saved.
  if (!(await mayLeave())) return;
  const opened = await attempt('The file was not opened', load);
  if (!opened) return;
  const { text, ...file } = opened;
  if (isRecordingText(text)) return showRecording(opened, false);
  const { project, problems, hasComments } = readProject(text);
  if (project) showProject(project, file, { hasComments });
  else await refuseFile(file.name, problems);
}

export const openFile = (path?: string): Promise<void> => open(() => host.openFile({ path }));
export const openInitialFile = (): Promise<void> => open(() => host.initialFile());

export async function closeProject(): Promise<void> {
  if (!(await mayLeave())) return;
  clearBrokenText();
  closeDocument();
}

export async function closeWindow(): Promise<void> {
  if (!(await mayLeave())) return;
  await forgetDraft();
  await host.closeWindow();
}
