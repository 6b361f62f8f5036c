import type { DecisionMap } from '../../../../runtime/design-time/analysis/decision-map.js';
import { resolveColors } from '../../../ui/colors.js';

const OPACITY = { inside: 90, border: 255 };
const LABEL_GRID = 8;

/** A tint for each winner, and a solid line of its colour along its border. `colors[0]` is for no choice. */
export function paintMap(
  context: CanvasRenderingContext2D,
  { width, height, winners }: DecisionMap,
  colors: string[],
): void {
  const channels = colors.map((color) => {
    // The canvas writes any colour back in six hexadecimal digits.
    context.fillStyle = resolveColors(color);
    return context.fillStyle.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
  });
  const image = context.createImageData(width, height);
  winners.forEach((winner, at) => {
    const differs = (other: number): boolean => (winners[other] ?? winner) !== winner;
    const x = at % width;
    const isBorder =
      differs(at - width) ||
      differs(at + width) ||
      (x > 0 && differs(at - 1)) ||
      (x < width - 1 && differs(at + 1));
    image.data.set(channels[winner + 1]!, at * 4);
    image.data[at * 4 + 3] = isBorder ? OPACITY.border : OPACITY.inside;
  });
  context.putImageData(image, 0, 0);
}

export interface MapLabel {
  winner: number;
  /** As shares of the map. */
  x: number;
  y: number;
  room: number;
}

/** For each winner, the middle of its broadest part, with the width that a name has there. */
export function labelSpots({ width, height, winners }: DecisionMap): MapLabel[] {
  const best = new Map<number, MapLabel & { merit: number }>();
  for (let y = LABEL_GRID; y < height; y += LABEL_GRID) {
    for (let start = 0, end = 0; start < width; start = end) {
      const winner = winners[y * width + start]!;
      while (end < width && winners[y * width + end] === winner) end++;
      const x = (start + end) >> 1;
      const reach = (step: number): number => {
        let count = 0;
        while (winners[(y + count * step) * width + x] === winner) count++;
        return count;
      };
      const merit = Math.min(reach(-1), reach(1)) * (end - start);
      if (merit > (best.get(winner)?.merit ?? 0))
        best.set(winner, {
          winner,
          x: x / width,
          y: y / height,
          room: (end - start) / width,
          merit,
        });
    }
  }
  return [...best.values()];
}
