import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import {
  numbersOf,
  solveEdge,
  withNumber,
} from '../../../runtime/design-time/analysis/edge-solver.js';
import { exactStretches } from '../../../runtime/design-time/analysis/exact-stretches.js';
import { findPicks } from '../../../runtime/design-time/analysis/tree-picks.js';
import { treeStudy } from '../../../runtime/design-time/analysis/tree-study.js';
import { indexNodes } from '../../../schemas/format/node-places.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import { act, HEADER, node, scoring, when } from '../../support/brains.js';
import { example } from '../../support/examples.js';

const KEYS = {
  x: { type: 'number', min: -10, max: 100 },
  n: { type: 'number', min: 0, max: 10, integer: true },
  y: { type: 'number', default: 30 },
  p: { type: 'boolean' },
  mood: { type: 'string' },
  hit: { type: 'event' },
};

function projectOf(root, { trees, ...sections } = {}) {
  const project = JSON.parse(
    JSON.stringify({
      ...HEADER,
      blackboard: KEYS,
      ...sections,
      trees: { main: { root }, ...trees },
    }),
  );
  fillIds(project);
  return project;
}

const leaf = (id) => act(id, { id });
const either = (test, ifSo = leaf('a')) =>
  node('selector', {}, node('guard', { id: 'test', when: test }, ifSo), leaf('b'));
const picksOf = (project, input = 'x', situation = {}, supposed = {}, tree = 'main', variant?) =>
  findPicks(treeStudy(project, tree, variant).brain, input, situation, supposed);

/** Such as "a ≤25 b": the sign says how the region before it ends. */
const told = ({ regions, edges, isSampled }) =>
  regions
    .map(({ running, unknown }, index) => {
      const edge = edges[index];
      const name = unknown ? `?${unknown}` : running.map(({ id }) => id).join('+') || '-';
      return edge ? `${name} ${edge.owner === 'below' ? '≤' : '<'}${edge.at}` : name;
    })
    .join(' ') + (isSampled ? ' (sampled)' : '');

describe('the guard', () => {
  const guard = example('guard');
  const alert = { ticksSeen: 3, seesPlayer: true };
  test.each([
    ['priorities', 'health', {}, {}, 'flee ≤25 patrol'],
    ['priorities', 'ticksSeen', { suspicious: true }, {}, 'search <2.5 chase'],
    ['priorities', 'distance', alert, {}, 'attack ≤1.5 chase'],
    ['states', 'distance', alert, {}, 'chasing'],
    ['states', 'distance', alert, { children: { machine: 'chasing' } }, 'attacking ≤1.5 chasing'],
    ['states', 'health', {}, { children: { machine: 'searching' } }, 'fleeing ≤25 searching'],
    [
      'states',
      'health',
      {},
      { children: { machine: 'searching' }, elapsed: { machine: true } },
      'fleeing ≤25 patrolling',
    ],
  ])('%s along %s with %j and %j', (tree, input, situation, supposed, expected) =>
    expect(told(picksOf(guard, input, situation, supposed, tree))).toBe(expected),
  );
});

test.each([
  ['x > 24.999 and x < 25', 'x', 'b ≤24.999 a <25 b'],
  ['x == 3', 'x', 'b <3 a ≤3 b'],
  ['n == 3', 'n', 'b <2.5 a <3.5 b'],
  [
    'x * x > 624.9999999 and x * x < 625',
    'x',
    expect.stringMatching(/^b .24.999999998\d* a <25 b$/),
  ],
  ['2 * x < 10', 'x', 'a <5 b'],
  ['9 / x > 3', 'x', 'b <0 a <3 b'],
  ['x * x > 0', 'x', 'a <0 b ≤0 a'],
  ['x * 3 >= 0', 'x', 'b <0 a'],
  ['x >= 100', 'x', 'b <100 a'],
  ['x % 50 < 1 and x > 0', 'x', 'b ≤0 a <1 b <50 a <51 b <100 a'],
  ['x < y', 'x', 'a <30 b'],
  ['x - x == 0 and x / 3 < 11', 'x', 'a <33 b (sampled)'],
  ['since(hit) < 2', 'since(hit)', 'a <2 b'],
  ['x <', 'x', 'b'],
])('%s along %s', (test, input, expected) =>
  expect(told(picksOf(projectOf(either(test)), input))).toEqual(expected),
);

const setting = (values, then) => node('sequence', {}, { type: 'set', id: 'set', values }, then);
const part = (test) => ({
  trees: {
    part: {
      params: { q: { type: 'number', default: 7 }, r: { type: 'number' } },
      root: either(test),
    },
  },
});
const subtree = (bind) => ({ type: 'subtree', id: 'use', tree: 'part', bind });

