import { describe, expect, test } from 'vitest';
import { Program } from '../../../runtime/brain/compile/program.js';
import { BrainError, loadBrain } from '../../../runtime/brain/index.js';
import { act, HEADER, node, problemsOf, scoring, when } from '../../support/brains.js';

const WAIT = { type: 'wait', seconds: 1 };
const MOODY = { blackboard: { mood: { type: 'string', values: ['calm', 'angry'] } } };
const inTree = (root, sections = {}) => ({ trees: { main: { root } }, ...sections });

test('one error lists every problem with its path, missing actions included', () => {
  const root = node('selector', {}, act('attack'), act('atack'), when('x'), { type: 'sequense' });
  const file = { ...HEADER, ...inTree(root, { actions: { attack: {} } }) };
  expect(() => loadBrain(file)).toThrow(BrainError);
  expect(problemsOf(file)).toEqual([
    'trees.main.root.children[0].action: The game does not supply the action "attack".',
    'trees.main.root.children[1].action: There is no action named "atack". Did you mean "attack"?',
    'trees.main.root.children[2].when: There is no key named "x".',
    'trees.main.root.children[3].type: "sequense" is not a known type. Did you mean "sequence"?',
  ]);
});

test('a project compiles as sound with merge conflicts, but not with libraries that were never read', () => {
  const problemsWith = (fields) => new Program({ ...HEADER, ...inTree(WAIT), ...fields }).problems;
  expect(problemsWith({ conflicts: [{}], include: [] })).toEqual([]);
  expect(problemsWith({ include: ['combat.json'] })).toMatchObject([{ path: ['include'] }]);
});

test.each([
  [{ version: 3 }, 'from a newer Switchpoint'],
  [
    inTree({ type: 'sequence', childen: [] }),
    'root.childen: "childen" is not a field here. Did you mean "children"?',
  ],
  [inTree({ ...WAIT, disabled: 'true' }), '"disabled" must be true or false'],
  [
    { decisions: { d: { options: [scoring('a', '1', { wehn: 'false' })] } } },
    'options[0].wehn: "wehn" is not a field',
  ],
  [inTree({ type: 'set', values: { mood: "'angy'" } }, MOODY), '"angy" is not one of calm, angry'],
  [inTree(when("'angy' != mood"), MOODY), '"angy" is not one of calm, angry'],
  [{ format: 'other' }, 'not a Switchpoint file'],
  [{ trees: [] }, 'trees: "trees" must be an object'],
  [{ main: 'nope' }, 'main: There is no tree named "nope"'],
  [
    { blackboard: { a: { type: 'number', default: '1' } } },
    'blackboard.a.default: The starting value must be a number',
  ],
  [
    { blackboard: { a: { type: 'number', min: 5, max: 1 } } },
    'blackboard.a.max: The lowest value (5)',
  ],
  [
    { decisions: { d: { options: [{ id: 'a' }, { id: 'a' }] } } },
    'options[1].id: Two options are named "a"',
  ],
  [inTree(node('invert', {})), 'exactly one child, but has 0'],
  [inTree({ ...WAIT, children: [WAIT] }), 'cannot have children'],
  [inTree({ type: 'wait', seconds: -1 }), 'root.seconds: "seconds" must be a number, 0 or more'],
  [inTree({ type: 'wait', seconds: [3, 1] }), 'The shortest wait (3)'],
  [inTree({ type: 'subtree', tree: 'main' }), 'A tree cannot run itself: main → main'],
  [
    inTree(node('utility', { decision: 'd' }), { decisions: { d: { options: [{ id: 'a' }] } } }),
    'The option "a" has no node',
  ],
  [
    inTree(node('stateMachine', { transitions: [{ to: 'B' }] }, { ...WAIT, case: 'A' })),
    'transitions[0].to: There is no state named "B"',
  ],
  [inTree(node('stateMachine', {})), 'needs at least one state'],
])('%j is refused: %s', (sections, message) => {
  expect(problemsOf(sections)).toEqual([expect.stringContaining(message)]);
});

