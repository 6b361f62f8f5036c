import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Program } from '../../../runtime/brain/compile/program.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { boundScore } from '../../../runtime/design-time/analysis/bounds.js';
import { findCrossovers, findSwitches } from '../../../runtime/design-time/analysis/crossovers.js';
import { scoreEndAt } from '../../../runtime/design-time/analysis/curve-ends.js';
import { Sweep } from '../../../runtime/design-time/analysis/sweep.js';
import { decision as anyDecision, fraction } from '../../support/arbitraries.js';
import { HEADER } from '../../support/brains.js';
import { curved, straight } from '../../support/studies.js';

const foes = {
  type: 'list',
  fields: { range: { type: 'number' } },
  default: [{ range: 0.2 }, { range: 0.7 }],
};
const fileFor = (decision, x = {}) => ({
  ...HEADER,
  blackboard: { x: { type: 'number', ...x }, y: { type: 'number', default: 0.45 }, foes },
  decisions: { d: decision },
});
const sweepOf = (decision, x) => new Sweep(new Program(fileFor(decision, x)), 'd', 'x');
const flat = (id, weight, more = {}) => ({ id, weight, ...more });
const near = (value) => expect.closeTo(value, 9);
const bellHalfWidth = (width) => width * Math.sqrt(2 * Math.LN2);

test.each([
  [
    'a curve and a line',
    [curved('a', { type: 'easeIn' }), straight('b', 1, 0)],
    ['b', (Math.sqrt(5) - 1) / 2, 'a'],
  ],
  [
    'a spike that sampling would miss',
    [flat('a', 0.5), curved('b', { type: 'bell', center: 0.31234, width: 5e-7 })],
    ['a', 0.31234 - bellHalfWidth(5e-7), 'b', 0.31234 + bellHalfWidth(5e-7), 'a'],
  ],
  [
    'a narrow gate',
    [flat('a', 0.5), flat('b', 1, { when: 'x > 0.7000001 and x < 0.7000012' })],
    ['a', 0.7000001, 'b', 0.7000012, 'a'],
  ],
  ['a gate that is open at one point', [flat('a', 0.5), flat('b', 1, { when: 'x == 0.5' })], ['a']],
  ['a jump', [flat('a', 0.5), curved('b', { type: 'step', threshold: 0.3 })], ['a', 0.3, 'b']],
  ['a jump at the very end', [flat('a', 0.5), curved('b', { type: 'step', threshold: 1 })], ['a']],
  [
    'three lines through one point',
    [flat('mid', 0.5), straight('up', 0, 1), straight('down', 1, 0)],
    ['down', 0.5, 'up'],
  ],
  [
    'copied options',
    [curved('a', { type: 'sine', from: 0.1 }), curved('b', { type: 'sine', from: 0.1 })],
    ['a'],
  ],
  [
    'a copy that takes over behind a gate',
    [straight('a', 0.2, 1, { when: 'x < 0.4' }), straight('b', 0.2, 1)],
    ['a', 0.4, 'b'],
  ],
  [
    'equal lines written differently',
    [curved('a', { type: 'easeOut', exponent: 1, from: 0.1 }), straight('b', 0.1, 1)],
    ['a'],
  ],
  [
    'a tie that ends',
    [{ id: 'a', considerations: [{ input: 'min(x, 0.6)' }] }, straight('b', 0, 1)],
    ['a', 0.6, 'b'],
  ],
  ['a higher rank', [flat('a', 1), straight('b', -1, 1, { rank: 1 })], ['a', 0.5, 'b']],
  [
    'stretches with no winner',
    [straight('a', 1, -3), straight('b', -4, 1)],
    ['a', 0.25, null, 0.8, 'b'],
  ],
  ['a wave', [flat('a', 0.75), curved('b', { type: 'sine' })], ['a', 1 / 12, 'b', 5 / 12, 'a']],
  [
    'an option for each record',
    [flat('a', 0.5), { id: 'b', each: 'foes', when: 'abs(x - it.range) < 0.1' }],
    ['a', 0.1, 'b', 0.3, 'a', 0.6, 'b', 0.8, 'a'],
  ],
  ['a wave that touches 0', [curved('a', { type: 'sine' })], ['a']],
  ['a curve that flattens out at 0', [curved('a', { type: 'smoothstep', from: 1, to: 0 })], ['a']],
  [
    'a copy that weighs a hair more',
    [straight('a', 0.5, 1), straight('b', 0.5, 1, { weight: 1.00001 })],
    ['b'],
  ],
  ['no options', [], [null]],
])('%s', (_, options, expected) => {
  const { regions } = findCrossovers(sweepOf({ options }));
  const found = regions.flatMap(({ from, winner }) => [from, winner]).slice(1);
  expect(found).toEqual(expected.map((each) => (typeof each === 'number' ? near(each) : each)));
});

test("gives regions in the key's own units, and names options that never win", () => {
  const decision = { minScore: 0.6, options: [straight('a', 0, 1), flat('b', 0.1)] };
  expect(findCrossovers(sweepOf(decision, { min: -50, max: 150 }))).toEqual({
    regions: [
      { from: -50, to: 70, winner: null },
      { from: 70, to: 150, winner: 'a' },
    ],
    crossovers: [{ at: 70, below: null, above: 'a' }],
    neverWins: ['b'],
  });
});