test.each([
  [
    'a key set from it',
    setting({ y: 'x * 2', n: 4, x: 'y + n' }, either('x < 20')),
    {},
    {},
    'a <8 b',
  ],
  [
    'a text chosen by it',
    setting({ mood: 'if(x < 5, "low", "high")' }, either('mood == "low"')),
    {},
    {},
    'a <5 b',
  ],
  ['its own overwriting', setting({ x: 1 }, either('x < 20')), {}, {}, 'a'],
  ['a bound formula', subtree({ r: { expr: 'x / 2' } }), part('r <= q'), {}, 'a ≤14 b'],
  ['a parallel node', node('parallel', {}, leaf('c'), either('x < 1')), {}, {}, 'c+a <1 c+b'],
  [
    'a wait that it times',
    node('sequence', {}, { type: 'wait', id: 'w', seconds: { expr: 'floor(x)' } }, leaf('a')),
    {},
    {},
    'a <1 w',
  ],
  ['nothing', when('x < 1'), {}, {}, '-'],
  [
    'chance',
    either('x < 1', node('random', { id: 'dice' }, leaf('c'), leaf('d'))),
    {},
    {},
    '?dice <1 b',
  ],
  [
    'a chosen draw',
    node('random', { id: 'dice' }, leaf('c'), { ...either('x < 1'), id: 'e' }),
    {},
    { children: { dice: 'e' } },
    'a <1 b',
  ],
  ['a drawn key', setting({ y: 'random(0, 9)' }, either('x < y')), {}, {}, '?test'],
  [
    "the game's own node",
    either('x < 1', node('custom', { id: 'own', name: 'own' }, leaf('c'))),
    {},
    {},
    '?own <1 b',
  ],
  [
    'a cooldown that is over',
    either('x < 1', node('cooldown', { id: 'rest', seconds: 1 }, leaf('c'))),
    {},
    {},
    'c <1 b',
  ],
  [
    'one that is not',
    either('x < 1', node('cooldown', { id: 'rest', seconds: 1 }, leaf('c'))),
    {},
    { elapsed: { rest: true } },
    'b',
  ],
  [
    "the game's answer",
    node('sequence', {}, { type: 'condition', call: 'sees' }, either('x < 1')),
    { conditions: { sees: {} } },
    { answers: { sees: true } },
    'a <1 b',
  ],
])('through %s', (_, root, sections, supposed, expected) =>
  expect(told(picksOf(projectOf(root, sections), 'x', {}, supposed))).toBe(expected),
);

test('events, claims and variants', () => {
  const claimed = node('claim', { name: 'attack', id: 'claim', max: 2 }, leaf('a'));
  const project = projectOf(
    node('selector', {}, node('on', { event: 'hit' }, claimed), leaf('b')),
    {
      variants: { bold: { nodes: { claim: { max: 3 } } } },
    },
  );
  const input = 'claims("attack")';
  expect(treeStudy(project, 'main').read).toEqual(['hit', input]);
  expect(told(picksOf(project, input))).toBe('b');
  expect(told(picksOf(project, input, { hit: true }))).toBe('a <1.5 b');
  expect(told(picksOf(project, input, { hit: true }, {}, 'main', 'bold'))).toBe('a <2.5 b');
});

test("a decision's crossovers are edges, which name its node and no test", () => {
  const picks = picksOf(example('fighter'), 'health');
  expect(told(picks)).toMatch(/^heal <0.25 cover <0.41666\d+ attack$/);
  expect(picks.edges.map(({ node: id, test: made }) => [id, made])).toEqual([
    ['combat', undefined],
    ['combat', undefined],
  ]);
  expect(picks.regions[0].running[0].option).toEqual({ decision: 'combat', id: 'heal' });
});

test('a hundred tests of one key give a hundred edges', () => {
  const rungs = Array.from({ length: 100 }, (_, step) =>
    node('guard', { when: `x < ${step}` }, leaf(`a${step}`)),
  );
  const { edges } = picksOf(projectOf(node('selector', {}, ...rungs)));
  expect(edges.map(({ at }) => at)).toEqual(rungs.map((_, step) => step));
});

test('a search that takes too much work gives no stretches, and not some of them', () => {
  const cut = (work) =>
    exactStretches([0, 99], true, (first, last) => ({
      identity: String(first),
      isSettled: first === last,
      work,
    }));
  expect([cut(1).cells.length, cut(50_000)]).toEqual([100, undefined]);
});

test('an edge knows its test, and the part that turns', () => {
  const { edges } = picksOf(projectOf(either('not p and (x<10 or x >= y*2)')));
  expect(edges.map(({ node: id, test: made }) => [id, made.field, made.part.text])).toEqual([
    ['test', ['when'], 'x < 10'],
    ['test', ['when'], 'x >= y * 2'],
  ]);
});

