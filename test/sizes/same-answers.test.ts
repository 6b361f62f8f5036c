// The quick ways must give what the plain, slow ways give.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Program } from '../../runtime/brain/compile/program.js';
import { compileCurve } from '../../runtime/brain/curves/index.js';
import { formatPath } from '../../runtime/brain/format/problems.js';
import { Reader } from '../../runtime/brain/format/reader.js';
import { nearestName } from '../../runtime/brain/format/suggest.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { Contenders } from '../../runtime/design-time/analysis/contenders.js';
import { findCrossovers } from '../../runtime/design-time/analysis/crossovers.js';
import { findFindings } from '../../runtime/design-time/analysis/findings.js';
import {
  MOST_PARAMETERS,
  parametersFor,
  solve,
} from '../../runtime/design-time/analysis/solver.js';
import { studiedDecision, sweepOf } from '../../runtime/design-time/analysis/study.js';
import { checkBrain, checkProject } from '../../schemas/check/project.js';
import { readProject } from '../../schemas/files/read.js';
import { listNodes } from '../../schemas/format/node-places.js';
import { valueAt } from '../../schemas/format/paths.js';
import {
  ACT,
  keys,
  nested,
  project,
  run,
  sequence,
  SHAPES,
  times,
} from '../bench/sizes/shapes.mjs';

const read = (json) => readProject(JSON.stringify(json)).project;

describe('hints', () => {
  function distance(a, b) {
    let row = times(b.length + 1, (j) => j);
    for (let i = 0; i < a.length; i++) {
      const next = [i + 1];
      for (let j = 0; j < b.length; j++)
        next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
      row = next;
    }
    return row.at(-1);
  }

  test('name the first of the nearest names', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'b', 'B'), maxLength: 14, size: 'max' });
    fc.assert(
      fc.property(word, fc.array(word), (name, known) => {
        const distances = known.map((each) => distance(name.toLowerCase(), each.toLowerCase()));
        const least = Math.min(...distances);
        const isNear = least <= Math.min(3, Math.ceil(name.length / 3));
        expect(nearestName(name, known)).toBe(isNear ? known[distances.indexOf(least)] : undefined);
      }),
      { numRuns: 2000 },
    );
  });

  test('stop among 2,000 misspelt keys, which are all still errors, and no key is called unused', () => {
    const problems = checkProject(read(SHAPES['keys, each misspelt'].make(2000)));
    const errors = problems.filter(({ severity }) => severity === 'error');
    expect(errors).toHaveLength(2000);
    expect(errors[100].message).toContain('Did you mean "key100"?');
    expect(errors[1999].message).toBe('There is no key named "kye1999".');
    expect(problems.filter(({ path }) => path[0] === 'blackboard')).toEqual([]);
    expect(nearestName('helth', ['health'])).toBe('health');
  });
});

test(
  'checking only what variants touch finds what loading each of them finds',
  { tags: 'broad' },
  () => {
    const wait = (id, more) => ({ id, type: 'wait', seconds: [1, 2], ...more });
    const curve = { type: 'points', keys: [{ id: 'p', x: 0, y: 1 }] };
    const base = project(
      sequence([
        { id: 'luck', type: 'random', children: [wait('w1'), wait('w2', { weight: 2 })] },
        { id: 'loop', type: 'repeat', count: 2, children: [wait('w3')] },
        { id: 'both', type: 'parallel', children: [wait('w4'), wait('off', { disabled: true })] },
        {
          id: 'moods',
          type: 'stateMachine',
          transitions: [{ id: 't', to: 'calm', when: 'key0 > 0' }],
          children: [wait('w5', { case: 'calm' })],
        },
        { id: 'call', ...run('inner') },
      ]),
      {
        blackboard: { key0: { type: 'number', min: 0, max: 2 }, on: { type: 'boolean' } },
        trees: {
          inner: {
            params: keys(1, 'p'),
            root: { id: 'gate', type: 'guard', when: 'p0 > 0', children: [wait('w6')] },
          },
        },
        decisions: {
          d: {
            note: 'Two options',
            options: [
              { id: 'a', considerations: [{ id: 'c', input: 'key0' }] },
              { id: 'b', considerations: [{ id: 'c', input: 'key0', curve }] },
            ],
          },
        },
      },
    );
    const owners = [
      ...'luck w1 w2 loop w3 both off moods w5 call gate w6 w7'
        .split(' ')
        .map((id) => `nodes.${id}`),
      'nodes.moods.transitions.t',
      'nodes.luck.children.w1',
      'blackboard.key0',
      'blackboard.on',
      'blackboard.key1',
      'decisions.d',
      'decisions.e',
      'decisions.d.options.b',
      'decisions.d.options.a.considerations.c',
      'decisions.d.options.a.considerations.c.curve',
      'decisions.d.options.b.considerations.c.curve.keys.p',
    ];
    const fields = 'seconds weight count succeedOn after default min inertia range to y wieght';
    const override = fc.tuple(
      fc.constantFrom(...owners),
      fc.constantFrom(...fields.split(' ')),
      fc.constantFrom(-1, 0.5, 3, [3, 1], [1, 1]),
    );
    function variantOf(overrides) {
      const variant = {};
      for (const [owner, field, value] of overrides)
        owner.split('.').reduce((part, name) => (part[name] ??= {}), variant)[field] = value;
      return variant;
    }
    const inOrder = (a, b) => a.localeCompare(b);
    const told = (problems, start = '') =>
      problems.map(({ path, message }) => `${formatPath(path)}: ${start}${message}`);
    expect(checkBrain(base)).toEqual([]);
    fc.assert(
      fc.property(fc.array(fc.array(override, { maxLength: 3 }), { maxLength: 3 }), (list) => {
        const file = { ...base, variants: Object.fromEntries(list.map(variantOf).entries()) };
        const loaded = Object.keys(file.variants).flatMap((variant) =>
          told(new Program(file, { variant }).problems, `In the variant "${variant}": `),
        );
        expect(told(checkBrain(file)).sort(inOrder)).toEqual(loaded.sort(inOrder));
      }),
      { numRuns: 500 },
    );
  },
);