test('subtrees that multiply past the limit are refused', () => {
  const level = (depth) => [
    `t${depth}`,
    {
      root:
        depth === 40
          ? WAIT
          : node('sequence', {}, ...[0, 1].map(() => ({ type: 'subtree', tree: `t${depth + 1}` }))),
    },
  ];
  const trees = Object.fromEntries(Array.from({ length: 41 }, (_, depth) => level(depth)));
  expect(problemsOf({ trees })[0]).toContain('may have 100000 nodes');
});

test('a tree that is too deep is refused without a stack overflow', () => {
  let root = WAIT;
  for (let depth = 0; depth < 20_000; depth++) root = node('invert', {}, root);
  expect(problemsOf(inTree(root))[0]).toContain('levels');
});

test('takes text, leaves its input alone, and runs `main` or else the first tree', () => {
  const file = {
    ...HEADER,
    trees: { first: { root: node('selector', {}) }, second: { root: node('sequence', {}) } },
  };
  const before = JSON.stringify(file);
  expect(loadBrain(file).createAgent().tick(1)).toBe('failure');
  expect(JSON.stringify(file)).toBe(before);
  expect(loadBrain(before).createAgent({ tree: 'second' }).tick(1)).toBe('success');
  expect(
    loadBrain({ ...file, main: 'second' })
      .createAgent()
      .tick(1),
  ).toBe('success');
  expect(() => loadBrain(file).createAgent({ tree: 'third' })).toThrow('no tree named "third"');
});

describe('variants', () => {
  const option = scoring('hit', 'rage');
  Object.assign(option.considerations[0], { id: 'anger', curve: { type: 'linear' } });
  const file = {
    ...HEADER,
    blackboard: { rage: { type: 'number', default: 0.5 } },
    decisions: { d: { options: [{ id: 'rest' }, option] } },
    ...inTree({ ...WAIT, id: 'pause' }),
    variants: {
      brute: {
        blackboard: { rage: { default: 0.75 } },
        decisions: {
          d: {
            options: { hit: { weight: 2, considerations: { anger: { curve: { from: 0.2 } } } } },
          },
        },
        nodes: { pause: { seconds: 0 } },
      },
      stale: { nodes: { paus: { seconds: 0 } } },
    },
  };

  test('override defaults, weights, curves and durations by id', () => {
    const agent = loadBrain(file, { variant: 'brute' }).createAgent();
    expect(agent.scores('d').hit).toBeCloseTo(1.6, 12);
    expect(agent.tick(1)).toBe('success');
    const plain = loadBrain(file).createAgent();
    expect([plain.scores('d').hit, plain.tick(1)]).toEqual([0.5, 'running']);
  });

  test.each([
    [{ wieght: 2 }, 'hit.wieght: "wieght" is not a field here'],
    [{ weight: -1 }, 'hit.weight: "weight" must be a number, 0 or more'],
    [
      { considerations: { anger: { curve: { exponent: 3 } } } },
      'curve.exponent: "exponent" is not a field',
    ],
    [{ when: 'true' }, 'hit.when: A variant can change numbers only'],
    [2, 'hit: Say which number'],
  ])('with %j are refused at the override', (hit, message) => {
    const variants = { odd: { decisions: { d: { options: { hit } } } } };
    const problems = problemsOf({ ...file, variants }, { variant: 'odd' });
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0]).toMatch(/^variants.odd.decisions.d.options.hit/);
  });

  test('that are unknown, or name something unknown, are refused', () => {
    expect(problemsOf(file, { variant: 'brut' })[0]).toContain('Did you mean "brute"?');
    expect(problemsOf(file, { variant: 'stale' })[0]).toMatch(
      /^variants.stale.nodes.paus: .*Did you mean "pause"/,
    );
  });
});
