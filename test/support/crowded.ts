import { HEADER } from './brains.js';

const NAMES = [
  'eat',
  'sleep',
  'work',
  'chat',
  'wash',
  'pray',
  'trade',
  'fish',
  'repair',
  'guard',
  'wander',
  'drink',
];
const KEYS = ['hunger', 'energy', 'money', 'danger', 'daylight'];
const SHAPES = ['logistic', 'easeOut', 'bezier', 'smoothstep', 'linear'];

/** A villager whose decision has 12 options of 4 curves each. Along hunger, each wins in turn. */
export const crowdedProject = () => ({
  ...HEADER,
  name: 'Villager',
  blackboard: Object.fromEntries(
    KEYS.map((name) => [name, { type: 'number', default: 0.5, min: 0, max: 1 }]),
  ),
  actions: Object.fromEntries(NAMES.map((name) => [name, {}])),
  decisions: {
    needs: {
      options: NAMES.map((id, index) => ({
        id,
        considerations: [
          {
            input: 'hunger',
            curve: { type: 'bell', from: 0.1, center: (index + 0.5) / 12, width: 0.09 },
          },
          ...[0, 1, 2].map((step) => ({
            input: KEYS[1 + ((index + step) % 4)],
            curve: { type: SHAPES[(index + step) % 5], from: 0.7, to: 0.9 },
          })),
        ],
      })),
    },
  },
  trees: {
    main: {
      root: {
        type: 'utility',
        decision: 'needs',
        children: NAMES.map((action) => ({ type: 'action', case: action, action })),
      },
    },
  },
  scenes: { yard: { npcs: [{ id: 'villager', position: [0, 0] }] } },
});
