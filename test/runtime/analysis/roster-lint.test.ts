import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPath } from '../../../runtime/brain/format/problems.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { lint } from '../../../runtime/design-time/analysis/lint/index.js';
import { checkProject } from '../../../schemas/check/project.js';
import { readProject } from '../../../schemas/files/read.js';
import { setAt } from '../../../schemas/format/paths.js';
import { rosterProject } from '../../support/arbitraries.js';
import { act, HEADER, node, when } from '../../support/brains.js';

const blackboard = {
  hit: { type: 'event' },
  seen: { type: 'boolean' },
  bed: { type: 'ref' },
  home: { type: 'vector' },
};
const projectOf = (root, more) => ({ ...HEADER, blackboard, ...more, trees: { main: { root } } });
const warningsOf = (root, more) =>
  lint(projectOf(root, more)).map(
    ({ path, message }) => `${formatPath(path).replace('trees.main.', '')}: ${message}`,
  );

const sequence = (...children) => node('sequence', {}, ...children);
const claim = (fields, child = act('a')) => node('claim', { name: 'attack', ...fields }, child);
const send = { type: 'send', event: 'hit' };
const set = { type: 'set', values: { seen: true } };
const choosing = node(
  'utility',
  { decision: 'd' },
  act('a', { case: 'a' }),
  act('b', { case: 'b' }),
);
const deciding = (decision, first) => ({
  decisions: { d: { ...decision, options: [{ id: 'a', ...first }, { id: 'b' }] } },
});

test.each([
  ['root.event: Nothing reads the event "hit". Add', send],
  ['root.event: Nothing reads the event "hit", unless another brain', { ...send, to: 'group' }],
  ['root.when: "hit" is true for one tick', node('guard', { when: 'seen and hit' }, act('a'))],
  ['root.children[0].when: "hit" is true for one tick', sequence(when('hit'), set, act('a'))],
  ['decisions.d.options[0].when: "hit" is true for one', choosing, deciding({}, { when: 'hit' })],
  ['root.max: This claim can never be had', claim({ max: 0 })],
  ['root.per: This claim can never be had unless the game sets "bed"', claim({ per: 'bed' })],
  ['root: Its child never ends', claim({}, node('repeat', { ignoreFailure: true }, act('a')))],
  ['root: Its child ends in the tick that it starts', claim({}, set)],
  ['root.when: No node claims "atack"', node('guard', { when: 'claims("atack") < 1' }, claim())],
  ['root.when: No node claims "bed", so this count is 0 unless', when('claims("bed") < 1')],
  [
    'root.when: No node claims "attack" for each',
    node('guard', { when: 'claims("attack", bed) < 1' }, claim()),
  ],
  [
    'decisions.d.options[0].into: This scores tables, but "spot" holds a record of beds',
    choosing,
    {
      ...deciding({}, { each: 'tables', into: 'spot' }),
      blackboard: {
        tables: { type: 'list' },
        beds: { type: 'list' },
        spot: { type: 'ref', of: 'beds' },
      },
    },
  ],
  ['decisions.d.onFailure: If "a" scores best', choosing, deciding({ onFailure: 'fail' })],
  ['root.children[0]: This is never reached', node('limit', { count: 0 }, act('a'))],
])('warns at %s', (start, root, more) =>
  expect(warningsOf(root, more).map((each) => each.slice(0, start.length))).toEqual([start]),
);

test.each([
  ['an event that a node waits for', sequence(send, node('on', { event: 'hit' }, act('a')))],
  ['an event whose age is read', sequence(send, when('since(hit) < 1'), act('a'))],
  ['an event before an instant step', sequence(when('hit'), set)],
  [
    'an event that a sequence does not test again',
    node('sequence', { mode: 'memory' }, when('hit'), act('a')),
  ],
  ['an event that ends an action', node('guard', { when: 'not hit' }, act('a'))],
  ['an event that is one of two reasons', node('guard', { when: 'hit or seen' }, act('a'))],
  ['an event before a committed option', choosing, deciding({}, { when: 'hit', commit: true })],
  [
    'a claim that a variant gives places',
    claim({ id: 'c', max: 0 }),
    { variants: { bold: { nodes: { c: { max: 2 } } } } },
  ],
  [
    'an endless claim that can be halted',
    node('guard', { when: 'seen' }, claim({}, node('repeat', { ignoreFailure: true }, act('a')))),
  ],
  ['a decision that tries the next best', choosing, deciding({})],
  [
    'a shuffled wait',
    node('selector', { order: 'shuffled' }, { type: 'wait', seconds: 1 }, act('a')),
  ],
  ['a part of a vector below 0', when('home.x < 0 and dot(home, home) > 1')],
])('says nothing of %s', (_, root, more) => expect(warningsOf(root, more)).toEqual([]));

test.each([
  ['a guard', node('guard', { when: 'hit' }, act('a'))],
  ['a sequence', sequence(when('hit'), act('a'))],
  ['a longer sequence', sequence(when('hit'), set, act('a'))],
])('the fix for %s lets the action finish', (_, root) => {
  const project = projectOf(root);
  const { path, value } = lint(project)[0].quickFix;
  setAt(project, path, value);
  const agent = loadBrain(project, { actions: { a: () => 'running' } }).createAgent();
  const before = agent.tick(1);
  agent.send('hit');
  expect([before, agent.tick(1), agent.tick(1), lint(project)]).toEqual([
    'failure',
    'running',
    'running',
    [],
  ]);
});

test(
  'the editor opens every project that a game loads, and finds no error in it',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(rosterProject, (file) => {
        const { project, problems } = readProject(JSON.stringify(file));
        expect(problems).toBeUndefined();
        expect(checkProject(project).filter(({ severity }) => severity === 'error')).toEqual([]);
      }),
      { numRuns: 100 },
    );
  },
);