test(
  'the options that could win have the crossovers of them all, and an idle flip moves none',
  { tags: 'broad' },
  () => {
    const tenths = fc.integer({ min: 0, max: 10 }).map((n) => n / 10);
    const option = fc.record({
      weight: tenths,
      rank: fc.constantFrom(0, 0, 0, 0, 1),
      when: fc.constantFrom('true', 'on', 'not on', 'on or key0 > 0.55', 'off'),
      considerations: fc.array(
        fc.record({
          input: fc.constantFrom('key0', 'key1', 'on'),
          curve: fc.record({ type: fc.constant('linear'), from: tenths, to: tenths }),
        }),
        { maxLength: 1 },
      ),
    });
    const blackboard = { ...keys(2), on: { type: 'boolean' }, off: { type: 'boolean' } };
    const crossoversOf = (subject, situation) =>
      findCrossovers(sweepOf({ ...subject, input: 'key0', situation })).crossovers.map(
        ({ at, below, above }) => [below, above, Math.round(at * 1e6 + 0.123)],
      );
    fc.assert(
      fc.property(fc.array(option, { maxLength: 14, size: 'max' }), tenths, (options, least) => {
        const named = options.map((each, index) => ({ ...each, id: `o${index}` }));
        const subject = { blackboard, decision: { minScore: least / 4, options: named } };
        const contenders = new Contenders(subject);
        const plain = crossoversOf(subject, {});
        expect(crossoversOf(contenders.along('key0'), {})).toEqual(plain);
        const flip = ['on', true];
        const quick = contenders.flipTest('key0')(flip)
          ? crossoversOf(contenders.along('key0', flip), { on: true })
          : plain;
        expect(quick).toEqual(crossoversOf(subject, { on: true }));
      }),
      { numRuns: 150 },
    );
  },
);

test('a curve of many points passes through each, and halfway between', () => {
  const points = times(101, (i) => ({ x: i / 100, y: i % 2 }));
  const { at } = compileCurve(new Reader({ type: 'points', keys: points }));
  for (const { x, y } of points) expect(at(x)).toBeCloseTo(y, 9);
  for (const { x } of points.slice(1)) expect(at(x - 0.005)).toBeCloseTo(0.5, 9);
});

test('of a long curve, the solver tries the weights and the points near the goal', () => {
  const subject = studiedDecision(SHAPES['curve points'].make(1000), 'choose');
  const study = { ...subject, input: 'key0', situation: {} };
  const goal = { below: 'level', above: 'a', at: 0.7 };
  const tried = parametersFor(study, goal);
  expect(tried).toHaveLength(MOST_PARAMETERS);
  expect(tried.filter(({ name }) => name === 'weight')).toHaveLength(2);
  expect(tried.filter(({ point = 700 }) => Math.abs(point - 700) > 50)).toEqual([]);
  const [weight] = tried;
  expect(solve(study, goal, weight).solutions[0].value).toBeCloseTo(0.49, 3);
});

test('findings name every option that never wins, and look into the first twelve', () => {
  const options = times(20, (i) => ({ id: `o${i}`, weight: 1 - i / 40 }));
  const study = { blackboard: keys(1), decision: { options }, input: 'key0', situation: {} };
  const { losers, otherLosers } = findFindings(study);
  expect(losers).toHaveLength(12);
  expect([...losers.map(({ option }) => option), ...otherLosers]).toEqual(
    options.slice(1).map(({ id }) => id),
  );
});

test('in a large machine too, transitions from any state keep their places', () => {
  const transitions = [
    { when: 'key0 > 3', result: 'failure' },
    { from: 's0', when: 'key0 > 2', result: 'success' },
    { when: 'key0 > 1', result: 'failure' },
    { from: 's0', when: 'key0 > 0', result: 'success' },
  ];
  const children = times(6000, (i) => ({ type: 'sequence', case: `s${i}` }));
  const file = project({ type: 'stateMachine', transitions, children });
  const agent = loadBrain(file).createAgent();
  const answers = [4, 3, 2, 1, 0].map((value) => (agent.set('key0', value), agent.tick(1)));
  expect(answers).toEqual(['failure', 'success', 'failure', 'success', 'running']);
});

test('a node far down has the path that leads to it', () => {
  const deep = read(project(nested(100, sequence([ACT, sequence([ACT, ACT])]))));
  for (const { node, path } of listNodes(deep)) expect(valueAt(deep, path)).toBe(node);
});
