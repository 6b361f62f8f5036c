import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { formatPath } from '../../../runtime/brain/format/problems.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { lint } from '../../../runtime/design-time/analysis/lint/index.js';
import { checkProject } from '../../../schemas/check/project.js';
import { listNodes } from '../../../schemas/format/node-places.js';
import { tickInput, treeProject } from '../../support/arbitraries.js';
import { act, HEADER, node, when } from '../../support/brains.js';
import { example } from '../../support/examples.js';

const blackboard = {
  health: { type: 'number', min: 0, max: 1 },
  ammo: { type: 'number' },
  potions: { type: 'number', min: 0, max: 5, integer: true },
  slot: { type: 'number', min: 0, max: 3, default: -1 },
  seen: { type: 'boolean' },
  mood: { type: 'string' },
};
const lintOf = (root, more = {}) =>
  lint({ ...HEADER, blackboard, ...more, trees: { main: { root }, ...more.trees } });
const warningsOf = (root, more) =>
  lintOf(root, more).map(
    ({ path, message }) => `${path.filter(Number.isInteger).join('.')}: ${message}`,
  );

const selector = (...children) => node('selector', {}, ...children);
const sequence = (...children) => node('sequence', {}, ...children);
const guarded = (child) => node('guard', { when: 'seen' }, child);
const wait = () => ({ type: 'wait', seconds: 1 });
const set = () => ({ type: 'set', values: { seen: true } });
const machine = (transitions, ...states) =>
  node('stateMachine', { transitions }, ...states.map((name) => act(name, { case: name })));

describe('a branch that is never reached', () => {
  test.each([
    ['a wait', selector(wait(), act('a')), 'child 1 of its selector never fails'],
    ['a forced success', selector(node('succeed', {}, act('a')), act('b')), 'never fails'],
    ['an endless machine', selector(machine([], 'a'), act('b')), 'never fails'],
    ['an endless retry', selector(node('retry', {}, act('a')), act('b')), 'never fails'],
    [
      'an endless repeat',
      sequence(node('repeat', { label: 'Loop' }, act('a')), act('b')),
      'child 1 ("Loop") of its sequence never succeeds',
    ],
    ['an inverted set', sequence(node('invert', {}, set()), act('b')), 'never succeeds'],
    ['a draw of waits', selector(node('random', {}, wait(), wait()), act('b')), 'never fails'],
    [
      'an endless parallel',
      sequence(node('parallel', {}, node('repeat', {}, wait()), act('a')), act('b')),
      'never succeeds',
    ],
    ['no chance', node('random', {}, act('a'), act('b', { weight: 0 })), 'its chance is 0'],
    [
      'a subtree that cannot fail',
      selector({ type: 'subtree', tree: 'rest' }, act('b')),
      'never fails',
    ],
  ])('after %s', (_, root, why) => {
    const warnings = warningsOf(root, { trees: { rest: { root: wait() } } });
    expect(warnings).toEqual([expect.stringMatching(/^1: This is never reached/)]);
    expect(warnings[0]).toContain(why);
  });

  test('is indeed never ticked, in any tree', { tags: 'broad' }, () => {
    let flagged = 0;
    fc.assert(
      fc.property(
        treeProject,
        fc.array(tickInput, { minLength: 20, maxLength: 40 }),
        (project, inputs) => {
          fillIds(project);
          const paths = lint(project)
            .filter(({ message }) => /never reached|no way in/.test(message))
            .map(({ path }) => formatPath(path));
          const ids = listNodes(project)
            .filter(({ path }) => paths.includes(formatPath(path)))
            .map(({ id }) => id);
          flagged += ids.length;
          let answers,
            turn = 0;
          const agent = loadBrain(project, {
            actions: { work: () => answers[turn++ % answers.length] },
          }).createAgent();
          const entered = new Set();
          agent.trace({ enter: ({ id }) => entered.add(id) });
          for (const input of inputs) {
            ({ answers } = input);
            for (const key of ['p', 'q', 'x']) agent.set(key, input[key]);
            agent.tick(0.5);
          }
          expect(ids.filter((id) => entered.has(id))).toEqual([]);
        },
      ),
      { numRuns: 300 },
    );
    expect(flagged).toBeGreaterThan(100);
  });
});

