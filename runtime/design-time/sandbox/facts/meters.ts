/** Facts that move a key, and have no value of their own. */
import { clamp } from '../../../brain/curves/math.js';
import { distance } from '../../../senses/vector.js';
import type { Facts } from './fact.js';

/** How many times as fast suspicion rises face to face as at the edge of sight. */
const NEAR_HASTE = 4;

export const METER_FACTS: Facts<'drift' | 'suspicion'> = {
  drift: {
    type: 'number',
    defaults: { perSecond: 0.05 },
    read: () => undefined,
    change: ({ stage }, { perSecond }) => perSecond * stage.dt,
  },
  suspicion: {
    type: 'number',
    defaults: { riseSeconds: 4, fallSeconds: 8, perNoise: 0.2 },
    read: () => undefined,
    isShare: true,
    change({ awareness, perceiver, position, stage }, { riseSeconds, fallSeconds, perNoise }) {
      const { threat, hostiles, events } = awareness;
      if (perceiver.feels && events.some(({ kind }) => kind === 'hit')) return 1;
      const hears = events.some(
        ({ kind, who }) => kind === 'heard' && hostiles.some(({ body }) => body.id === who),
      );
      const bump = hears ? perNoise : 0;
      if (!threat?.isSeen) return hears ? bump : -Math.min(stage.dt / fallSeconds, 1);
      const nearness = clamp(
        1 - distance(position, threat.position) / perceiver.sight!.range,
        0,
        1,
      );
      return Math.min(
        bump + (stage.dt / riseSeconds) * (1 + (NEAR_HASTE - 1) * (nearness || 0)),
        1,
      );
    },
  },
};
