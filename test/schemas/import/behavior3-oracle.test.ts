/** Generated trees, run by the real behavior3js package and by us. */
import b3 from 'behavior3js';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { differences, imported } from '../../support/imports.js';

const STATES = { success: b3.SUCCESS, failure: b3.FAILURE, running: b3.RUNNING, error: b3.ERROR };
const TICKS = 20;

// Its waits read the wall clock, and its Repeater a global.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.stubGlobal('b3', b3);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const named = (...names) => fc.constantFrom(...names).map((name) => ({ name }));
const withNumber = (names, property, values) =>
  fc.record({
    name: fc.constantFrom(...names),
    properties: fc.record({ [property]: fc.constantFrom(...values) }),
  });

const leaf = weighted(
  [12, named('A', 'B', 'C').map((node) => ({ ...node, category: 'action' }))],
  [8, fc.constant({ name: 'P', category: 'condition' })],
  [4, named('Succeeder', 'Failer', 'Runner')],
  [4, withNumber(['Wait'], 'milliseconds', [0, 500, 2500])],
  [1, named('Error')],
);
const decorator = weighted(
  [3, named('Inverter')],
  [3, withNumber(['Repeater', 'RepeatUntilFailure', 'RepeatUntilSuccess'], 'maxLoop', [1, 1, 3])],
  [1, withNumber(['Limiter'], 'maxLoop', [2])],
  [1, withNumber(['MaxTime'], 'maxTime', [1500])],
);
const over = (below) =>
  weighted(
    [1, fc.tuple(decorator, below).map(([node, child]) => ({ ...node, child }))],
    [
      3,
      fc
        .tuple(
          named('Sequence', 'Priority', 'MemSequence', 'MemPriority'),
          fc.array(below, { minLength: 1, maxLength: 3 }),
        )
        .map(([node, children]) => ({ ...node, children })),
    ],
  );
const trees = over(fc.oneof(leaf, over(fc.oneof(leaf, over(leaf)))));
const answers = fc.array(fc.constantFrom('success', 'failure', 'running'), {
  minLength: 5,
  maxLength: 11,
});

function flatten(top) {
  const nodes = {};
  let count = 0;
  function add({ child, children, ...fields }) {
    const id = `n${count++}`;
    nodes[id] = {
      id,
      properties: {},
      ...fields,
      child: child && add(child),
      children: children?.map(add),
    };
    return id;
  }
  return { root: add(top), nodes };
}

/** `start` is given the game's answers, and gives a way to tick. */
function trace(script, start) {
  const log = [];
  const tick = start((name) => {
    const answer = script[log.push(name) % script.length];
    return name === 'P' && answer === 'running' ? 'failure' : answer;
  });
  for (let count = 0; count < TICKS; count++) log.push(tick());
  return log.join(' ');
}

const theirs = (file) => (answer) => {
  const leaves = ['A', 'B', 'C', 'P'].map((name) => [
    name,
    b3.Class(b3.Action, { name, tick: () => STATES[answer(name)] }),
  ]);
  const [tree, blackboard] = [new b3.BehaviorTree(), new b3.Blackboard()];
  tree.load(file, Object.fromEntries(leaves));
  return () => {
    vi.setSystemTime(Date.now() + 1000);
    const state = tree.tick({}, blackboard);
    return Object.keys(STATES).find((status) => STATES[status] === state);
  };
};

const ours = (project) => (answer) => {
  const agent = loadBrain(project, {
    actions: Object.fromEntries(['A', 'B', 'C'].map((name) => [name, () => answer(name)])),
    conditions: { P: () => answer('P') === 'success' },
  }).createAgent();
  return () => agent.tick(1);
};

test('a tree does on every tick what it did, or carries a problem', { tags: 'broad' }, async () => {
  const counts = { clean: 0, differing: 0 };
  await fc.assert(
    fc.asyncProperty(trees, answers, async (top, script) => {
      const file = flatten(top);
      const { project } = await imported(JSON.stringify(file));
      const [expected, actual] = [trace(script, theirs(file)), trace(script, ours(project))];
      if (differences(project).length > 0) {
        if (actual !== expected) counts.differing++;
        return;
      }
      expect(actual).toBe(expected);
      counts.clean++;
    }),
    { numRuns: 1000, seed: 20 },
  );
  expect(counts.clean).toBeGreaterThan(400);
  expect(counts.differing).toBeGreaterThan(30);
});

const action = (name) => ({ name, category: 'action' });

test.each([
  [{ name: 'Limiter', properties: { maxLoop: 2 }, child: action('A') }, 'never stopped its child'],
  [
    {
      name: 'Priority',
      children: [action('A'), { name: 'Wait', properties: { milliseconds: 1500 } }],
    },
    'goes on from where it was',
  ],
])('what a problem says of behavior3js is so (%#)', async (top, problem) => {
  const script = ['failure', 'failure', 'running'];
  const file = flatten(top);
  const { project } = await imported(JSON.stringify(file));
  expect(differences(project)).toEqual([expect.stringContaining(problem)]);
  expect(trace(script, ours(project))).not.toBe(trace(script, theirs(file)));
});
