import { create } from 'zustand';
import type { LocatedProblem } from '../../schemas/locate.js';

interface BrokenText {
  /** Why the JSON view's text cannot be read. Empty while it is in step with the document. */
  problems: LocatedProblem[];
  /** The text itself, kept here so that it outlives the view. */
  text?: string;
  /** The problem that the view should scroll to. */
  revealed?: LocatedProblem;
}

export const useBrokenText = create<BrokenText>(() => ({ problems: [] }));

export function clearBrokenText(): void {
  if (useBrokenText.getState().text !== undefined) useBrokenText.setState({ problems: [] }, true);
}
