import { act, HEADER } from './brains.js';
import { FACTS } from '../../runtime/design-time/sandbox/facts/index.js';

const reading = (field, curve) => ({ id: field, input: `it.${field}`, curve });
export const rising = (field) => reading(field, { type: 'linear' });
export const falling = (field) => reading(field, { type: 'linear', from: 1, to: 0 });
export const peak = (field, at) => reading(field, { type: 'bell', center: at / 20, width: 0.2 });

/** An NPC that sees all round, and walks to the best of its points. */
export const standing = (settings, considerations, scene = {}) => ({
  ...HEADER,
  blackboard: {
    points: { type: 'list', fields: FACTS.pointsAround.fields },
    spot: { type: 'ref', of: 'points' },
  },
  actions: { move: {} },
  decisions: {
    ground: { options: [{ id: 'stand', each: 'points', into: 'spot', considerations }] },
  },
  trees: {
    main: {
      root: {
        id: 'choose',
        type: 'utility',
        decision: 'ground',
        children: [{ ...act('move'), case: 'stand' }],
      },
    },
  },
  bindings: {
    keys: { points: { fact: 'pointsAround', ...settings } },
    actions: { move: { behaviour: 'goTo', target: 'spot' } },
  },
  scenes: {
    s: {
      tickRate: 10,
      npcs: [{ id: 'npc', position: [0, 0], sight: { range: 30, fov: 360 } }],
      ...scene,
    },
  },
});
