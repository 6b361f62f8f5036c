/** What inertia does: where the choice depends on the past, and whether it still flickers. */
import { lerp } from '../brain/math.js';
import { nextRandom } from '../brain/random.js';
import { findSwitches, regionsBetween, type Region } from './crossovers.js';
import { justAbove } from './rounding.js';
import { bisect } from './sampling.js';
import { STUDIED, sweepOf, type Study } from './study.js';
import { Contest } from './contest.js';
import { NONE } from '../brain/scoring/ranking.js';
import type { Sweep } from './sweep.js';

export interface Hysteresis {
  rising: Region[];
  falling: Region[];
  /** Where the two differ. */
  bands: { from: number; to: number }[];
}

export function findHysteresis(sweep: Sweep): Hysteresis {
  const { range, decision } = sweep;
  const [rising, falling] = (['rising', 'falling'] as const).map((direction, end) =>
    regionsBetween(
      findSwitches(sweep, direction),
      range,
      decision.optionId(new Contest(sweep, NONE).winnerAt(lerp(...range, end ? 0.999 : 0.001))),
    ),
  ) as [Region[], Region[]];
  const bands = rising.flatMap((up) =>
    falling.flatMap((down) => {
      const [from, to] = [Math.max(up.from, down.from), Math.min(up.to, down.to)];
      return up.winner !== down.winner && to - from > (range[1] - range[0]) * 1e-8
        ? { from, to }
        : [];
    }),
  );
  return { rising, falling, bands };
}

export const FLICKER_RUN = { seconds: 10, tickRate: 30 };
/** No inertia beyond this is tried, since scores are seldom much above 1. */
const MOST_INERTIA = 100;

/** A real agent decides while the input jumps about at random, within `jitter` of a point. */
function switchesPerSecond(study: Study, at: number, jitter: number): number {
  const sweep = sweepOf(study);
  const agent = sweep.state;
  const { seconds, tickRate } = FLICKER_RUN;
  const choiceAt = (offset: number): string | null => {
    sweep.moveTo(at + offset * jitter);
    agent.tick(1 / tickRate);
    return agent.decide(STUDIED);
  };
  // It first visits both extremes, so that settling on one side is not counted.
  let [, choice] = [choiceAt(-1), choiceAt(1)];
  let switches = 0;
  for (let tick = 0; tick < seconds * tickRate; tick++) {
    const next = choiceAt(2 * nextRandom(agent) - 1);
    if (next !== choice) switches++;
    choice = next;
  }
  return switches / seconds;
}

export interface Flicker {
  switchesPerSecond: number;
  /** To two digits. Missing where there is no flicker, or where no inertia stops it. */
  leastInertia: number | undefined;
}

export function testFlicker(study: Study, at: number, jitter: number): Flicker {
  const rateWith = (inertia: number): number =>
    switchesPerSecond({ ...study, decision: { ...study.decision, inertia } }, at, jitter);
  const now = study.decision.inertia ?? 0;
  const rate = rateWith(now);
  if (rate === 0 || rateWith(MOST_INERTIA) > 0)
    return { switchesPerSecond: rate, leastInertia: undefined };
  let leastInertia = justAbove(
    Math.max(bisect(now, MOST_INERTIA, (inertia) => rateWith(inertia) === 0, 26)[0], 1e-6),
    2,
  );
  while (rateWith(leastInertia) > 0) leastInertia = justAbove(leastInertia, 2);
  return { switchesPerSecond: rate, leastInertia };
}
