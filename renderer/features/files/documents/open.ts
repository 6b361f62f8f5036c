import { readProject } from '../../../../schemas/files/read.js';
import { isRecordingText } from '../../../../schemas/files/recording.js';
import { isSwitchpointText } from '../../../../schemas/files/sniff.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { OpenedFile } from '../../../../schemas/host/host.js';
import { attempt } from '../../../core/files/attempt.js';
import { host, readDropped } from '../../../shell/host/index.js';
import { useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { chiefOf, showImport } from './import.js';
import { showRecording } from './recordings.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

export async function startProject(project: Project): Promise<void> {
  if (await mayLeave()) showProject(project, undefined);
}

/** A file that cannot be read leaves the open project as it was. */
async function open(load: () => Promise<(OpenedFile | null)[]>, isImport = false): Promise<void> {
  // Asking first means that a file which is saved and then opened again is read as saved.
  if (!(await mayLeave())) return;
  const files = ((await attempt('The file was not opened', load)) ?? []).filter(
    (each) => each !== null,
  );
  const opened = chiefOf(files);
  if (!opened) return;
  if (!isSwitchpointText(opened.text) && (isImport || !/\.json$/i.test(opened.name))) {
    await attempt('The file was not imported', () => showImport(opened, files));
    return;
  }
  const { text, ...file } = opened;
  if (isRecordingText(text)) return showRecording(opened, false);
  const { project, problems, hasComments } = readProject(text);
  if (!project) return refuseFile(file.name, problems);
  showProject(project, file);
  if (hasComments) notify(`The comments in ${file.name} are shown and saved as notes.`);
}

export const openFile = (path?: string): Promise<void> =>
  open(async () => [await host.openFile({ path })]);
export const openInitialFile = (): Promise<void> => open(async () => [await host.initialFile()]);
export const importFile = (): Promise<void> => open(() => host.pickImport(), true);

/** Called once, as the editor starts. It listens before the canvas and the JSON view, which take drops of their own. */
export function openDroppedFiles(): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    if (event.type === 'drop' && !useDialog.getState().open)
      void open(() => Promise.all(files.map(readDropped)), true);
  };
  for (const type of ['dragover', 'drop'] as const)
    window.addEventListener(type, onDrag, { capture: true });
}
