import fc from 'fast-check';
import { curve, decision, fraction } from '../../support/arbitraries.js';

const NUMBER = { type: 'number' };
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const several = (item, length) => fc.array(item, { minLength: length, maxLength: length });

export const curveCase = fc.tuple(curve, several(fraction, 5)).map(([shape, xs]) => ({
  brain: {
    blackboard: { x: NUMBER },
    decisions: { d: { options: [{ id: 'y', considerations: [{ input: 'x', curve: shape }] }] } },
  },
  steps: [0, 1, ...xs].map((x) => ({ set: { x }, scores: 'd' })),
}));

const seconds = fc.constantFrom(0.5, 1, 2);
const habits = some({
  pick: fc.constant('weighted'),
  within: fraction,
  inertia: fc.constantFrom(0.05, 0.3),
  minDuration: seconds,
});
const perRecord = {
  id: 'each',
  each: 'things',
  into: 'thing',
  considerations: [{ input: 'it.worth' }],
};
const thing = fc.record(
  { id: fc.constantFrom('u', 'v', 7), worth: fraction },
  { requiredKeys: ['worth'] },
);
const things = fc.array(thing, { maxLength: 3 });
const round = fc.record({ x: fraction, y: fraction, things }).map((set) => [
  { set, tick: 0.5 },
  { scores: 'd', reported: [] },
  { decide: 'd', keys: { thing: null } },
]);

export const decisionCase = fc
  .tuple(decision, habits, several(some({ cooldown: seconds }), 5), fc.nat(), several(round, 6))
  .map(([base, habit, timings, seed, rounds]) => ({
    brain: {
      blackboard: {
        x: NUMBER,
        y: NUMBER,
        things: { type: 'list', fields: { worth: NUMBER } },
        thing: { type: 'ref' },
      },
      decisions: {
        d: {
          ...base,
          ...habit,
          options: [...base.options, perRecord].map((each, at) => ({ ...each, ...timings[at] })),
        },
      },
    },
    seed,
    onProblem: true,
    steps: [...rounds.flat(), { saved: { random: null, state: null } }],
  }));
