/** Opening, saving and exporting, with the questions and messages that go with them. */
import { freeze } from 'immer';
import { PROJECT_FORMAT } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import { Recorder } from '../../runtime/recording/recorder.js';
import type { Project } from '../../schemas/format/project.js';
import {
  FILE_KINDS,
  type FileName,
  type OpenedFile,
  type SaveRequest,
} from '../../schemas/host/host.js';
import type { LocatedProblem } from '../../schemas/locate.js';
import { readProject } from '../../schemas/read.js';
import {
  driftOf,
  isRecordingText,
  readRecording,
  writeRecording,
} from '../../schemas/recording.js';
import { writeProject } from '../../schemas/write.js';
import {
  closeDocument,
  currentProject,
  isUnsaved,
  markSaved,
  openDocument,
  useDocument,
  type DocumentState,
} from '../document/store.js';
import { resetView } from '../document/view.js';
import { exportOnSave } from '../export/write.js';
import { clearBrokenText, useBrokenText } from '../json/broken-text.js';
import { showRun } from '../sandbox/playback.js';
import { ask, tell } from '../ui/dialogs.js';
import { notify } from '../ui/notices.js';
import { attempt } from './attempt.js';
import { showPanel } from './dock.js';
import { host } from './host/index.js';

export function documentName({ file, history }: DocumentState): string {
  return file?.name ?? history.present.name ?? 'Untitled';
}

export function baseName(): string {
  const { file, history } = useDocument.getState();
  const fromName = history.present.name?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  return file?.name.replace(/(\.switchpoint)?\.json$/i, '') || fromName || 'untitled';
}

function describeInText({ line, column, message }: LocatedProblem): string {
  return `Line ${line}, column ${column}: ${message}`;
}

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

async function write(path: string | undefined): Promise<boolean> {
  const project = currentProject();
  const request = {
    kind: 'project',
    text: writeProject(project),
    suggestedName: `${baseName()}.switchpoint.json`,
    path,
  } as const;
  const file = await attempt('The project was not saved', () => host.saveFile(request));
  if (!file) return false;
  markSaved(project, file);
  notify(`Saved ${file.name}`);
  if (project.export?.onSave) await exportOnSave(project, file);
  return true;
}

export async function save(): Promise<void> {
  if (await mayLeaveOutBrokenText()) await write(useDocument.getState().file?.path);
}

export async function saveAs(): Promise<void> {
  if (await mayLeaveOutBrokenText()) await write(undefined);
}

/** Offers to save any changes, and says whether the open project may now be left. */
async function mayLeave(): Promise<boolean> {
  if (!(await mayLeaveOutBrokenText())) return false;
  const state = useDocument.getState();
  const answer = isUnsaved(state)
    ? await host.askAboutUnsaved({ name: documentName(state) })
    : 'discard';
  return answer === 'save' ? write(state.file?.path) : answer === 'discard';
}

function show(project: Project, file: FileName | undefined): void {
  clearBrokenText();
  resetView();
  showPanel('tree');
  // A brain opens as a new project, so that saving never overwrites what a game loads.
  if (project.format === PROJECT_FORMAT) openDocument(project, file);
  else openDocument({ ...project, format: PROJECT_FORMAT }, undefined);
}

export async function startProject(project: Project): Promise<void> {
  if (await mayLeave()) show(project, undefined);
}

/** A file that cannot be read leaves the open project as it was. */
async function open(load: () => Promise<OpenedFile | null>): Promise<void> {
  // Asking first means that a file which is saved and then opened again is read as saved.
  if (!(await mayLeave())) return;
  const file = await attempt('The file was not opened', load);
  if (!file) return;
  if (isRecordingText(file.text)) return showRecording(file, false);
  const { project, problems } = readProject(file.text);
  if (project) show(project, { path: file.path, name: file.name });
  else await refuse(file, problems);
}

function refuse({ name }: FileName, problems: LocatedProblem[]): Promise<void> {
  return tell(
    `${name} cannot be opened`,
    'Mend these in a text editor. Nothing was changed.',
    problems.map(describeInText),
  );
}

/** A recording of the open project plays beside it. Any other opens the project that it holds, as a new one. */
async function showRecording(file: OpenedFile, keepsProject: boolean): Promise<void> {
  const { recording, problems } = readRecording(file.text);
  if (!recording) return refuse(file, problems);
  const { project, scene, seed, variant, script, ticks } = freeze(recording, true);
  const recorder = await attempt(`${file.name} cannot be played`, async () =>
    Recorder.playing({ project, scene, seed, variant }, script, ticks),
  );
  if (!recorder) return;
  const belongs =
    project.name === currentProject().name && own(currentProject().scenes, scene) !== undefined;
  if (keepsProject && !belongs && !(await mayLeave())) return;
  if (!keepsProject || !belongs) show(recorder.world.project, undefined);
  showRun(recorder, ticks);
  const drift = driftOf(recording, recorder);
  if (drift === undefined) notify(`Opened ${file.name}`);
  else
    await tell(
      `${file.name} plays differently`,
      `From tick ${drift}, the NPCs do not act as they did when it was saved. The file was edited, or comes from another version of Switchpoint.`,
    );
}

export async function openRecording(): Promise<void> {
  const file = await attempt('The file was not opened', () => host.openFile({}));
  if (!file) return;
  if (isRecordingText(file.text)) await showRecording(file, true);
  else
    await tell(
      `${file.name} is not a recording`,
      'Nothing was changed. A project opens with File › Open.',
    );
}

export function saveRecording(recorder: Recorder): Promise<void> {
  return exportFile('recording', `${recorder.setup.scene} recording`, async () =>
    writeRecording(recorder),
  );
}

export const openFile = (path?: string): Promise<void> => open(() => host.openFile({ path }));
export const openInitialFile = (): Promise<void> => open(() => host.initialFile());

export async function closeProject(): Promise<void> {
  if (!(await mayLeave())) return;
  clearBrokenText();
  closeDocument();
}

export async function closeWindow(): Promise<void> {
  if (await mayLeave()) await host.closeWindow();
}

/** The file is named after the project, and then after what it shows. */
export async function exportFile(
  kind: SaveRequest['kind'],
  subject: string,
  make: () => Promise<string>,
): Promise<void> {
  const suggestedName = `${baseName()}.${subject.replace(/[^\p{L}\p{N}]+/gu, '-')}.${FILE_KINDS[kind].extension}`;
  const file = await attempt('Nothing was exported', async () =>
    host.saveFile({ kind, text: await make(), suggestedName }),
  );
  if (file) notify(`${kind === 'recording' ? 'Saved' : 'Exported'} ${file.name}`);
}

export function exportPictureOf(svg: Element, kind: 'svg' | 'png', subject: string): Promise<void> {
  return exportFile(kind, subject, async () =>
    (await import('../ui/svg-file.js')).pictureText(svg, kind),
  );
}