describe('moving an edge', () => {
  /** Gives what was written, once the chart is seen to have the edge there. */
  function moved(project, input, goal) {
    const [edge] = picksOf(project, input).edges;
    const [number] = numbersOf(edge);
    const { min, max, integer } = KEYS[input];
    const value = solveEdge(edge, number, goal, { range: [min, max], isInteger: integer });
    if (value === undefined) return undefined;
    const { home } = number;
    const place = indexNodes(project).get(home.node);
    const isParameter = project.trees[place.tree].params?.[home.name];
    const path =
      home.kind === 'start'
        ? [
            ...(isParameter ? ['trees', place.tree, 'params'] : ['blackboard']),
            home.name,
            'default',
          ]
        : [...place.path, ...home.field];
    const written =
      home.kind === 'formula' ? withNumber(valueAt(project, path), home, value) : value;
    setAt(project, path, written);
    expect(picksOf(project, input).edges[0].at).toBeCloseTo(goal, 9);
    return `${path.slice(-2).join('.')}: ${written}`;
  }

  test.each([
    ['x<=25  &&  !p', 'x', 40, 'x<=40  &&  !p'],
    ['2 * x < 10', 'x', 7.3, '2 * x < 14.6'],
    ['x > -5', 'x', 3, 'x > 3'],
    ['not-5>x', 'x', 3, 'not 3>x'],
    ['x - 5 < y', 'x', 31, 'default: 26'],
    ['x < y / 3', 'x', 20, 'x < y / 1.5'],
    ['x * x * x < 8', 'x', 3, 'x * x * x < 27'],
    ['x == 3', 'x', 4, 'x == 4'],
    ['n >= 3', 'n', 5.5, 'n >= 6'],
    ['n > 3', 'n', 5.5, 'n > 5'],
    ['n == 3', 'n', 5.5, 'n == 6'],
    ['n < 2.5', 'n', 5.5, 'n < 5.5'],
  ])('%s along %s to %s', (test, input, goal, expected) =>
    expect(moved(projectOf(either(test)), input, goal).slice(-expected.length)).toBe(expected),
  );

  test.each([
    ['a bound number', subtree({ q: 12 }), part('x < q'), 'bind.q: 20'],
    ["a parameter's own", subtree({}), part('x < q'), 'q.default: 20'],
    ['a key bound to a parameter', subtree({ q: { expr: 'y' } }), part('x < q'), 'y.default: 20'],
    ['a bound formula', subtree({ q: { expr: 'y + 1' } }), part('x < q'), 'q.expr: y + -10'],
    ['a test in a set node', setting({ p: 'x < 5' }, either('p')), {}, 'values.p: x < 20'],
    ['no value', either('floor(x / 7) < 2'), {}, undefined],
  ])('through %s', (_, root, sections, expected) =>
    expect(moved(projectOf(root, sections), 'x', 20)).toBe(expected),
  );
});

