/** Following the pointer, in the scene's units. */
import type { PointerEvent as ReactPointerEvent } from 'react';
import { distance, type Vector2 } from '../../../../runtime/senses/vector.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { RunView } from '../../../core/run/run-view.js';
import { DRAG_THRESHOLD, startDrag } from '../../../ui/drag.js';
import { notify } from '../../../ui/notices.js';
import { currentCamera, lookAt, viewportStore } from './viewport.js';

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;

export function pointOn(editor: Editor, canvas: Element, { clientX, clientY }: Pointer): Vector2 {
  const { left, top } = canvas.getBoundingClientRect();
  return currentCamera(editor).toScene([clientX - left, clientY - top]);
}

/** Reports points of the scene once the pointer has really moved. */
export function drag(
  editor: Editor,
  down: ReactPointerEvent,
  onMove: (point: Vector2, event: PointerEvent) => void,
  { onCancel, onEnd }: { onCancel?: () => void; onEnd?: (hasMoved: boolean) => void } = {},
): void {
  const canvas = down.currentTarget;
  let hasMoved = false;
  const move = (event: PointerEvent): void => {
    hasMoved ||=
      distance([event.clientX, event.clientY], [down.clientX, down.clientY]) >= DRAG_THRESHOLD;
    if (hasMoved) onMove(pointOn(editor, canvas, event), event);
  };
  startDrag(editor.document, down, move, { onCancel, onEnd: () => onEnd?.(hasMoved) });
}

/** A paused scene looks like one that has not run, where the same drag moves the start. */
export function explainMoveInRun(editor: Editor): void {
  if (!editor.playback.state.isPlaying)
    notify('Moved for this run only. To change where someone starts, restart the scene first.');
}

/** A view that fits a scene without bounds would slide as things move, and so would one that follows. */
export function holdView(editor: Editor, run: RunView, isResizing = false): void {
  viewportStore(editor).setState({ follows: false });
  if (isResizing || !run.scene.bounds) lookAt(editor, currentCamera(editor).centre);
}
