import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { OutcomeFinder } from '../../../runtime/design-time/analysis/outcomes/possible-outcomes.js';
import { tickInput } from '../../support/arbitraries.js';
import { act, HEADER, when } from '../../support/brains.js';

const oneOf = fc.constantFrom;
const { branch } = fc.letrec((tie) => {
  const holding = (type, minLength, maxLength, fields = {}) =>
    fc.record({
      type: fc.constant(type),
      children: fc.array(tie('branch'), { minLength, maxLength }),
      ...fields,
    });
  return {
    branch: fc.oneof(
      { maxDepth: 3 },
      oneOf(act('work'), when('p'), { type: 'wait', seconds: 1 }, { type: 'set' }),
      holding('fail', 1, 1),
      holding('invert', 1, 1),
      holding('selector', 1, 2),
      holding('if', 2, 5, { mode: oneOf('recheck', 'memory') }),
      holding('chance', 1, 1, { probability: oneOf(0, 0.5, 1) }),
      holding('sequence', 1, 3, {
        mode: oneOf('recheck', 'memory', 'restart'),
        resume: oneOf('never', 'afterFailure', 'always'),
      }),
      holding('parallel', 1, 3, {
        succeedOn: oneOf('all', 1),
        failOn: oneOf('all', 1),
        decide: oneOf('eachTick', 'eachChild', 'atEnd'),
      }),
      holding('guard', 1, 1, {
        when: oneOf('q'),
        mode: oneOf('recheck', 'memory'),
        otherwise: oneOf('failure', 'success'),
      }),
      holding('limit', 1, 1, {
        count: oneOf(0, 1, 2),
        counts: oneOf('both', 'successes', 'failures'),
        otherwise: oneOf('failure', 'success', 'last'),
      }),
    ),
  };
});

const FLAGS = { success: 'canSucceed', failure: 'canFail', running: 'canRun' };

test(
  'no node answers as analysis says that it cannot, and a traced agent answers as any other',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(branch, fc.array(tickInput, { minLength: 15, maxLength: 25 }), (root, inputs) => {
        const blackboard = { p: { type: 'boolean' }, q: { type: 'boolean' } };
        const file = JSON.parse(
          JSON.stringify({ ...HEADER, blackboard, trees: { main: { root } } }),
        );
        fillIds(file);
        let answers, turn;
        const brain = loadBrain(file, {
          actions: { work: () => answers[turn++ % answers.length] },
        });
        const [plain, traced] = [1, 2].map(() => brain.createAgent({ seed: 5 }));
        const outcomes = new OutcomeFinder(file);
        const [running, wrong] = [new Set(), []];
        traced.trace({
          halt: ({ id }) => running.delete(id),
          exit({ id, definition }, status) {
            const told = outcomes.of(definition);
            const isTooSoon = told.waitsFirst && status === 'success' && !running.has(id);
            if (!told[FLAGS[status]] || isTooSoon) wrong.push(`${id} ${status}`);
            if (status === 'running') running.add(id);
            else running.delete(id);
          },
        });
        for (const input of inputs) {
          const [one, other] = [plain, traced].map((agent) => {
            [answers, turn] = [input.answers, 0];
            for (const key of ['p', 'q']) agent.set(key, input[key]);
            return [agent.tick(0.5), turn];
          });
          expect(one).toEqual(other);
        }
        expect(wrong).toEqual([]);
      }),
      { numRuns: 300 },
    );
  },
);
