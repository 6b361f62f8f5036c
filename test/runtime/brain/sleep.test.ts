import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { tickInput, treeProject } from '../../support/arbitraries.js';
import { act, HEADER, node, rig, when } from '../../support/brains.js';

afterEach(() => vi.restoreAllMocks());

/** Counts the evaluations of formulas that use `abs`. */
function countEvaluations() {
  const abs = vi.spyOn(Math, 'abs');
  return (work) => (abs.mockClear(), work(), abs.mock.calls.length);
}

const FAR = 'abs(n) > 5';
const NEAR = 'abs(n) <= 5';

test.each([
  ['a higher priority', node('selector', {}, node('guard', { when: FAR }, act('b')), act('a'))],
  ['a sequence', node('sequence', {}, when(NEAR), act('a'))],
  ['a guard', node('guard', { when: NEAR }, act('a'))],
  [
    'a branch under a cooldown, beside busy ones',
    node(
      'parallel',
      {},
      node('repeat', {}, { type: 'set', values: { go: 'not go' } }),
      node('selector', {}, node('cooldown', { seconds: 1 }, when(FAR)), act('a')),
    ),
  ],
  [
    'a transition',
    node(
      'stateMachine',
      { transitions: [{ from: 'calm', to: 'alert', when: FAR }] },
      act('a', { case: 'calm' }),
      act('b', { case: 'alert' }),
    ),
  ],
])('the test in %s sleeps until a key that it reads changes', (_, root) => {
  const { agent, tick } = rig(root);
  const evaluationsIn = countEvaluations();
  const tickWith = (key, value) => evaluationsIn(() => (agent.set(key, value), tick()));
  expect([
    tickWith('n', 1),
    tickWith('n', 1),
    tickWith('stop', true),
    tickWith('n', 2),
    tickWith('stop', false),
  ]).toEqual([1, 0, 0, 1, 0]);
  agent.set('n', 9);
  expect(tick()).toContain('halt a');
});

function testing(formula, blackboard) {
  const agent = loadBrain({
    ...HEADER,
    blackboard,
    trees: { main: { root: when(formula) } },
  }).createAgent();
  return { agent, holds: () => agent.tick(1) === 'success' };
}

test('a test of the clock never sleeps', () => {
  const { holds } = testing('time > 1.5', {});
  expect([holds(), holds()]).toEqual([false, true]);
});

test('nor does a test of a list, which the game may change in place', () => {
  const { agent, holds } = testing('has(foes)', { foes: { type: 'list' } });
  const foes = [];
  agent.set('foes', foes);
  expect([holds(), (foes.push({ id: 'rat' }), holds())]).toEqual([false, true]);
});

test('a ref is there whatever it holds', () => {
  const { agent, holds } = testing('has(bag)', { bag: { type: 'ref' } });
  expect([holds(), (agent.set('bag', []), holds())]).toEqual([false, true]);
});

test('a vector that the game changed in place and set again wakes its tests', () => {
  const blackboard = { here: { type: 'vector' }, home: { type: 'vector', default: [0, 0] } };
  const { agent, holds } = testing('distance(here, home) < 2', blackboard);
  const here = [5, 0];
  const holdsAt = (x) => ((here[0] = x), agent.set('here', here), holds());
  expect([holdsAt(5), holdsAt(1)]).toEqual([false, true]);
});

test('minus zero is a change from zero', () => {
  const { agent, holds } = testing('1 / n > 0', { n: { type: 'number' } });
  expect([holds(), (agent.set('n', -0), holds())]).toEqual([true, false]);
});

test("a parameter's test wakes with the keys that it is bound to", () => {
  const { agent, tick } = rig(
    { type: 'subtree', tree: 'part', bind: { twice: { expr: 'n * 2' } } },
    { trees: { part: { params: { twice: { type: 'number' } }, root: when('twice > 3') } } },
  );
  expect([tick(), (agent.set('n', 2), tick())]).toEqual(['failure:', 'success:']);
});

test("a parameter's test wakes as the parameter goes back to its constant", () => {
  const root = node('sequence', {}, { type: 'set', values: { sum: 'sum + n' } }, when('sum > 0'));
  const { agent, tick } = rig(
    { type: 'subtree', tree: 'part', bind: { sum: 0 } },
    { trees: { part: { params: { sum: { type: 'number' } }, root } } },
  );
  expect([1, 0].map((n) => (agent.set('n', n), tick()))).toEqual(['success:', 'failure:']);
});

test('a swap forgets the answers to the old tests', () => {
  const { agent, tick } = rig(when('n > 0'));
  expect([tick(), (agent.swap(rig(when('n == 0')).brain), tick())]).toEqual([
    'failure:',
    'success:',
  ]);
});

