import { freeze } from 'immer';
import { projectVersionsOf } from '../../../../runtime/design-time/recording/recorder.js';
import type { GameRecording } from '../../../../schemas/files/game-recording.js';
import { isRecordingText, type Recording } from '../../../../schemas/files/recording.js';
import type { OpenedFile } from '../../../../schemas/host/host.js';
import { runJobOnce } from '../../../core/analysis/use-analysis.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { attempt } from '../../../core/files/attempt.js';
import { exportFile } from '../../../core/files/export-file.js';
import { ask, tell } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { ASPECT_DIFFERS } from '../../debugging/index.js';
import { matchGameRecording, matchRecording } from './own-recording.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

/** Which project it is shown with. Nothing if the designer gives up. */
async function projectFor(
  belongs: ReturnType<typeof matchRecording>['isOwn'],
  recording: Pick<Recording, 'project'>,
  name: string,
): Promise<'open' | 'own' | undefined> {
  if (belongs !== 'maybe') return belongs === 'yes' ? 'open' : 'own';
  const answer = await ask({
    title: `Was ${name} recorded with this project?`,
    message: `It was made with a project named “${recording.project.name ?? 'Untitled'}”, which is like the open one but not the same. If it is an earlier version of this project, play it here, and you can replay it with your edits.`,
    buttons: { own: 'Open its own project', open: 'Play it here', cancel: 'Cancel' },
  });
  return answer === 'cancel' ? undefined : answer;
}

async function showGameRecording(
  workbench: Workbench,
  recording: GameRecording,
  name: string,
  keepsProject: boolean,
): Promise<void> {
  const { project, ...ticks } = recording;
  const isOwn = matchGameRecording(recording, workbench.editor.project);
  const home = keepsProject ? await projectFor(isOwn, recording, name) : 'own';
  if (!home || (keepsProject && home === 'own' && !(await mayLeave(workbench)))) return;
  if (home === 'own') showProject(workbench, { project });
  const { playback, panels } = workbench.editor;
  if (!(await attempt(`${name} cannot be shown`, () => playback.showGameTicks(ticks, 'recording'))))
    return;
  panels.show('why');
  notify(`Opened ${name}`);
}

/** A recording of the open project plays beside it. Any other opens the project that it holds, as a new one. */
export async function showRecording(
  workbench: Workbench,
  file: OpenedFile,
  keepsProject: boolean,
): Promise<void> {
  const { recording, ofGame, problems } = await runJobOnce('readRecording', [file.text]);
  if (ofGame) return showGameRecording(workbench, ofGame, file.name, keepsProject);
  if (!recording) return refuseFile(file.name, problems);
  const { project, scene, seed, variant, script, ticks, actions, observed } = freeze(
    recording,
    true,
  );
  const { isOwn, renames } = matchRecording(recording, workbench.editor.document.state.history);
  const home = keepsProject ? await projectFor(isOwn, recording, file.name) : 'own';
  if (!home || (keepsProject && home === 'own' && !(await mayLeave(workbench)))) return;
  const setup = { project, scene, seed, variant };
  if (home === 'own') {
    const played = script.filter(({ tick }) => tick <= ticks);
    showProject(workbench, {
      project: projectVersionsOf({ setup, script: played }).at(-1)!.project,
    });
  }
  const opened = await attempt(`${file.name} cannot be played`, () =>
    workbench.editor.playback.showRun(
      { setup, script, ticks },
      { tick: ticks, digest: { actions, observed }, renames: home === 'open' ? renames : [] },
    ),
  );
  if (!opened) return;
  const { divergence } = opened;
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

async function saveRecording(editor: Editor): Promise<void> {
  const { playback } = editor;
  const name = `${playback.isInGame ? playback.watchedId : playback.run!.sceneName} recording`;
  await exportFile(editor, 'recording', name, async () => {
    const { text, left } = (await playback.ask('recording')) ?? {};
    if (left)
      await tell(
        'The run is too large for one file',
        `The recording holds the ticks round the one on screen, and leaves out ${left} others. To keep those too, go to them and save another.`,
      );
    return text;
  });
}

export const RECORDING_COMMANDS: Command[] = [
  {
    id: 'debug.saveRecording',
    title: 'Save recording…',
    isAvailable(editor) {
      const { hasTicks, isWhole, isInGame } = editor.playback.flags.getState();
      return hasTicks && (isWhole || isInGame);
    },
    run: saveRecording,
  },
  {
    id: 'debug.openRecording',
    title: 'Open recording…',
    isAvailable: hasProject,
    run: openRecording,
  },
];
