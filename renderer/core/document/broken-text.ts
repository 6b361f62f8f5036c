import { create } from 'zustand';
import type { LocatedProblem } from '../../../schemas/files/locate.js';
import type { Project } from '../../../schemas/format/project.js';

interface BrokenText {
  /** Why the JSON view's text cannot be read. Empty while it is in step with the document. */
  problems: LocatedProblem[];
  /** The text itself, kept here so that it outlives the view. */
  text?: string;
  /** What the text held when it was last valid. Edits since then are joined with it once it is mended. */
  base?: Project;
  /** The problem that the view should scroll to. */
  revealed?: LocatedProblem;
}

export const useBrokenText = create<BrokenText>(() => ({ problems: [] }));

export function hasBrokenText({ text } = useBrokenText.getState()): boolean {
  return text !== undefined;
}

export function clearBrokenText(): void {
  if (hasBrokenText()) useBrokenText.setState({ problems: [] }, true);
}
