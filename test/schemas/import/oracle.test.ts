/** Generated trees, run by the real mistreevous package and by us. */
import fc from 'fast-check';
import { BehaviourTree, convertMDSLToJSON, State } from 'mistreevous';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { allNodes, differences, imported } from '../../support/imports.js';
import { mdsl } from '../../support/mdsl.js';

const STATES = { success: State.SUCCEEDED, failure: State.FAILED, running: State.RUNNING };
const AMMO = 7;
const answers = fc.array(fc.constantFrom('success', 'success', 'failure', 'running'), {
  minLength: 5,
  maxLength: 11,
});
const facts = fc.array(fc.record({ P: fc.boolean(), Q: fc.boolean() }), {
  minLength: 20,
  maxLength: 20,
});

// Its waits read the wall clock.
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

const FUNCTIONS = ['A', 'B', 'C', 'ENTRY', 'STEP', 'EXIT'];

/** In a `changing` game, each call also turns a fact round, as firing the last shot does. */
function game(script, changing) {
  const state = { calls: [], facts: {} };
  function act(name, args) {
    const count = state.calls.push(`${name}(${JSON.stringify(args)})`);
    const fact = count % 2 ? 'P' : 'Q';
    if (changing) state.facts = { ...state.facts, [fact]: !state.facts[fact] };
    return name.length > 1 ? 'success' : script[count % script.length];
  }
  return Object.assign(state, { act });
}
const each = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));

function theirs(text, script, changing) {
  const world = game(script, changing);
  const tree = new BehaviourTree(text, {
    ammo: AMMO,
    ...each(
      FUNCTIONS,
      (name) =>
        (...args) =>
          STATES[world.act(name, args)],
    ),
    ...each(['P', 'Q'], (name) => () => world.facts[name]),
  });
  const tick = () => {
    vi.setSystemTime(Date.now() + 1000);
    tree.step();
    return Object.keys(STATES).find((status) => STATES[status] === tree.getState());
  };
  return Object.assign(world, { tick });
}

function ours(project, script, changing) {
  const world = game(script, changing);
  // The key's type follows the constants that stand in its place, which here are any.
  const bare = { ...project, actions: {}, conditions: {}, blackboard: { ammo: { type: 'ref' } } };
  const agent = loadBrain(bare, {
    actions: each(
      FUNCTIONS,
      (name) =>
        ({ args }) =>
          world.act(name, Object.values(args)),
    ),
    conditions: each(['P', 'Q'], (name) => () => world.facts[name]),
    nodes: { OneStepLate: oneStepLate },
  }).createAgent();
  agent.set('ammo', AMMO);
  return Object.assign(world, { tick: () => agent.tick(1) });
}

/** The documented difference: mistreevous takes one more step to end a loop that ran out. */
function oneStepLate({ state, args, tickChild }) {
  if (state.isOver) return args.whenOut;
  const status = tickChild(0);
  state.isOver = status === args.whenOut;
  return state.isOver ? 'running' : status;
}

function withLateLoops(project) {
  for (const node of allNodes(project).filter(({ count, attempts }) => count || attempts)) {
    const args = { whenOut: node.count ? 'success' : 'failure' };
    const loop = { ...node, id: undefined };
    for (const field of ['count', 'attempts']) delete node[field];
    Object.assign(node, { type: 'custom', name: 'OneStepLate', args, children: [loop] });
  }
  return project;
}

const run = (world, ticks) => [
  ticks.map((now) => ((world.facts = now), `${world.tick()} after ${world.calls.length}`)),
  world.calls,
];

test('a tree does on every tick what it did, or carries a problem', { tags: 'broad' }, async () => {
  const counts = { clean: 0, calls: 0, differing: 0 };
  await fc.assert(
    fc.asyncProperty(
      mdsl({ timed: true, exits: true }),
      answers,
      facts,
      async (text, script, ticks) => {
        const { project } = await imported(text);
        const expected = run(theirs(text, script, true), ticks);
        const actual = run(ours(project, script, true), ticks);
        const used = allNodes(project).some(({ type }) => type === 'subtree')
          ? project
          : { trees: { main: project.trees.main } };
        if (differences(used).length > 0) {
          if (JSON.stringify(actual) !== JSON.stringify(expected)) counts.differing++;
          return;
        }
        expect(actual).toEqual(expected);
        counts.clean++;
        counts.calls += actual[1].length;
      },
    ),
    { numRuns: 800, seed: 20 },
  );
  expect(counts.clean).toBeGreaterThan(200);
  expect(counts.calls).toBeGreaterThan(2000);
  expect(counts.differing).toBeGreaterThan(20);
});

test('a range of rounds is drawn from with both of its ends', async () => {
  for (const kind of ['repeat', 'retry']) {
    const { project } = await imported(`root { ${kind} [0, 2] { action [A] } }`);
    const world = ours(project, [kind === 'repeat' ? 'success' : 'failure']);
    const rounds = new Set();
    for (let tick = 0; tick < 200; tick++)
      if (world.tick() !== 'running') rounds.add(world.calls.splice(0).length);
    expect(rounds).toEqual(new Set([0, 1, 2]));
  }
});

test(
  'with loops ending a step later, every tick has the same calls and result',
  { tags: 'broad' },
  async () => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(mdsl({ timed: true }), answers, facts, async (text, script, ticks) => {
        const { project } = await imported(text);
        const [expected, actual] = [theirs(text, script), ours(withLateLoops(project), script)];
        expect(run(actual, ticks)).toEqual(run(expected, ticks));
        compared += actual.calls.length;
      }),
      { numRuns: 400 },
    );
    expect(compared).toBeGreaterThan(2000);
  },
);

test(
  'as imported, trees that do not depend on the tick call the same actions in order',
  { tags: 'broad' },
  async () => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(mdsl({ timed: false }), answers, async (text, script) => {
        const [expected, actual] = [
          theirs(text, script),
          ours((await imported(text)).project, script),
        ];
        for (let tick = 0; tick < 30; tick++) expected.tick();
        for (let tick = 0; tick < 30; tick++) actual.tick();
        expect(actual.calls.slice(0, expected.calls.length)).toEqual(expected.calls);
        compared += expected.calls.length;
      }),
      { numRuns: 200 },
    );
    expect(compared).toBeGreaterThan(2000);
  },
);

test("MDSL gives the same project as the package's own JSON of it", { tags: 'broad' }, async () => {
  await fc.assert(
    fc.asyncProperty(mdsl({ timed: true }), async (text) => {
      const fromJson = await imported(JSON.stringify(convertMDSLToJSON(text)));
      expect((await imported(text)).project).toEqual(fromJson.project);
    }),
    { numRuns: 100 },
  );
});
