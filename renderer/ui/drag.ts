import type { PointerEvent as ReactPointerEvent } from 'react';
import type { EditTarget } from './edit-target.js';

/** In pixels: a press that moves less is a click. */
export const DRAG_THRESHOLD = 3;

/** Follows the pointer until it is released. The edits on the way are one undo step; Escape cancels. */
export function startDrag(
  target: EditTarget,
  down: ReactPointerEvent,
  onMove: (event: PointerEvent) => void,
  { onCancel, onEnd }: { onCancel?: () => void; onEnd?: () => void } = {},
): void {
  if (down.button !== 0) return;
  // A field that is being typed in finishes its own step first.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const gesture = target.beginGesture();
  const stopThrottling = target.throttle();
  const listening = new AbortController();
  const { signal } = listening;
  const end = (): void => {
    gesture.end();
    stopThrottling();
    listening.abort();
    onEnd?.();
  };
  const cancel = (): void => {
    gesture.cancel();
    onCancel?.();
    end();
  };
  window.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', end, { signal });
  window.addEventListener('pointercancel', cancel, { signal });
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { signal });
}
