import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Contest } from '../../../runtime/design-time/analysis/contest.js';
import { drawDecisionMap } from '../../../runtime/design-time/analysis/decision-map.js';
import { findFindings } from '../../../runtime/design-time/analysis/findings.js';
import { chancesToWin } from '../../../runtime/design-time/analysis/losers.js';
import { withParameter } from '../../../runtime/design-time/analysis/parameters.js';
import { sweepOf } from '../../../runtime/design-time/analysis/study.js';
import { decision as anyDecision } from '../../support/arbitraries.js';
import { fighterStudy, straight, studyOf } from '../../support/studies.js';

test('in cover, the fighter heals up to 37.5%', () => {
  const { flips, losers, gaps, slivers } = findFindings(fighterStudy());
  expect([losers, gaps, slivers]).toEqual([[], [], []]);
  expect(flips).toEqual([
    { key: 'enemyVisible', value: false, regions: [{ from: 0, to: 1, winner: null }] },
    {
      key: 'inCover',
      value: true,
      regions: [
        { from: 0, to: 0.375, winner: 'heal' },
        { from: 0.375, to: 1, winner: 'attack' },
      ],
    },
  ]);
});

test('an option that loses only on this sweep comes with a situation in which it wins', () => {
  const [{ option, here, anywhere }] = findFindings(fighterStudy({}, { inCover: true })).losers;
  expect([option, here]).toEqual(['cover', { isProved: true, weightToWin: undefined }]);
  expect(anywhere.winsAt).toMatchObject({ enemyVisible: true, inCover: false });
});

test('an option that never wins is proved to, with the weight that it lacks', () => {
  const study = studyOf({
    options: [
      straight('a', 1, 0),
      straight('b', 0, 1),
      {
        id: 'c',
        weight: 0.5,
        considerations: [{ input: 'y', curve: { type: 'linear', to: 0.8 } }],
      },
    ],
  });
  // The others score at least 0.5, and it scores 0.4 × its weight here, and 0.8 × at best.
  expect(findFindings(study).losers).toEqual([
    {
      option: 'c',
      weightForTenth: 1.4,
      here: { isProved: true, weightToWin: 1.3 },
      anywhere: { isProved: true, weightToWin: 0.63 },
    },
  ]);
});

test('what reads the clock is only searched', () => {
  const study = studyOf({ options: [{ id: 'a', when: 'time < 5' }, straight('b', 0, 0.5)] });
  expect(chancesToWin(study, 'b')).toEqual({ isProved: false, weightToWin: 2.1 });
});

test('gaps and slivers are found', () => {
  const { gaps, slivers } = findFindings(
    studyOf({
      options: [
        { id: 'a', when: 'x < 0.5' },
        { id: 'b', when: 'x > 0.995' },
      ],
    }),
  );
  expect([gaps, slivers]).toEqual([
    [{ from: 0.5, to: 0.995, winner: null }],
    [{ from: 0.995, to: 1, winner: 'b' }],
  ]);
});

test(
  'a win is real, a proof holds on a dense grid, and the offered weight wins',
  { tags: 'broad' },
  () => {
    const seen = new Set();
    const winnerIn = (study, { x, y }) =>
      new Contest(sweepOf({ ...study, situation: y === undefined ? {} : { y } }), -1).winnerAt(
        x ?? 0,
      );
    fc.assert(
      fc.property(anyDecision, (decision) => {
        const study = studyOf(decision);
        const { winsAt, isProved, weightToWin } = chancesToWin(study, 'o0');
        const { winners } = drawDecisionMap(study, 'y', 96, 96);
        const heavier =
          weightToWin && withParameter(study, { option: 'o0', name: 'weight' }, weightToWin);
        const witness = winsAt ?? (heavier && chancesToWin(heavier, 'o0').winsAt);
        seen.add(winsAt ? 'wins' : isProved ? 'proved' : 'searched');
        expect(!winsAt && isProved && winners.includes(0)).toBe(false);
        expect(witness ? winnerIn(heavier ?? study, witness) : undefined).toBe(
          winsAt || heavier ? 0 : undefined,
        );
      }),
      { numRuns: 150 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['wins', 'proved']));
  },
);

test('the map is right in every pixel along a curved border', () => {
  const study = studyOf({
    options: [
      { id: 'a', considerations: [{ input: 'x * x' }] },
      { id: 'b', considerations: [{ input: 'y' }] },
    ],
  });
  const [width, height] = [203, 117];
  const expected = Array.from({ length: width * height }, (_, at) =>
    Number((((at % width) + 0.5) / width) ** 2 < 1 - (Math.floor(at / width) + 0.5) / height),
  );
  expect([...drawDecisionMap(study, 'y', width, height).winners]).toEqual(expected);
});

test('a crossover between whole values still has numbers that move it', () => {
  const options = [straight('a', 1, 0), straight('b', 0, 0.4)];
  const { levers } = findFindings(studyOf({ options }, { min: 0, max: 5, integer: true }));
  expect(levers).toMatchObject([{ crossover: { at: 3.5 }, lever: { shift: expect.any(Number) } }]);
});