describe('a test that never changes', () => {
  test.each([
    ['health <= 25', '"health <= 25" is always true, as health runs from 0 to 1.'],
    ['health * 100 > 100', '"health * 100 > 100" is always false, as health runs from 0 to 1.'],
    ['seen and 25 > health', 'The comparison with 25 is always true, as health runs from 0 to 1.'],
    ['ammo < 1 and ammo > 2', '"ammo < 1 and ammo > 2" is always false.'],
    ['ammo < -5 and ammo > -2', '"ammo < -5 and ammo > -2" is always false.'],
    ['seen or not seen', '"seen or not seen" is always true.'],
    [
      'potions > 1 and potions < 2',
      '"potions > 1 and potions < 2" is always false, as potions runs from 0 to 5.',
    ],
    ['true', '"true" is always true.'],
  ])('%s', (source, message) => expect(warningsOf(when(source))).toEqual([`: ${message}`]));

  test.each([
    'health <= 0',
    'health == 1',
    'health >= 0 and health < 0.5',
    'ammo > 500',
    'ammo < -3',
    'slot < 0',
    'time > 5',
    "mood == 'calm'",
    'has(mood)',
    'ammo / health > 2',
    'ammo % 2 == 0',
    'ammo > 1 and ammo < 2',
  ])('%s does change', (source) => expect(warningsOf(when(source))).toEqual([]));

  test('is found in guards, transitions and options too', () => {
    const source = 'health > 30';
    const root = node('guard', { when: source }, machine([{ to: 'b', when: source }], 'a', 'b'));
    const found = lintOf(root, { decisions: { d: { options: [{ id: 'o', when: source }] } } });
    expect(
      found.map(({ quickFix }) => `${formatPath(quickFix.path)} = ${String(quickFix.value)}`),
    ).toEqual([
      'trees.main.root.when = health > 0.3',
      'trees.main.root.children[0].transitions[0].when = health > 0.3',
      'decisions.d.options[0].when = health > 0.3',
    ]);
  });
});

test('a restart sequence that redoes a wait', () => {
  expect(
    warningsOf(node('sequence', { mode: 'restart' }, when('seen'), wait(), set(), act('a'))),
  ).toEqual([
    ': It redoes every step each tick, so the wait in child 2 starts again and cuts child 4 ("a") short after one tick.',
  ]);
});

test.each([
  ['alone', act('a')],
  ['first in a sequence', sequence(set(), act('a'), when('seen'))],
  ['inverted', node('invert', {}, act('a'))],
  ['as a fallback', selector(guarded(act('c')), act('a'))],
])('an action with no condition before it, %s, could restart a later branch', (_, child) => {
  expect(warningsOf(selector(child, act('b')))).toEqual([
    expect.stringContaining('0: "a" has no condition before it'),
  ]);
});

test('a state with no way in', () => {
  expect(
    warningsOf(
      machine(
        [
          { from: 'a', to: 'b' },
          { from: ['c'], to: 'd' },
        ],
        'a',
        'b',
        'c',
        'd',
      ),
    ),
  ).toEqual([
    '2: The state "c" has no way in: no transition leads to it.',
    '3: The state "d" has no way in: only states that are never entered lead to it.',
  ]);
});

test.each([
  ['guarded priorities', selector(guarded(act('a')), sequence(when('seen'), act('b')), act('c'))],
  ['a fallback that waits', selector(guarded(wait()), wait())],
  ['a cooldown', selector(node('cooldown', { seconds: 2 }, act('a')), act('b'))],
  ['tries in turn', node('selector', { mode: 'memory' }, act('a'), act('b'))],
  ['no early halt', node('selector', { haltFirst: false }, act('a'), act('b'))],
  ['an action before a set', selector(act('a'), set())],
  ['steps with a wait', sequence(act('a'), wait(), act('b'))],
  [
    'a restart sequence that ends on its wait',
    node('sequence', { mode: 'restart' }, when('seen'), wait(), set()),
  ],
  [
    'a loop with a timeout',
    selector(guarded(node('timeout', { seconds: 1 }, node('repeat', {}, wait()))), act('b')),
  ],
  [
    'a machine that can give up',
    selector(
      machine(
        [
          { to: 'b', when: 'true' },
          { from: 'b', result: 'failure' },
        ],
        'a',
        'b',
      ),
      act('c'),
    ),
  ],
  [
    'a wait that a cooldown skips',
    node(
      'sequence',
      { mode: 'restart' },
      node('succeed', {}, node('cooldown', { seconds: 9 }, wait())),
      act('a'),
    ),
  ],
  [
    'a value that it sets itself',
    sequence(when('potions < 0'), { type: 'set', values: { potions: '-1' } }),
  ],
  ['a disabled blocker', selector({ ...wait(), disabled: true }, act('a'))],
  ['a sequence that is still empty', selector(sequence(), act('a'))],
  [
    'a chance that a variant raises',
    node('random', {}, act('a'), act('b', { id: 'b', weight: 0 })),
  ],
])('an ordinary tree gets no warning: %s', (_, root) => {
  expect(warningsOf(root, { variants: { bold: { nodes: { b: { weight: 1 } } } } })).toEqual([]);
});

test('unused keys, actions and game conditions, even if the sandbox binds them', () => {
  const project = example('fighter');
  delete project.decisions.combat.options[1].when;
  project.trees.main.root.children.pop();
  project.conditions = { canReach: {} };
  expect(checkProject(project).map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    'warning: No tree or decision uses the key "inCover".',
    'warning: No tree or decision uses the action "patrol".',
    'warning: No tree or decision uses the game condition "canReach".',
  ]);
});

test('a key that an action goes to is used, and one that it only changes is not', () => {
  const project = example('fighter');
  Object.assign(project.blackboard, { den: { type: 'vector' }, steps: { type: 'number' } });
  project.bindings.actions.patrol = { behaviour: 'goTo', position: 'den', effects: { steps: 1 } };
  expect(checkProject(project).map(({ message }) => message)).toEqual([
    'No tree or decision uses the key "steps".',
  ]);
});