describe('against the real runtime', () => {
  const limit = fc.constantFrom(0, 1, 3, 2.5, 7, 24.999, 25, 60, 100);
  const sign = fc.constantFrom('<', '<=', '>', '>=', '==', '!=');
  const amount = (names) =>
    fc
      .tuple(
        fc.constantFrom(
          '#',
          '#',
          '#',
          '2 * #',
          '# / 3 + y',
          'abs(# - 25)',
          '# * # / 50',
          '# % 40',
          'min(#, 9)',
          'if(p, #, 4)',
          '9 / #',
        ),
        fc.constantFrom(...names),
      )
      .map(([shape, name]) => shape.replaceAll('#', name));
  const formula = (names) => {
    const atom = fc.oneof(
      {
        weight: 6,
        arbitrary: fc.tuple(amount(names), sign, limit).map((parts) => parts.join(' ')),
      },
      fc.constantFrom('p', 'not p', 'hit'),
    );
    return fc.oneof(
      atom,
      fc.tuple(atom, fc.constantFrom('and', 'or', 'and not'), atom).map((parts) => parts.join(' ')),
    );
  };
  const cases = (nodes) => nodes.map((each, index) => ({ ...each, case: `s${index}` }));
  const anyTree = (names, ...more) =>
    fc.letrec((tie) => {
      const [test, one] = [formula(names), tie('node')];
      const some = fc.array(one, { minLength: 2, maxLength: 4 });
      const values = fc.oneof(
        fc.record({ y: amount(names), p: test }),
        fc.record({ x: amount(names) }),
      );
      const transitions = fc.array(fc.record({ when: test, to: fc.constantFrom('s0', 's1') }), {
        maxLength: 3,
      });
      const leaves = fc.oneof(
        { weight: 3, arbitrary: fc.constant(act('work')) },
        test.map(when),
        values.map((each) => ({ type: 'set', values: each })),
        ...more,
      );
      const branch = fc.oneof(
        {
          weight: 4,
          arbitrary: fc
            .tuple(fc.array(fc.tuple(test, one), { minLength: 1, maxLength: 3 }), one)
            .map(([ways, last]) =>
              node(
                'selector',
                {},
                ...ways.map(([each, child]) => node('guard', { when: each }, child)),
                last,
              ),
            ),
        },
        {
          weight: 3,
          arbitrary: fc
            .tuple(fc.constantFrom('selector', 'sequence', 'sequence', 'parallel'), some)
            .map(([type, all]) => node(type, {}, ...all)),
        },
        fc
          .tuple(fc.constantFrom('invert', 'succeed', 'retry', 'repeat'), one)
          .map(([type, child]) => node(type, {}, child)),
        fc.tuple(values, one).map(([each, child]) => node('cleanup', { values: each }, child)),
        fc
          .tuple(amount(names), one)
          .map(([expr, child]) => node('repeat', { count: { expr } }, child)),
        one.map((child) => node('on', { event: 'hit' }, child)),
        fc
          .tuple(transitions, one, one)
          .map(([each, ...two]) => node('stateMachine', { transitions: each }, ...cases(two))),
        fc
          .tuple(amount(names), one, one)
          .map(([expr, ...two]) =>
            node('utility', { decision: 'choose', bind: { w: { expr } } }, ...cases(two)),
          ),
      );
      return {
        node: fc.oneof({ maxDepth: 3, depthSize: 'large' }, leaves, {
          weight: 6,
          arbitrary: branch,
        }),
        root: branch,
      };
    }).root;
  const uses = fc
    .oneof(
      limit,
      amount(['x', 'n']).map((expr) => ({ expr })),
    )
    .map((q) => ({ type: 'subtree', tree: 'part', bind: { q } }));
  const projects = fc
    .tuple(anyTree(['x', 'x', 'n', 'y'], uses), anyTree(['n', 'q']))
    .map(([main, root]) => {
      const params = { w: { type: 'number', min: 0, max: 60 } };
      const options = [scoring('s0', 'w'), scoring('s1', '1 - x / 80', { when: 'n != 4' })];
      const project = projectOf(main, {
        actions: { work: { params: { id: { type: 'string' } } } },
        decisions: { choose: { params, options } },
        trees: { part: { params: { q: { type: 'number' } }, root } },
      });
      for (const { node: each } of indexNodes(project).values())
        if (each.type === 'action') each.args = { id: each.id };
      return project;
    });

  test(
    'every point, and both ends of every region, run what the region says',
    { tags: 'broad', timeout: 300_000 },
    () => {
      const seen = { charts: 0, edges: 0, sampled: 0 };
      const situations = fc.record({
        x: limit,
        n: fc.nat(10),
        y: limit,
        p: fc.boolean(),
        hit: fc.boolean(),
      });
      const points = fc.array(fc.double({ min: -10, max: 100, noNaN: true }), { minLength: 10 });
      fc.assert(
        fc.property(
          projects,
          fc.constantFrom('x', 'x', 'n'),
          situations,
          points,
          (project, input, situation, drawn) => {
            let running = [];
            const work = {
              tick: ({ args }) => (running.push(args.id), 'running'),
              halt: ({ args }) => running.splice(running.lastIndexOf(args.id), 1),
            };
            const brain = loadBrain(project, { actions: { work }, onProblem: () => {} });
            const { regions, edges, isSampled } = picksOf(project, input, situation);
            const whole = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
            const evenly = Array.from({ length: 111 }, (_, index) => index - 10);
            const ends = regions.flatMap(({ first, last }) => [first, last]);
            for (const at of input === 'n'
              ? whole
              : isSampled
                ? []
                : [...ends, ...evenly, 2.5, 24.999, ...drawn]) {
              const agent = brain.createAgent();
              const { hit, ...values } = { ...situation, [input]: at + 0 };
              for (const [name, value] of Object.entries(values)) agent.set(name, value);
              if (hit) agent.send('hit');
              running = [];
              agent.tick(0);
              const region = regions.find(({ first, last }) => first <= at && at <= last);
              expect(
                region.running.map(({ id }) => id),
                `at ${at}`,
              ).toEqual(running);
            }
            seen.charts++;
            seen.edges += edges.length;
            seen.sampled += Number(isSampled);
          },
        ),
        { numRuns: 100, endOnFailure: true },
      );
      expect(seen.edges).toBeGreaterThan(seen.charts / 3);
      expect(seen.sampled).toBeLessThan(seen.charts / 10);
    },
  );
});
