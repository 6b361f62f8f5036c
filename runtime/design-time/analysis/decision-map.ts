/** The winner over two inputs, as a picture. */
import { clamp, lerp } from '../../brain/curves/math.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { rangeOf } from '../../brain/format/values.js';
import { NONE } from '../../brain/scoring/ranking.js';
import { Contest } from './contest.js';
import { sweepOf, type Study } from './study.js';

/** Pixels between the first samples. A square whose corners differ is refined down to pixels. */
const COARSE = 8;
const UNKNOWN = -2;

export interface DecisionMap {
  width: number;
  height: number;
  /** Row by row from the top: an option's index, or NONE. */
  winners: Int16Array;
}

/** Each whole value, or yes and no, gets a band of the same width. */
export function mapRange(key: KeyDefinition): [number, number] {
  if (key.type === 'boolean') return [-0.5, 1.5];
  const [low, high] = rangeOf(key);
  return key.integer ? [Math.ceil(low) - 0.5, Math.floor(high) + 0.5] : [low, high];
}

/** The key's value at a share of the way along its axis. */
export function mapValue(key: KeyDefinition, share: number): number | boolean {
  const value = lerp(...mapRange(key), clamp(share, 1e-9, 1 - 1e-9));
  return key.type === 'boolean' ? value >= 0.5 : key.integer ? Math.round(value) + 0 : value;
}

export function drawDecisionMap(
  study: Study,
  up: string,
  width: number,
  height: number,
): DecisionMap {
  const sweep = sweepOf(study);
  const contest = new Contest(sweep, NONE);
  const winners = new Int16Array(width * height).fill(UNKNOWN);
  const isSampled = new Uint8Array(width * height);

  function sample(x: number, y: number): number {
    const at = y * width + x;
    if (!isSampled[at]) {
      sweep.state.set(up, mapValue(study.blackboard[up]!, 1 - (y + 0.5) / height));
      winners[at] = contest.winnerAt(Number(mapValue(sweep.key.definition, (x + 0.5) / width)));
      isSampled[at] = 1;
    }
    return winners[at]!;
  }

  function fill(left: number, top: number, size: number): void {
    if (left >= width || top >= height) return;
    const [right, bottom] = [Math.min(left + size, width - 1), Math.min(top + size, height - 1)];
    const winner = sample(left, top);
    if (size === 1) return;
    if (
      winner === sample(right, top) &&
      winner === sample(left, bottom) &&
      winner === sample(right, bottom)
    ) {
      for (let y = top; y <= bottom; y++)
        for (let at = y * width + left; at <= y * width + right; at++)
          if (!isSampled[at]) winners[at] = winner;
      return;
    }
    const half = size / 2;
    for (const x of [left, left + half]) for (const y of [top, top + half]) fill(x, y, half);
  }

  for (let top = 0; top < height; top += COARSE)
    for (let left = 0; left < width; left += COARSE) fill(left, top, COARSE);
  return { width, height, winners };
}
