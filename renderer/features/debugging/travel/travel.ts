/** Moving through the recorded run. */
import { storyOf } from '../../../../runtime/design-time/recording/story.js';
import { currentDerived } from '../../../core/document/derived.js';
import { useView, watch } from '../../../core/document/view.js';
import { currentRun, moveRun, play, step, watchedNpc } from '../../../core/run/playback.js';
import type { Run } from '../../../core/run/run.js';
import { notify } from '../../../ui/notices.js';

export function goToTick(tick: number): void {
  moveRun((run) => run.seek(Math.max(tick, run.recorder.firstTick)));
}

export function stepBack(): void {
  moveRun((run) => run.seek(run.recorder.tick - 1));
}

/** To a tick on which the watched NPC begins something else. */
export function goToChange(direction: 1 | -1): void {
  moveRun((run) => {
    const { frames, tick } = run.recorder;
    const id = watchedNpc()?.id ?? '';
    const starts = storyOf(frames, id).stretches.map(({ from }) => from);
    const found =
      direction > 0
        ? starts.find((start) => start > tick)
        : starts.findLast((start) => start < tick);
    if (found !== undefined) run.seek(found);
    else notify(`No ${direction > 0 ? 'later' : 'earlier'} change of mind is recorded.`);
  });
}

function showStep(run: Run, place: number | undefined): void {
  const node = watchedNpc()?.log.steps[place ?? -1]?.node;
  const trees = currentDerived().nodes.get(node?.id ?? '')?.tree;
  if (trees !== undefined) useView.setState(({ shown }) => ({ shown: { ...shown, trees } }));
  [run.step, run.hit] = [node && place, undefined];
}

/** Without a place, it shows the whole tick again. */
export function goToStep(place: number | undefined): void {
  moveRun((run) => showStep(run, place));
}

const stepCount = (): number => watchedNpc()?.log.steps.length ?? 0;

/** From a whole tick, it begins that tick again. Past its last step, it goes on to the next tick. */
export function nextNode(): void {
  const place = (currentRun()?.step ?? -1) + 1;
  const isOver = place >= stepCount();
  if (isOver) step();
  goToStep(isOver ? 0 : place);
}

export function previousNode(): void {
  const place = currentRun()?.step;
  if (place === 0) stepBack();
  goToStep((place || stepCount()) - 1);
}

export function replayWithEdits(): void {
  moveRun((run) => {
    run.replay();
    const npc = run.ghost!.differences[0]?.after.npc?.id;
    if (npc !== undefined && npc !== watchedNpc()?.id) watch(run.world.sceneName, npc);
  });
}

export function resumeHere(): void {
  moveRun((run) => run.resume());
  play();
}
