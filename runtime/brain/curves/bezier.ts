import { FRACTION } from '../format/reader.js';
import { cubicAt, cubicTurns, type Cubic } from './cubic.js';
import type { CurveKind } from './curve-kind.js';

/** Halving this often exhausts a double, and unlike Newton's method copes with a flat stretch. */
const HALVINGS = 52;

function solve(rising: Cubic, target: number): number {
  let t = 0;
  for (let round = 0, stride = 0.5; round < HALVINGS; round++, stride /= 2) {
    if (cubicAt(rising, t + stride) <= target) t += stride;
  }
  return t;
}

export const bezier: CurveKind<'x1' | 'y1' | 'x2' | 'y2'> = {
  defaults: { x1: 0.25, y1: 0.1, x2: 0.25, y2: 1 },
  rules: { x1: FRACTION, x2: FRACTION },
  shape({ x1, y1, x2, y2 }) {
    const xs: Cubic = [0, x1, x2, 1];
    const ys: Cubic = [0, y1, y2, 1];
    return {
      at: (x) => (x === 0 || x === 1 ? x : cubicAt(ys, solve(xs, x))),
      turns: cubicTurns(ys).map((t) => cubicAt(xs, t)),
    };
  },
};
