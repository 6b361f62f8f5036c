import type { Point } from '../../../schemas/format/editor.js';
import { contains } from '../../ui/geometry.js';
import type { Editor } from '../editor/editor.js';
import { perEditor } from '../editor/state.js';

export interface PointerSpot {
  screen: Point;
  canvas: Point;
}

/** What commands may ask of whichever canvas the tree panel is showing. */
export interface CanvasHandle {
  fit: () => void;
  zoomBy: (factor: number) => void;
  centreOn: (point: Point) => void;
  /** Zooms in on the selection, if it is too small to read. */
  closeIn: () => void;
  /** Nothing unless the pointer is over the canvas. */
  pointer: () => PointerSpot | undefined;
}

export const canvasHandle = perEditor((): { current?: CanvasHandle } => ({}));

const TREE_AREA = '.tree-area';

export function isTreeFocused(): boolean {
  return document.activeElement?.closest(TREE_AREA) instanceof Element;
}

export function focusTree(editor: Editor): void {
  editor.panels.show('tree');
  document.querySelector<HTMLElement>(TREE_AREA)?.focus({ preventScroll: true });
}

/** Where on the screen a list opens: at the pointer, or else by the selected node. */
export function pickerSpot(editor: Editor): Point | undefined {
  const area = document.querySelector(TREE_AREA);
  const card = area?.querySelector('.card.selected')?.getBoundingClientRect();
  const whole = area?.getBoundingClientRect();
  const byCard = card && { x: card.left, y: card.bottom + 8 };
  const pointer = canvasHandle(editor).current?.pointer()?.screen;
  // Over the selected node, it would hide what is being added to.
  const isOnCard = pointer && card && contains(card, pointer);
  return (
    (isOnCard ? undefined : pointer) ??
    byCard ??
    (whole && { x: whole.left + 8, y: whole.top + 40 })
  );
}

/** Waits until a canvas that was only just opened has its size. */
export function closeInOnSelection(editor: Editor): void {
  requestAnimationFrame(() => requestAnimationFrame(() => canvasHandle(editor).current?.closeIn()));
}
