/** The score of each place that the watched NPC could choose. */
import type { Rescored } from '../../../../runtime/design-time/analysis/rescoring.js';
import type { Vector2 } from '../../../../runtime/senses/vector.js';
import type { OptionLook } from '../../../core/wording/options.js';
import { COLORS, type DrawContext } from './context.js';

export interface ScoreMap extends Rescored, OptionLook {
  positions: Vector2[];
  /** The highest score, which the scale ends at. */
  top: number;
}

/** Up to this many, each has its number beside it. */
const MOST_NUMBERED = 8;
const DOT = { least: 2.5, most: 5.5 };
const WINNER_PIXELS = 9;

/** Lightness and size both tell the score, so no hue needs telling from another. */
function colorOf(share: number): string {
  return `color-mix(in oklab, var(--score-high) ${Math.round(share * 100)}%, var(--score-low))`;
}

export function drawScores(
  { pen }: DrawContext,
  { positions, scores, top, winner }: ScoreMap,
): void {
  positions.forEach((position, index) => {
    const share = scores[index]! / top;
    if (share > 0)
      pen.dot(position, DOT.least + (DOT.most - DOT.least) * share, {
        fill: colorOf(share),
        stroke: COLORS.backdrop,
      });
    else pen.dot(position, 2, { stroke: 'var(--muted)' });
  });
  if (winner === undefined) return;
  pen.dot(positions[winner]!, WINNER_PIXELS, { stroke: COLORS.text, width: 2 });
  pen.reserve(positions[winner]!, 2 * WINNER_PIXELS);
}

/** In the colour of the option that gives them. */
export function drawScoreTags(
  { pen }: DrawContext,
  { positions, scores, winner, color }: ScoreMap,
): void {
  const others = positions.length <= MOST_NUMBERED ? [...positions.keys()] : [];
  for (const index of new Set(winner === undefined ? others : [winner, ...others])) {
    const [text, at] = [scores[index]!.toFixed(2), positions[index]!];
    pen.label({
      id: `score ${at.join()}`,
      at,
      gap: WINNER_PIXELS + 3,
      way: [0, 1],
      pill: { text, color, background: COLORS.backdrop },
    });
  }
}
