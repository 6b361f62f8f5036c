import { expect, test } from 'vitest';
import {
  decisionsAlone,
  findStandingFindings,
} from '../../../runtime/design-time/analysis/standing-findings.js';

const blackboard = {
  health: { type: 'number', min: 0, max: 1 },
  far: { type: 'number' },
  angry: { type: 'boolean' },
  foes: { type: 'list', fields: { near: { type: 'number', min: 0, max: 1 } } },
};

function findingsOf(options, settings = {}, trees = {}) {
  const decisions = { d: { options, ...settings } };
  const brain = { format: 'switchpoint.project', version: 2, blackboard, decisions, trees };
  return findStandingFindings(decisionsAlone(brain).get('d'));
}

const losersOf = (...args) => findingsOf(...args).losers.map(({ option }) => option);
const onHealth = [{ input: 'health' }];
const idle = { id: 'idle', weight: 0.1 };

test('an option that never wins is found, though no number is read', () => {
  expect(findingsOf([{ id: 'hit' }, idle]).losers).toMatchObject([
    { option: 'idle', isProved: true, weightToWin: 1.1, isAlongInput: false },
  ]);
});

test.each([
  ['with a key that does not start so', { when: 'not angry', considerations: [] }],
  ['while the other cools down', { cooldown: 2 }],
  ["while the other's list is empty", { each: 'foes' }],
  ['later on the clock', { when: 'time < 5' }],
  ['far along a key that has no highest value', { when: 'far < 20' }],
])('one that wins %s is not', (_, rival) => {
  expect(losersOf([{ id: 'hit', ...rival }, idle])).toEqual([]);
});

const always = {
  id: 'hit',
  considerations: [{ input: 'health', curve: { type: 'linear', from: 0.5 } }],
};

test('a fallback is no finding, though it wins a sliver or only runs when the others fail', () => {
  const fading = { id: 'hit', considerations: onHealth };
  for (const rival of [always, fading])
    expect(findingsOf([rival, { id: 'idle', weight: 0.005 }])).toMatchObject({
      losers: [],
      slivers: [],
    });
});

test.each([
  ['a failure ends the decision', idle, { onFailure: 'fail' }],
  ['it is under Must beat', idle, { minScore: 0.2 }],
  ['it has no weight', { ...idle, weight: 0 }, {}],
  ['it has a curve, and so is none', { ...idle, considerations: onHealth }, {}],
])('a fallback is a finding if %s', (_, fallback, settings) => {
  expect(losersOf([always, fallback], settings)).toEqual(['idle']);
});

test('a disabled option neither loses nor beats another', () => {
  const children = [{ type: 'wait', case: 'hit', disabled: true }];
  const trees = { main: { root: { type: 'utility', decision: 'd', children } } };
  expect(losersOf([{ id: 'hit' }, idle], {}, trees)).toEqual([]);
});

test('a hole in the range is found, unless it is meant', () => {
  const low = { id: 'low', when: 'health < 0.3' };
  const high = { id: 'high', when: 'health > 0.6' };
  const [gap, ...others] = findingsOf([low, high]).gaps;
  expect([gap.from, gap.to, others]).toEqual([expect.closeTo(0.3), expect.closeTo(0.6), []]);
  expect(findingsOf([{ id: 'a', considerations: onHealth }], { minScore: 0.5 }).gaps).toEqual([]);
  expect(findingsOf([{ id: 'a', when: 'angry', considerations: onHealth }]).gaps).toEqual([]);
});

test('a sliver is found', () => {
  const { slivers } = findingsOf([{ id: 'rare', when: 'health > 0.995' }, idle]);
  expect(slivers.map(({ winner }) => winner)).toEqual(['rare']);
});

test('twelve that never win are looked into, and the rest are named', () => {
  const options = Array.from({ length: 15 }, (_, i) => ({
    id: `o${i}`,
    weight: 1 - i / 40,
  }));
  const { losers, otherLosers } = findingsOf(options);
  expect([losers.length, otherLosers]).toEqual([12, ['o13', 'o14']]);
});
