import { freeze } from 'immer';
import { Recorder } from '../../../../runtime/design-time/recording/recorder.js';
import {
  divergenceOf,
  isRecordingText,
  readRecording,
  writeRecording,
  type Recording,
} from '../../../../schemas/files/recording.js';
import type { OpenedFile } from '../../../../schemas/host/host.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { attempt } from '../../../core/files/attempt.js';
import { exportFile } from '../../../core/files/export-file.js';
import { ask, tell } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { ASPECT_DIFFERS } from '../../debugging/index.js';
import { kinshipOf } from './own-recording.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

/** Which project it is shown with. Nothing if the designer gives up. */
async function projectFor(
  editor: Editor,
  recording: Recording,
  name: string,
): Promise<'open' | 'own' | undefined> {
  const belongs = kinshipOf(recording, editor.document.state.history).isOwn;
  if (belongs !== 'maybe') return belongs === 'yes' ? 'open' : 'own';
  const answer = await ask({
    title: `Was ${name} recorded with this project?`,
    message: `It was made with a project named “${recording.project.name ?? 'Untitled'}”, which is like the open one but not the same. If it is an earlier version of this project, play it here, and you can replay it with your edits.`,
    buttons: { own: 'Open its own project', open: 'Play it here', cancel: 'Cancel' },
  });
  return answer === 'cancel' ? undefined : answer;
}

/** A recording of the open project plays beside it. Any other opens the project that it holds, as a new one. */
export async function showRecording(
  workbench: Workbench,
  file: OpenedFile,
  keepsProject: boolean,
): Promise<void> {
  const { recording, problems } = readRecording(file.text);
  if (!recording) return refuseFile(file.name, problems);
  const { project, scene, seed, variant, script, ticks } = freeze(recording, true);
  const recorder = await attempt(`${file.name} cannot be played`, async () =>
    Recorder.playing({ project, scene, seed, variant }, script, ticks),
  );
  if (!recorder) return;
  const home = keepsProject ? await projectFor(workbench.editor, recording, file.name) : 'own';
  if (!home || (keepsProject && home === 'own' && !(await mayLeave(workbench)))) return;
  if (home === 'own') showProject(workbench, { project: recorder.world.project });
  workbench.editor.playback.showRun(recorder, ticks);
  const divergence = divergenceOf(recording, recorder);
  if (divergence === undefined) notify(`Opened ${file.name}`);
  else
    await tell(
      `${file.name} plays differently`,
      `From tick ${divergence.tick}, it does not go as it did when it was saved. ${ASPECT_DIFFERS[divergence.aspect]} first. The file was edited, or comes from another version of Switchpoint.`,
    );
}

export async function openRecording(editor: Editor): Promise<void> {
  const file = await attempt('The file was not opened', () => editor.host.openFile({}));
  if (!file) return;
  if (isRecordingText(file.text)) await showRecording(editor.workbench, file, true);
  else
    await tell(
      `${file.name} is not a recording`,
      'Nothing was changed. A project opens with File › Open.',
    );
}

export function saveRecording(editor: Editor, recorder: Recorder): Promise<void> {
  return exportFile(editor, 'recording', `${recorder.setup.scene} recording`, async () =>
    writeRecording(recorder),
  );
}

export const RECORDING_COMMANDS: Command[] = [
  {
    id: 'debug.saveRecording',
    title: 'Save recording…',
    isAvailable: (editor) =>
      editor.playback.flags.getState().hasTicks && editor.playback.flags.getState().isWhole,
    run: (editor) => saveRecording(editor, editor.playback.run!.recorder),
  },
  {
    id: 'debug.openRecording',
    title: 'Open recording…',
    isAvailable: hasProject,
    run: openRecording,
  },
];
