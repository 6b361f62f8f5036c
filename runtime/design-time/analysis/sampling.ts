import { lerp } from '../../brain/curves/math.js';
import { tidy } from './rounding.js';
import type { Sweep } from './sweep.js';

const SAMPLES = 200;
const HALVINGS = 30;
const SLIVER = 1e-7;

/** The last position at which `holds` is as at `from`, and the first at which it is not. */
export function bisect(
  from: number,
  to: number,
  holds: (position: number) => boolean,
  rounds = HALVINGS,
): [number, number] {
  let [near, far] = [from, to];
  const atStart = holds(from);
  for (let round = 0; round < rounds; round++) {
    const middle = (near + far) / 2;
    if (holds(middle) === atStart) near = middle;
    else far = middle;
  }
  return [near, far];
}

/** Cuts a range by what some function gives. The edges are exact, but a thin stretch may be missed. */
export function sampleStretches<T>(
  { range: [low, high], isInteger }: Pick<Sweep, 'range' | 'isInteger'>,
  winnerAt: (position: number) => T,
): { from: number; to: number; winner: T }[] {
  const width = high - low;
  const stretches = [{ from: low, to: high, winner: winnerAt(low + width * SLIVER) }];
  let position = low + width * SLIVER;
  for (let step = 1; step <= SAMPLES; step++) {
    const next = Math.min(lerp(low, high, step / SAMPLES), high - width * SLIVER);
    while (winnerAt(next) !== stretches.at(-1)!.winner) {
      const last = stretches.at(-1)!;
      [, position] = bisect(position, next, (each) => winnerAt(each) === last.winner);
      last.to = isInteger ? Math.floor(position) + 0.5 : tidy(position, width * 1e-10);
      position = Math.min(position + width * SLIVER, next);
      const winner = winnerAt(position);
      if (winner === last.winner) last.to = high;
      else stretches.push({ from: last.to, to: high, winner });
    }
    position = next;
  }
  return stretches;
}
