import { NONE } from '../../brain/scoring/ranking.js';
import { Contest } from './contest.js';
import { tidy } from './rounding.js';
import type { Sweep } from './sweep.js';

/** A stretch of the input with one winner: an option's index, or NONE. */
export interface WinnerSpan {
  from: number;
  to: number;
  winner: number;
}

// A stretch that bounds have not settled after 14 halvings is probed at 64 points. Probes are then
// 2^-20 of the range apart, so no region wider than 1e-6 of it can hide between two.
const HALVINGS = 14;
const PROBES = 64;

/** These three are fractions of the range, and together stay below the promised 1e-9. */
const EDGE_PRECISION = 1e-14;
const ROUNDING = 2e-11;
export const SLIVER = 4e-10;

/** Round a point where a score just touches 0, rounding makes it 0 for up to about this far. */
const TOUCH = 1e-7;

/** Walks the range from low to high, and notes each point at which the winner changes. */
class EdgeFinder {
  readonly starts: { from: number; winner: number }[];
  private position: number;
  private winner: number;

  constructor(
    private readonly contest: Contest,
    low: number,
    private readonly precision: number,
  ) {
    this.position = low;
    this.winner = contest.winnerAt(low);
    this.starts = [{ from: low, winner: this.winner }];
  }

  explore(from: number, to: number, candidates: number[], halvings: number): void {
    const { contenders, isSettled } = this.contest.narrow(from, to, candidates);
    if (isSettled) this.probe(to, contenders);
    else if (halvings > 0) {
      this.explore(from, (from + to) / 2, contenders, halvings - 1);
      this.explore((from + to) / 2, to, contenders, halvings - 1);
    } else {
      for (let step = 1; step <= PROBES; step++)
        this.probe(from + ((to - from) * step) / PROBES, contenders);
    }
  }

  private probe(position: number, contenders: number[]): void {
    if (this.contest.winnerAt(position, contenders) === this.winner) this.position = position;
    else this.advance(position);
  }

  /** Moves up to a position, bisecting to each change of winner on the way. */
  private advance(position: number): void {
    const winner = this.contest.winnerAt(position);
    while (winner !== this.winner) {
      const middle = (this.position + position) / 2;
      const isAtEdge =
        position - this.position <= this.precision ||
        middle === this.position ||
        middle === position;
      if (!isAtEdge) this.advance(middle);
      else {
        this.starts.push({ from: position, winner });
        this.winner = winner;
      }
    }
    this.position = position;
  }
}

/** Splits a sweep's range into stretches by winner. `holder` is the option that has the inertia. */
export function findStretches(sweep: Sweep, holder = NONE): WinnerSpan[] {
  const [low, high] = sweep.range;
  const width = high - low;
  const contest = new Contest(sweep, holder);
  const finder = new EdgeFinder(contest, low, width * EDGE_PRECISION);
  finder.explore(low, high, contest.everyone, HALVINGS);

  const stretches: WinnerSpan[] = [];
  finder.starts.forEach(({ from, winner }, index) => {
    const to = finder.starts[index + 1]?.from ?? high;
    const previous = stretches.at(-1);
    const next = finder.starts[index + 1];
    const isTouch =
      winner === NONE &&
      to - from < width * TOUCH &&
      (!previous || !next || previous.winner === next.winner);
    if (to - from < width * SLIVER || isTouch || previous?.winner === winner) return;
    const edge = sweep.isInteger ? Math.floor(from) + 0.5 : tidy(from, width * ROUNDING);
    if (previous) previous.to = edge;
    stretches.push({ from: previous ? edge : low, to: high, winner });
  });
  return stretches;
}
