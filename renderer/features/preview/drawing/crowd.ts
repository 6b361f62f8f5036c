/** In a crowd, only what belongs to the watched NPC is drawn strongly. */
import type { DrawContext } from './context.js';

const CROWD = 4;
const FAINT = 0.3;

export function isCrowded({ run }: DrawContext): boolean {
  return run.npcs.length >= CROWD;
}

export function isInBackground(frame: DrawContext, id: string): boolean {
  return isCrowded(frame) && id !== frame.watched?.id;
}

/** Draws an overlay of this NPC. */
export function drawFor(frame: DrawContext, id: string, draw: () => void): void {
  frame.pen.withOpacity(isInBackground(frame, id) ? FAINT : 1, draw);
}
