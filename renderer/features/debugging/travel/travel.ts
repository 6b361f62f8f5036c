/** Moving through the recorded run. */
import type { Editor } from '../../../core/editor/editor.js';
import { notify } from '../../../ui/notices.js';

export function goToTick({ playback }: Editor, tick: number): void {
  void playback.move('seek', tick);
}

export function stepBack({ playback }: Editor): void {
  void playback.move('seekBy', -1);
}

/** To a tick on which the watched NPC begins something else. */
export async function goToChange({ playback }: Editor, direction: 1 | -1): Promise<void> {
  if ((await playback.move('seekChange', direction)) === false)
    notify(`No ${direction > 0 ? 'later' : 'earlier'} change of mind is recorded.`);
}

/** Once a move has put the trace at a node, shows that node's tree. */
async function showCursor(editor: Editor, moving: Promise<unknown>): Promise<void> {
  await moving;
  const trees = editor.document.derived.nodes.get(editor.playback.run?.watched?.cursor ?? '')?.tree;
  if (trees !== undefined) editor.view.show({ trees });
}

/** Without a place, it shows the whole tick again. */
export function goToStep(editor: Editor, place: number | undefined): void {
  void showCursor(editor, editor.playback.move('showStep', place));
}

export function nextNode(editor: Editor): Promise<void> {
  const { run, npc } = editor.playback.throttled.getState();
  // Only the step past a tick's last node plays a tick, and a thrown noise must wait for that.
  const isLast = (run?.step ?? -1) + 1 >= (npc?.steps.length ?? 0);
  return showCursor(
    editor,
    editor.playback.move('nextNode', isLast ? editor.playback.takeInput() : {}),
  );
}

export function previousNode(editor: Editor): Promise<void> {
  return showCursor(editor, editor.playback.move('previousNode'));
}

export function replayWithEdits({ playback }: Editor): void {
  void playback.move('replay');
}

export function resumeHere({ playback }: Editor): void {
  void playback.move('resume');
  playback.play();
}