test('an integer key switches between whole values, and never for a fraction', () => {
  const options = [
    flat('a', 0.5),
    flat('one', 1, { when: 'x == 1' }),
    flat('never', 1, { when: 'x > 2 and x < 3' }),
    straight('high', 0, 0.55),
  ];
  expect(findCrossovers(sweepOf({ options }, { max: 5, integer: true })).crossovers).toEqual([
    { at: 0.5, below: 'a', above: 'one' },
    { at: 1.5, below: 'one', above: 'a' },
    { at: 4.5, below: 'a', above: 'high' },
  ]);
});

test("dragging a line's end finds the curve value that puts it there", () => {
  const option = {
    id: 'a',
    weight: 2,
    considerations: [{ input: 'y' }, { id: 'swept', input: '1 - x' }],
  };
  const sweep = sweepOf({ options: [option, straight('closed', 0, 1, { when: 'y > 1' })] });
  const [open, closed] = sweep.decision.options;
  const end = scoreEndAt(sweep, open, 0);
  expect(end).toMatchObject({ consideration: 'swept', parameter: 'to' });
  expect(end.valueFor(0.45)).toBeCloseTo(0.5, 6);
  expect(scoreEndAt(sweep, closed, 0).valueFor(0.3)).toBeCloseTo(0.3, 6);
});

test('bounds enclose every score in their stretch', { tags: 'broad' }, () => {
  fc.assert(
    fc.property(anyDecision, fraction, fraction, (decision, a, b) => {
      const sweep = sweepOf(decision);
      const [from, to] = [Math.min(a, b), Math.max(a, b)];
      const bounds = sweep.decision.options.map((option) =>
        boundScore(option, {
          state: sweep.state,
          varies: sweep.varies,
          intervalOf: () => [from, to],
        }),
      );
      const isInside = (score, index) =>
        score >= bounds[index][0] - 1e-12 && score <= bounds[index][1] + 1e-12;
      const positions = Array.from({ length: 101 }, (_, step) =>
        Math.min(to, from + ((to - from) * step) / 100),
      );
      expect(positions.filter((x) => !sweep.scoresAt(x).every(isInside))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

/** Irrational, so that no probe lands on a gate that is open at one point. */
const scanPositions = (count) =>
  Array.from({ length: count }, (_, step) => (step + Math.SQRT1_2) / count);

function chooser(decision) {
  const agent = loadBrain(fileFor(decision)).createAgent();
  return (x) => (agent.set('x', x), agent.decide('d'));
}

test("crossovers agree with a dense scan of a game's agent", { tags: 'broad' }, () => {
  let total = 0;
  fc.assert(
    fc.property(anyDecision, (decision) => {
      const { regions, crossovers } = findCrossovers(sweepOf(decision));
      const choose = chooser(decision);
      const winnerAt = (x) => regions.find(({ to }) => x <= to).winner;
      expect(scanPositions(4000).filter((x) => choose(x) !== winnerAt(x))).toEqual([]);
      for (const [index, { at, below, above }] of crossovers.entries()) {
        const hasRoom = at - regions[index].from > 2e-9 && regions[index + 1].to - at > 2e-9;
        expect(hasRoom ? [choose(at - 1e-9), choose(at + 1e-9)] : [below, above]).toEqual([
          below,
          above,
        ]);
      }
      total += crossovers.length;
    }),
    { numRuns: 500 },
  );
  expect(total).toBeGreaterThan(300);
});

test('switches with inertia agree with an agent whose input is swept', () => {
  const options = [
    straight('a', 0.4, 1),
    straight('b', 0.9, 0.3),
    straight('c', 1, 0),
    curved('d', { type: 'bell', center: 0.7, width: 0.03 }),
  ];
  for (const direction of ['rising', 'falling']) {
    const decision = { inertia: 0.05, options };
    const positions =
      direction === 'rising' ? scanPositions(20_000) : scanPositions(20_000).reverse();
    const choices = positions.map(chooser(decision));
    const scanned = positions.flatMap((at, index) => {
      const [before, after] = [choices[index - 1] ?? choices[0], choices[index]];
      const sides =
        direction === 'rising' ? { below: before, above: after } : { below: after, above: before };
      return before === after ? [] : { at, ...sides };
    });
    const expected = scanned
      .sort((a, b) => a.at - b.at)
      .map((each) => ({ ...each, at: expect.closeTo(each.at, 3) }));
    expect(expected).toHaveLength(4);
    expect(findSwitches(sweepOf(decision), direction)).toEqual(expected);
  }
});

test('the choice at the very end of the range holds the inertia', () => {
  const sweep = sweepOf({ inertia: 0.1, options: [flat('a', 0.5), straight('b', 0.5, 1)] });
  expect(findSwitches(sweep, 'rising')).toEqual([{ at: near(0.2), below: 'a', above: 'b' }]);
  expect(findSwitches(sweep, 'falling')).toEqual([]);
});
