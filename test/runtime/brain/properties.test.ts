import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { tickInput, treeProject } from '../../support/arbitraries.js';

const inputs = fc.array(tickInput, { minLength: 8, maxLength: 25 });

/** An agent whose actions answer from each tick's input, and log each run of theirs. */
function player(file, nodes) {
  const runs = [];
  let answers = [];
  let calls = 0;
  const work = {
    start: ({ state }) => runs.push((state.events = [])),
    tick({ state }) {
      const answer = answers[calls++ % answers.length];
      state.events.push(answer);
      return answer;
    },
    halt: ({ state }) => state.events.push('halt'),
  };
  const agent = loadBrain(file, { actions: { work }, nodes }).createAgent();
  function tick(input) {
    for (const key of ['p', 'q', 'x']) agent.set(key, input[key]);
    [answers, calls] = [input.answers, 0];
    return `${agent.tick(0.5)} after ${calls} calls`;
  }
  return { agent, runs, tick };
}

test('every action that starts finishes or is halted, exactly once', { tags: 'broad' }, () => {
  let halted = 0;
  fc.assert(
    fc.property(treeProject, inputs, fc.nat(25), (file, ticks, haltAt) => {
      const { agent, runs, tick } = player(file);
      const open = () => runs.filter((events) => events.at(-1) === 'running');
      ticks.forEach((input, index) => {
        const isRunning = tick(input).startsWith('running');
        expect(isRunning || open().length === 0).toBe(true);
        if (index === haltAt) agent.halt();
      });
      agent.halt();
      for (const events of runs)
        expect(events.join(' ')).toMatch(/^(running )*(success|failure|running halt)$/);
      halted += runs.filter((events) => events.includes('halt')).length;
    }),
    { numRuns: 1500 },
  );
  expect(halted).toBeGreaterThan(1000);
});

test(
  'so does every custom node and all under it, whatever it does with its children',
  { tags: 'broad' },
  () => {
    let halted = 0;
    fc.assert(
      fc.property(
        treeProject,
        inputs,
        fc.infiniteStream(fc.noBias(fc.nat(11))),
        (file, ticks, dice) => {
          for (const node of nodesUnder(rootsOf(file)).filter(({ type }) =>
            ['parallel', 'random', 'invert'].includes(type),
          )) {
            for (const field of ['succeedOn', 'failOn', 'decide']) delete node[field];
            Object.assign(node, { type: 'custom', name: 'Erratic' });
          }
          const ownRuns = [];
          const Erratic = {
            start: ({ state }) => ownRuns.push((state.events = [])),
            halt: ({ state }) => state.events.push('halt'),
            tick({ state, childCount, tickChild, haltChild }) {
              for (let index = childCount - 1; index >= 0; index--) {
                if (dice.next().value < 9) tickChild(index);
                if (dice.next().value < 2) haltChild(index);
              }
              const answer = ['success', 'failure'][dice.next().value] ?? 'running';
              state.events.push(answer);
              return answer;
            },
          };
          const { agent, runs, tick } = player(file, { Erratic });
          for (const input of ticks) {
            const isRunning = tick(input).startsWith('running');
            expect(
              isRunning || ![...runs, ...ownRuns].some((events) => events.at(-1) === 'running'),
            ).toBe(true);
          }
          agent.halt();
          for (const events of [...runs, ...ownRuns])
            expect(events.join(' ')).toMatch(/^(running )*(success|failure|running halt)$/);
          halted += ownRuns.filter((events) => events.includes('halt')).length;
        },
      ),
      { numRuns: 500 },
    );
    expect(halted).toBeGreaterThan(200);
  },
);

test('a restored agent goes on as the saved one does', { tags: 'broad' }, () => {
  fc.assert(
    fc.property(treeProject, inputs, inputs, (file, before, after) => {
      const [original, copy] = [player(file), player(file)];
      before.forEach(original.tick);
      copy.agent.restore(JSON.parse(JSON.stringify(original.agent.save())));
      expect(after.map(copy.tick)).toEqual(after.map(original.tick));
      expect(copy.agent.save()).toEqual(original.agent.save());
    }),
    { numRuns: 400 },
  );
});

test('tracing changes nothing', { tags: 'broad' }, () => {
  fc.assert(
    fc.property(treeProject, inputs, (file, ticks) => {
      const [plain, traced] = [player(file), player(file)];
      traced.agent.trace({});
      expect(ticks.map(traced.tick)).toEqual(ticks.map(plain.tick));
      expect(traced.runs).toEqual(plain.runs);
    }),
    { numRuns: 200 },
  );
});

test(
  'an exported brain runs as its project does, whichever nodes are disabled',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(treeProject, fc.infiniteStream(fc.nat(9)), inputs, (file, dice, ticks) => {
        const disableSome = (node) => {
          for (const [index, child] of (node.children ?? []).entries()) {
            // A state machine must keep a state, so nothing under its first is disabled.
            if (node.type === 'stateMachine' && index === 0) continue;
            if (dice.next().value === 5) child.disabled = true;
            disableSome(child);
          }
        };
        disableSome(file.trees.main.root);
        const brain = exportBrain(file);
        expect(JSON.stringify(brain)).not.toContain('disabled');
        const [project, exported] = [player(file), player(brain)];
        expect(ticks.map(exported.tick)).toEqual(ticks.map(project.tick));
        expect(exported.runs).toEqual(project.runs);
      }),
      { numRuns: 400 },
    );
  },
);
