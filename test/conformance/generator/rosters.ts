/** Several agents, of two brains, with events, targets, claims and shared keys. */
import fc from 'fast-check';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { foes, rosterProject } from '../../support/arbitraries.js';
import { edit, edited, hasLostStates, playable, PRINTS, SAVED, tick } from './trees.js';

export const rosterBrain = playable(rosterProject, 18);

const several = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const rarely = (extra) => fc.oneof({ arbitrary: fc.constant({}), weight: 3 }, extra);
const events = fc.constantFrom(['hit'], ['call']);
const agent = fc.constantFrom('A', 'A', 'B', 'C');

const rosterTick = fc
  .tuple(
    agent,
    tick,
    rarely(fc.record({ foes, target: fc.constantFrom('a', 'b', null) })),
    rarely(fc.record({ send: events })),
    rarely(fc.constant({ claimed: [], decided: [] })),
    rarely(fc.constant({ keys: { alarm: null, target: null, y: null } })),
  )
  .map(([name, { set, ...rest }, more, ...extras]) =>
    Object.assign({ agent: name, set: { ...set, ...more } }, rest, ...extras),
  );

const step = fc.oneof(
  { arbitrary: rosterTick, weight: 12 },
  agent.map((name) => ({ agent: name, halt: true, calls: '' })),
  fc.oneof(
    events.map((send) => ({ group: 'g', send })),
    fc.boolean().map((alarm) => ({ group: 'g', set: { alarm } })),
    fc.constantFrom({ decide: 'aim' }, { scores: 'aim' }),
  ),
);

const SAVES = [
  { save: true, saved: { ...SAVED, ...PRINTS } },
  { agent: 'B', save: true },
  { group: 'g', save: true, saved: { keys: null } },
];
const RESTORES = [{ agent: 'A' }, { agent: 'B' }, { group: 'g' }].map((subject) => ({
  ...subject,
  restore: {},
  calls: '',
  lost: '',
}));

/** A and B are of one brain and one group. C may be of another, and may be alone. */
export const rosterCase = fc
  .record({
    brain: rosterBrain,
    seed: fc.nat(),
    handles: fc.boolean(),
    third: fc.record({ group: fc.constant('g'), brain: rosterBrain }, { requiredKeys: [] }),
    restores: fc.shuffledSubarray(RESTORES, { minLength: 2 }),
    runs: fc.tuple(several(step, 9), several(step, 4), several(step, 7)),
  })
  .map(({ third, restores, runs: [before, between, after], ...setup }) => ({
    ...setup,
    group: 'g',
    resumes: ['a', 'c'],
    onProblem: true,
    steps: [
      { set: { foes: [{ id: 'a', health: 0.75 }] } },
      { agent: 'B', create: { group: 'g' } },
      { agent: 'C', create: third },
      ...before,
      ...SAVES,
      ...between,
      ...restores,
      ...after,
      { halt: true, calls: '', saved: SAVED },
    ],
  }));

/** A swaps to an edited brain, and C takes that brain with A's snapshot from before. */
export const rosterSwapCase = fc
  .tuple(rosterBrain, fc.array(edit, { maxLength: 2 }), several(step, 6), several(step, 6))
  .map(([brain, edits, before, after]) => {
    fillIds(brain);
    return [brain, edited(brain, edits), before, after];
  })
  .filter(([, next]) => !hasLostStates(next))
  .map(([brain, next, before, after]) => ({
    brain,
    group: 'g',
    onProblem: true,
    steps: [
      { set: { foes: [{ id: 'a', health: 0.75 }] }, tick: 0.5 },
      { agent: 'B', create: { group: 'g' } },
      { agent: 'C', create: {} },
      ...before,
      { save: true },
      { swap: next, calls: '', saved: SAVED },
      { agent: 'C', create: { brain: next } },
      { agent: 'C', restore: {}, from: 'A', lost: '', saved: SAVED },
      ...after,
    ],
  }));

/** A's snapshot goes to a brain that has kept only the keys, so that every cleanup is lost. */
export const lostCleanupCase = fc
  .tuple(rosterBrain, fc.constantFrom({}, { group: 'g' }), several(tick, 3))
  .filter(([brain]) => JSON.stringify(brain.trees.main).includes('"cleanup"'))
  .map(([brain, joining, before]) => ({
    brain,
    onProblem: true,
    steps: [
      ...before,
      { save: true },
      { create: { brain: { ...brain, trees: { main: {} } }, ...joining } },
      { restore: {}, lost: '', keys: { alarm: null, p: null, y: null } },
      { halt: true, saved: SAVED },
    ],
  }));
