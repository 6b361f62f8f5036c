/** Whether a choice flickers near a crossover, and how much inertia would stop that. */
import { nextRandom } from '../../brain/state/random.js';
import { justAbove } from './rounding.js';
import { bisect } from './sampling.js';
import { STUDIED, sweepOf, type Study } from './study.js';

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
