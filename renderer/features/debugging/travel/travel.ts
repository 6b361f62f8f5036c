/** Moving through the recorded run. */
import { historyOf } from '../../../../runtime/design-time/recording/npc-history.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { Run } from '../../../core/run/run.js';
import { notify } from '../../../ui/notices.js';

export function goToTick(editor: Editor, tick: number): void {
  editor.playback.move((run) => run.seek(Math.max(tick, run.recorder.firstTick)));
}

export function stepBack(editor: Editor): void {
  editor.playback.move((run) => run.seek(run.recorder.tick - 1));
}

/** To a tick on which the watched NPC begins something else. */
export function goToChange(editor: Editor, direction: 1 | -1): void {
  editor.playback.move((run) => {
    const { frames, tick } = run.recorder;
    const id = editor.playback.watchedNpc?.id ?? '';
    const starts = historyOf(frames, id).stretches.map(({ from }) => from);
    const found =
      direction > 0
        ? starts.find((start) => start > tick)
        : starts.findLast((start) => start < tick);
    if (found !== undefined) run.seek(found);
    else notify(`No ${direction > 0 ? 'later' : 'earlier'} change of mind is recorded.`);
  });
}

function showStep(editor: Editor, run: Run, place: number | undefined): void {
  const node = editor.playback.watchedNpc?.log.steps[place ?? -1]?.node;
  const trees = editor.document.derived.nodes.get(node?.id ?? '')?.tree;
  if (trees !== undefined) editor.view.show({ trees });
  [run.step, run.hit] = [node && place, undefined];
}

/** Without a place, it shows the whole tick again. */
export function goToStep(editor: Editor, place: number | undefined): void {
  editor.playback.move((run) => showStep(editor, run, place));
}

const stepCount = (editor: Editor): number => editor.playback.watchedNpc?.log.steps.length ?? 0;

/** From a whole tick, it begins that tick again. Past its last step, it goes on to the next tick. */
export function nextNode(editor: Editor): void {
  const place = (editor.playback.run?.step ?? -1) + 1;
  const isOver = place >= stepCount(editor);
  if (isOver) editor.playback.step();
  goToStep(editor, isOver ? 0 : place);
}

export function previousNode(editor: Editor): void {
  const place = editor.playback.run?.step;
  if (place === 0) stepBack(editor);
  goToStep(editor, (place || stepCount(editor)) - 1);
}

export function replayWithEdits(editor: Editor): void {
  editor.playback.move((run) => {
    run.replay();
    const npc = run.ghost!.differences[0]?.after.npc?.id;
    if (npc !== undefined && npc !== editor.playback.watchedNpc?.id)
      editor.view.watch(run.world.sceneName, npc);
  });
}

export function resumeHere(editor: Editor): void {
  editor.playback.move((run) => run.resume());
  editor.playback.play();
}
