import { freeze } from 'immer';
import { own } from '../../runtime/brain/json.js';
import { Recorder } from '../../runtime/recording/recorder.js';
import type { OpenedFile } from '../../schemas/host/host.js';
import {
  driftOf,
  isRecordingText,
  readRecording,
  writeRecording,
} from '../../schemas/recording.js';
import { currentProject } from '../document/store.js';
import { exportFile } from '../export/file.js';
import { showRun } from '../sandbox/playback.js';
import { host } from '../shell/host/index.js';
import { tell } from '../ui/dialogs.js';
import { notify } from '../ui/notices.js';
import { attempt } from './attempt.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

/** A recording of the open project plays beside it. Any other opens the project that it holds, as a new one. */
export async function showRecording(file: OpenedFile, keepsProject: boolean): Promise<void> {
  const { recording, problems } = readRecording(file.text);
  if (!recording) return refuseFile(file.name, problems);
  const { project, scene, seed, variant, script, ticks } = freeze(recording, true);
  const recorder = await attempt(`${file.name} cannot be played`, async () =>
    Recorder.playing({ project, scene, seed, variant }, script, ticks),
  );
  if (!recorder) return;
  const belongs =
    project.name === currentProject().name && own(currentProject().scenes, scene) !== undefined;
  if (keepsProject && !belongs && !(await mayLeave())) return;
  if (!keepsProject || !belongs) showProject(recorder.world.project, undefined);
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