test("the game's condition is asked once in every tick", () => {
  const answers = [false, true, true, false];
  const isReady = vi.fn<() => boolean>(() => answers[isReady.mock.calls.length - 1]);
  const root = node('selector', {}, { type: 'condition', call: 'isReady' });
  const agent = loadBrain(
    { ...HEADER, trees: { main: { root } } },
    { conditions: { isReady } },
  ).createAgent();
  expect(answers.map(() => agent.tick(1) === 'success')).toEqual(answers);
  expect(isReady).toHaveBeenCalledTimes(answers.length);
});

test('a running branch is halted, not skipped, when its test turns false', () => {
  const { agent, tick } = rig(node('selector', {}, node('guard', { when: 'go' }, act('a'))));
  expect([tick(), (agent.set('go', false), tick())]).toEqual([
    'running: start a, a',
    'failure: halt a',
  ]);
});

test('a trace still shows the branches that are known to fail', () => {
  const { agent, tick } = rig(node('selector', {}, when('stop'), act('a')));
  const entered = [];
  tick();
  agent.trace({ enter: ({ definition }) => entered.push(definition.type) });
  tick();
  expect(entered).toEqual(['selector', 'condition', 'action']);
});

test('many tests of one key all wake', () => {
  const limits = Array.from({ length: 100 }, (_, index) => index);
  const step = (limit) =>
    node('guard', { when: `n <= ${limit}` }, { type: 'set', values: { found: limit } });
  const { agent } = rig(node('selector', {}, ...limits.map(step)), {
    blackboard: { n: { type: 'number' }, found: { type: 'number' } },
  });
  const order = limits.map((index) => (index * 37) % 100);
  expect(order.map((n) => (agent.set('n', n), agent.tick(1), agent.get('found')))).toEqual(order);
});

/** Every formula is made countable. One that also reads the clock is evaluated whenever it is reached. */
function rewritten(file, isAwake) {
  const suffix = isAwake ? ' and time >= 0' : '';
  return JSON.stringify(file, (field, value) =>
    field === 'when' ? `abs(0) == 0 and (${value})${suffix}` : value,
  );
}

const write = fc.oneof(
  fc.tuple(fc.constantFrom('p', 'q'), fc.boolean()),
  fc.tuple(fc.constant('x'), fc.constantFrom(0.2, 0.5, 0.8)),
);
const rarely = (arbitrary) =>
  fc.option(arbitrary, { freq: 2 }).chain((value) => fc.constantFrom(value, null));
const step = fc.record({
  before: rarely(write),
  /** Written by the game's callbacks, in the middle of the tick. */
  during: rarely(write),
  onHalt: rarely(write),
  answers: tickInput.map(({ answers }) => answers),
  event: fc.constantFrom('halt', 'save', 'restore', 'swap', 'trace', ...Array(15).fill(null)),
});

function play(file, steps) {
  const log = [];
  let [current, calls] = [steps[0], 0];
  const work = {
    start: ({ args }) => log.push(`start ${args.name}`),
    tick({ args, set }) {
      log.push(args.name);
      if (current.during) set(...current.during);
      return current.answers[calls++ % current.answers.length];
    },
    halt({ args, set }) {
      log.push(`halt ${args.name}`);
      if (current.onHalt) set(...current.onHalt);
    },
  };
  const load = () => loadBrain(file, { actions: { work } });
  const agent = load().createAgent();
  let [saved, isTraced] = [agent.save(), false];
  const events = {
    halt: () => agent.halt(),
    save: () => (saved = agent.save()),
    restore: () => agent.restore(saved),
    swap: () => agent.swap(load()),
    trace() {
      isTraced = !isTraced;
      agent.trace(isTraced ? {} : undefined);
    },
  };
  for (current of steps) {
    if (current.before) agent.set(...current.before);
    events[current.event]?.();
    log.push(agent.tick(0.5));
    // The rest of a snapshot describes the file, which differs.
    const { time, random, keys, state } = agent.save();
    log.push(JSON.stringify({ time, random, keys, state }));
  }
  return log;
}

test(
  'a sleeping tree does exactly what a waking one does, with fewer evaluations',
  { tags: 'broad' },
  () => {
    const evaluationsIn = countEvaluations();
    let [asleep, awake] = [0, 0];
    fc.assert(
      fc.property(
        treeProject,
        fc.array(step, { minLength: 15, maxLength: 40 }),
        (project, steps) => {
          let names = 0;
          const file = JSON.parse(JSON.stringify(project), (_, value) =>
            value?.type === 'action' ? { ...value, args: { name: names++ } } : value,
          );
          const logs = [];
          asleep += evaluationsIn(() => logs.push(play(rewritten(file, false), steps)));
          awake += evaluationsIn(() => logs.push(play(rewritten(file, true), steps)));
          expect(logs[0]).toEqual(logs[1]);
        },
      ),
      { numRuns: 1500 },
    );
    expect(asleep).toBeLessThan(awake * 0.75);
  },
);
