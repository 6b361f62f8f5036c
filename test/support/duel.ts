import { HEADER } from './brains.js';

const line = (id, input, from, to, more = {}) => ({
  id,
  input,
  curve: { type: 'linear', from, to },
  ...more,
});

/** A brain whose decision reads a target, a parameter, times, an event, a claim and a count. */
export const duel = () => ({
  ...HEADER,
  blackboard: {
    hit: { type: 'event' },
    alarm: { type: 'boolean', shared: true },
    reach: { type: 'number', min: 0, max: 10, default: 2 },
    foes: {
      type: 'list',
      fields: { health: { type: 'number' }, distance: { type: 'number', min: 0, max: 10 } },
    },
    target: { type: 'ref', of: 'foes' },
  },
  actions: { slam: {}, flee: {}, wait: {} },
  decisions: {
    fight: {
      params: { courage: { type: 'number', default: 0.8 } },
      options: [
        {
          id: 'slam',
          when: "has(target) and sinceAction('slam') > 3 and claims('attack') < 2",
          considerations: [line('a', 'target.health', 1, 0), line('b', 'courage', 0, 1)],
        },
        {
          id: 'flee',
          when: 'not hit and not alarm',
          considerations: [line('a', 'since(hit)', 0.6, 0, { range: [0, 4] })],
        },
        { id: 'wait', when: 'count(foes, it.distance < reach) > 1', weight: 0.1 },
      ],
    },
  },
  trees: {
    main: {
      root: {
        id: 'choose',
        type: 'utility',
        decision: 'fight',
        children: ['slam', 'flee', 'wait'].map((id) => ({
          id,
          type: 'action',
          case: id,
          action: id,
        })),
      },
    },
  },
});
