import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { tickInput, treeProject } from '../../support/arbitraries.js';
import { act, node, rig, scoring } from '../../support/brains.js';

const [a, b, c] = ['a', 'b', 'c'].map((name) => act(name, { id: name }));
const steps = (...children) => node('sequence', { id: 'steps' }, ...children);
const states = (...names) =>
  node(
    'stateMachine',
    {
      id: 'm',
      transitions: [{ from: 'a', to: 'b', when: 'stop' }].filter(() => names.includes('b')),
    },
    ...names.map((name) => act(name, { id: name, case: name })),
  );

/** Running b, after a. */
function started(root, sections?) {
  const rigged = rig(root, sections);
  rigged.answers.a = 'success';
  rigged.agent.set('stop', true);
  rigged.tick();
  const swap = (next, more?) => {
    rigged.agent.swap(
      loadBrain(rig(next, { ...sections, ...more }).brain.definition, rigged.brain.options),
    );
    return `${rigged.takeCalls()} | ${rigged.tick()}`;
  };
  return { ...rigged, swap };
}

test.each([
  ['a step is added before it', steps(a, b), steps(c, a, b), ' | running: b'],
  ['the steps are reordered', steps(a, b), steps(b, a), ' | running: b'],
  ['it is deleted', steps(a, b), steps(a, c), 'halt b | running: start a, a, start c, c'],
  [
    'it gets another action',
    steps(a, b),
    steps(a, { ...b, action: 'c' }),
    'halt b | running: start c, c',
  ],
  [
    'it is wrapped',
    steps(a, b),
    steps(a, node('invert', { id: 'i' }, b)),
    'halt b | running: start a, a, start b, b',
  ],
  ['a state is added', states('a', 'b'), states('a', 'c', 'b'), ' | running: b'],
  ['its state is deleted', states('a', 'b'), states('c', 'a'), 'halt b | running: start c, c'],
  [
    'a parallel gets another child',
    node('parallel', { id: 'p' }, a, b),
    node('parallel', { id: 'p' }, c, a, b),
    ' | running: start c, c, b',
  ],
])('a running action, when %s', (_, before, after, calls) => {
  expect(started(before).swap(after)).toBe(calls);
});

test('keys stay where their type does, and so do the clock and the current option', () => {
  const options = [scoring('b', '0.5'), scoring('c', '0.4')];
  const utility = node(
    'utility',
    { id: 'u', decision: 'd' },
    { ...b, case: 'b' },
    { ...c, case: 'c' },
  );
  const { agent, swap } = started(utility, { decisions: { d: { inertia: 0.2, options } } });
  agent.set('n', 7);
  const blackboard = {
    added: { type: 'number', default: 3 },
    n: { type: 'number' },
    stop: { type: 'number' },
  };
  expect(
    swap(utility, {
      blackboard,
      decisions: { d: { inertia: 0.2, options: [scoring('c', '0.6'), options[0]] } },
    }),
  ).toBe(' | running: b');
  expect(agent.save()).toMatchObject({ time: 2, keys: { added: 3, n: 7, stop: 0 } });
});

test('a brain that lacks the tree is refused, and the agent goes on', () => {
  const { agent, tick, brain } = started(steps(a, b));
  expect(() => agent.swap(loadBrain({ ...brain.definition, trees: { other: {} } }))).toThrow(
    'no tree named "main"',
  );
  expect(tick()).toBe('running: b');
});

test('a snapshot resumes at the same child after the children are reordered', () => {
  const later = rig(steps(c, a, b));
  later.agent.restore(started(steps(a, b)).agent.save());
  expect(later.tick()).toBe('running: start b, b');
});

test(
  'through any swaps, every action that starts finishes or is halted exactly once',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(
        treeProject,
        treeProject,
        fc.array(fc.tuple(tickInput, fc.nat(5)), { minLength: 10 }),
        (first, second, ticks) => {
          const runs = [];
          let answer;
          const work = {
            start: ({ state }) => runs.push((state.events = [])),
            tick: ({ state }) => (state.events.push(answer), answer),
            halt: ({ state }) => state.events.push('halt'),
          };
          const mixed = { ...first, trees: { ...first.trees, part: second.trees.part } };
          const brains = [first, second, mixed].map((file) =>
            loadBrain(file, { actions: { work } }),
          );
          const agent = brains[0].createAgent();
          for (const [input, pick] of ticks) {
            for (const key of ['p', 'q', 'x']) agent.set(key, input[key]);
            [answer] = input.answers;
            if (brains[pick]) agent.swap(brains[pick]);
            agent.tick(0.5);
          }
          agent.halt();
          for (const events of runs)
            expect(events.join(' ')).toMatch(/^(running )*(success|failure|running halt)$/);
        },
      ),
      { numRuns: 2000 },
    );
  },
);

test('a tracer that throws during a swap leaves the agent usable', () => {
  const { agent, swap, tick } = started(steps(a, b));
  agent.trace({
    halt: () => {
      throw new Error('Broken tracer');
    },
  });
  expect(() => swap(steps(a, c))).toThrow('Broken tracer');
  agent.trace(undefined);
  expect(tick()).toBe('running: halt b, start b, b');
});
