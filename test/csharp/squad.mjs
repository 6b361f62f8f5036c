/** Grunts of whom one attacks a foe at a time, and who stagger when hit. */
const action = (name) => ({ type: 'action', action: name });

export const squadBrain = {
  format: 'switchpoint-brain',
  version: 2,
  name: 'squad',
  blackboard: {
    foes: { type: 'list', fields: { health: { type: 'number' } } },
    target: { type: 'ref', of: 'foes' },
    alarm: { type: 'boolean', shared: true },
    hit: { type: 'event' },
  },
  actions: { stagger: {}, attack: {}, circle: {} },
  trees: {
    main: {
      root: {
        type: 'selector',
        children: [
          { type: 'on', event: 'hit', children: [action('stagger')] },
          {
            type: 'guard',
            when: 'alarm and target.health > 0',
            children: [
              { type: 'claim', name: 'attack', per: 'target', children: [action('attack')] },
            ],
          },
          action('circle'),
        ],
      },
    },
  },
};
