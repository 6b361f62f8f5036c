import { omit } from 'remeda';
import { describeProtoName } from '../../../../schemas/files/proto-name.js';
import { readProject } from '../../../../schemas/files/read.js';
import { isRecordingText } from '../../../../schemas/files/recording.js';
import { isSwitchpointText } from '../../../../schemas/files/sniff.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { ImportFile } from '../../../../schemas/host/host.js';
import type { DocumentSource } from '../../../core/document/document.js';
import { hasProject } from '../../../core/editor/command.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { attempt } from '../../../core/files/attempt.js';
import { withLibraries } from '../../../core/files/libraries.js';
import { useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { applySheet } from '../../tuning/index.js';
import { inItsFolder } from './folders.js';
import { showImport } from './import.js';
import { showRecording } from './recordings.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

export async function startProject(
  workbench: Workbench,
  project: Project,
  origin: DocumentSource['origin'] = 'new',
): Promise<void> {
  if (await mayLeave(workbench)) showProject(workbench, { project, origin });
}

/** Of the Switchpoint files that were chosen together, the one that none of the others names. */
function projectAmong(files: ImportFile[]): ImportFile | undefined {
  const ours = files.filter(({ text, isFound }) => !isFound && isSwitchpointText(text));
  const isNamed = (file: ImportFile): boolean =>
    ours.some((other) => other !== file && other.text.includes(file.name));
  return ours.find((file) => !isNamed(file)) ?? ours[0];
}

/** A file that cannot be read leaves the open project as it was. */
async function open(
  workbench: Workbench,
  load: () => Promise<(ImportFile | null)[]>,
  isImport = false,
): Promise<void> {
  // Asking first means that a file which is saved and then opened again is read as saved.
  if (!(await mayLeave(workbench))) return;
  const files = ((await attempt('The file was not opened', load)) ?? []).filter(
    (each) => each !== null,
  );
  if (files.length === 0) return;
  const opened =
    projectAmong(files) ?? (!isImport && /\.json$/i.test(files[0]!.name) ? files[0] : undefined);
  if (!opened) {
    await attempt('The file was not imported', () => showImport(workbench, files));
    return;
  }
  const { text, ...picked } = omit(opened, ['realPath']);
  if (isRecordingText(text)) return showRecording(workbench, opened, false);
  const { project, problems, hasComments, hasMarkers, protoName } = readProject(text);
  if (!project) return refuseFile(picked.name, problems);
  const file = await inItsFolder(workbench, project, picked);
  showProject(
    workbench,
    await withLibraries(workbench.host, { project, file, isUnsaved: hasMarkers }),
  );
  if (hasComments) notify(`The comments in ${file.name} are shown and saved as notes.`);
  if (hasMarkers)
    notify(`${file.name} holds git's conflict markers. Save to keep this merge of both sides.`);
  if (protoName) notify(describeProtoName(protoName));
}

export const openFile = (workbench: Workbench, path?: string): Promise<void> =>
  open(workbench, async () => [await workbench.host.openFile({ path })]);
export const openInitialFile = (workbench: Workbench): Promise<void> =>
  open(workbench, async () => [await workbench.host.initialFile()]);
export const importFiles = (workbench: Workbench, isFolder: boolean): Promise<void> =>
  open(workbench, () => workbench.host.pickImport({ isFolder }), true);

/** It listens before the canvas and the JSON view, which take drops of their own. */
export function openDroppedFiles(workbench: Workbench): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    if (event.type !== 'drop' || useDialog.getState().open) return;
    const { editor, host } = workbench;
    const read = host.takeDropped(event);
    if (files.length === 1 && /\.[ct]sv$/i.test(files[0]!.name) && hasProject(editor))
      void applySheet(editor, async () => (await read())[0] ?? null);
    else if (files.some(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name)))
      notify('That is a level. Choose Import a level in the Scene menu.');
    else void open(workbench, read, true);
  };
  // A drop just after the pointer meets another element is lost unless its dragenter was taken.
  for (const type of ['dragenter', 'dragover', 'drop'] as const)
    window.addEventListener(type, onDrag, { capture: true });
}
