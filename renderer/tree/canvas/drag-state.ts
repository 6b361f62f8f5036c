import { create } from 'zustand';
import type { Point } from '../../../schemas/format/editor.js';
import type { Drop } from './drop.js';

/** What is being dragged over the tree. The document changes only when it is let go. */
export interface DragState extends Drop {
  /** The tops of the branches, or the note, that follow the pointer. */
  moving?: { ids: string[]; by: Point };
  isWiring?: boolean;
}

export const useDrag = create<DragState>(() => ({}));

export function setDrag(state: DragState): void {
  useDrag.setState(state, true);
}
