/** Generated trees, run by the real mistreevous package and by us. */
import fc from 'fast-check';
import { BehaviourTree, convertMDSLToJSON, State } from 'mistreevous';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { allNodes, imported } from '../../support/imports.js';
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

function game(script) {
  const state = { calls: [], facts: {} };
  const act = (name, args) =>
    script[state.calls.push(`${name}(${JSON.stringify(args)})`) % script.length];
  return Object.assign(state, { act });
}
const each = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));

function theirs(text, script) {
  const world = game(script);
  const tree = new BehaviourTree(text, {
    ammo: AMMO,
    ...each(
      ['A', 'B', 'C'],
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

function ours(project, script) {
  const world = game(script);
  // Without declared parameters, an argument that a node leaves out is not passed.
  const bare = { ...project, actions: {}, conditions: {}, blackboard: { ammo: { type: 'ref' } } };
  const agent = loadBrain(bare, {
    actions: each(
      ['A', 'B', 'C'],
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

test('with loops ending a step later, every tick has the same calls and result', async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(mdsl({ timed: true }), answers, facts, async (text, script, ticks) => {
      const { project } = await imported(text);
      const [expected, actual] = [theirs(text, script), ours(withLateLoops(project), script)];
      const run = (world) =>
        ticks.map((now) => ((world.facts = now), `${world.tick()} after ${world.calls.length}`));
      expect(run(actual)).toEqual(run(expected));
      expect(actual.calls).toEqual(expected.calls);
      compared += actual.calls.length;
    }),
    { numRuns: 400 },
  );
  expect(compared).toBeGreaterThan(2000);
});

test('as imported, trees that do not depend on the tick call the same actions in order', async () => {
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
});

test("MDSL gives the same project as the package's own JSON of it", async () => {
  await fc.assert(
    fc.asyncProperty(mdsl({ timed: true }), async (text) => {
      const fromJson = await imported(JSON.stringify(convertMDSLToJSON(text)));
      expect((await imported(text)).project).toEqual(fromJson.project);
    }),
    { numRuns: 100 },
  );
});
