/** What inertia does: where the choice depends on the past. */
import { lerp } from '../../brain/curves/math.js';
import { NONE } from '../../brain/scoring/ranking.js';
import { Contest } from './contest.js';
import { findSwitches, regionsBetween, type Region } from './crossovers.js';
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
