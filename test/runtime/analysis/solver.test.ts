import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { findCrossovers } from '../../../runtime/design-time/analysis/crossovers.js';
import { parametersOf, withParameter } from '../../../runtime/design-time/analysis/parameters.js';
import { leversOf } from '../../../runtime/design-time/analysis/sensitivity.js';
import { solve } from '../../../runtime/design-time/analysis/solver.js';
import { programOf, sweepOf } from '../../../runtime/design-time/analysis/study.js';
import { curve, fraction } from '../../support/arbitraries.js';
import { HEADER } from '../../support/brains.js';
import { curved, fighterStudy, straight, studyOf } from '../../support/studies.js';

const listed = ({ solutions }) =>
  solutions.map(
    ({ parameter: { option, name }, value, disturbed }) =>
      `${option}.${name} ${Number(value.toFixed(4))} ${disturbed}`,
  );

test("moving the fighter's cover/attack to 50% changes attack's from to 0.2, and offers the rest", () => {
  const solved = solve(fighterStudy(), { below: 'cover', above: 'attack', at: 0.5 });
  expect(solved.solutions[0].value).toBe(0.2);
  expect(listed(solved)).toEqual([
    'attack.from 0.2 0',
    'attack.to 0.8 0',
    'attack.weight 0.8571 0',
    'cover.to 0.5 1',
    'cover.weight 1.1667 1',
    'cover.from 1.1 1',
  ]);
});

test.each([
  [
    'a third option wins there',
    fighterStudy(),
    { below: 'heal', above: 'cover', at: 0.8 },
    { why: 'thirdWins', option: 'attack' },
  ],
  [
    'a gate is shut',
    fighterStudy({}, { inCover: true }),
    { below: 'cover', above: 'attack', at: 0.5 },
    { why: 'shut', option: 'cover' },
  ],
  [
    'it is off the axis',
    fighterStudy(),
    { below: 'cover', above: 'attack', at: 1 },
    { why: 'outOfRange' },
  ],
  [
    'flat lines only tie',
    studyOf({ options: [{ id: 'a' }, { id: 'b', weight: 0.5 }] }),
    { below: 'a', above: 'b', at: 0.5 },
    { why: 'noSwitch' },
  ],
  [
    'a whole value is no switch',
    studyOf({ options: [straight('a', 1, 0), straight('b', 0, 1)] }, { max: 5, integer: true }),
    { below: 'a', above: 'b', at: 2 },
    { why: 'notBetweenWholeValues' },
  ],
])('it refuses where %s', (_, study, goal, refusal) =>
  expect(solve(study, goal)).toEqual({ refusal }),
);

test.each([
  [
    'a step',
    { options: [straight('a', 0.5, 0.5), curved('b', { type: 'step' })] },
    {},
    { below: 'a', above: 'b', at: 0.3 },
    'b.threshold 0.3 0',
  ],
  [
    'an integer key',
    { options: [straight('a', 1, 0), straight('b', 0, 1)] },
    { max: 10, integer: true },
    { below: 'a', above: 'b', at: 2.5 },
    'a.from 0.3333 0',
  ],
  [
    'no choice',
    { minScore: 0.5, options: [straight('a', 0, 1)] },
    { min: 10, max: 20 },
    { below: null, above: 'a', at: 18 },
    'a.to 0.625 0',
  ],
  [
    'a higher rank',
    { minScore: 0.2, options: [{ id: 'a' }, straight('b', 0, 1, { rank: 1 })] },
    {},
    { below: 'a', above: 'b', at: 0.5 },
    'b.to 0.4 0',
  ],
])('it solves for %s', (_, decision, key, goal, expected) =>
  expect(listed(solve(studyOf(decision, key), goal))).toContain(expected),
);

test('of two values that work, it takes the nearer', () => {
  const study = studyOf({
    options: [straight('a', 0.5, 0.5), curved('b', { type: 'bell', center: 0.6, width: 0.1 })],
  });
  const center = parametersOf(study.decision.options[1]).find(({ name }) => name === 'center');
  const [{ value }] = solve(
    study,
    { below: 'a', above: 'b', at: 0.55, isEitherWay: true },
    center,
  ).solutions;
  expect(value).toBeCloseTo(0.55 + 0.1 * Math.sqrt(2 * Math.LN2), 9);
});

const anyStudy = fc
  .array(fc.record({ curve, weight: fc.constantFrom(1, 1, 0.8, 1.3) }), {
    minLength: 2,
    maxLength: 3,
  })
  .map((all) =>
    studyOf({
      options: all.map((each, index) => curved(`o${index}`, each.curve, { weight: each.weight })),
    }),
  );

test('a solved crossover lands where it was asked to, for a real agent', { tags: 'broad' }, () => {
  let landed = 0;
  fc.assert(
    fc.property(anyStudy, fc.nat(), fraction, (study, pick, at) => {
      const { crossovers } = findCrossovers(sweepOf(study));
      fc.pre(crossovers.length > 0);
      const { below, above } = crossovers[pick % crossovers.length];
      for (const { parameter, value } of solve(study, { below, above, at }).solutions ?? []) {
        const { blackboard, decision } = withParameter(study, parameter, value);
        const brain = loadBrain({ ...HEADER, blackboard, decisions: { d: decision } });
        const choiceAt = (x) => {
          const agent = brain.createAgent();
          agent.set('x', x);
          return agent.decide('d');
        };
        expect([choiceAt(at - 2e-9), choiceAt(at + 2e-9)]).toEqual([below, above]);
        landed++;
      }
    }),
    { numRuns: 60 },
  );
  expect(landed).toBeGreaterThan(100);
});

test(
  'a crossover that a change of one parameter makes is found again by the solver',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(anyStudy, fc.nat(), fraction, (study, pick, value) => {
        const parameters = parametersOf(study.decision.options[0]).filter(({ name }) =>
          ['from', 'to', 'weight'].includes(name),
        );
        const parameter = parameters[pick % parameters.length];
        const changed = withParameter(study, parameter, value);
        const sweep = sweepOf(changed);
        // Only where two lines really cross: at a jump, a whole range of values would do.
        const isCrossing = ({ at, below, above }) => {
          const [before, after] = [-1e-6, 1e-6].map((by) => sweep.scoresAt(at + by));
          const gaps = [before, after].map((scores) =>
            Math.abs(scores[Number(below?.[1])] - scores[Number(above?.[1])]),
          );
          const effect =
            sweepOf(withParameter(study, parameter, value + 0.001)).scoresAt(at)[0] -
            sweepOf(withParameter(study, parameter, value - 0.001)).scoresAt(at)[0];
          return (
            [below, above].includes('o0') &&
            gaps.every((gap) => gap > 1e-7 && gap < 1e-4) &&
            Math.abs(effect) > 1e-4 &&
            before[0] > 0.01 &&
            before[0] < 0.99 * (changed.decision.options[0].weight ?? 1)
          );
        };
        const goal = findCrossovers(sweep).crossovers.find(isCrossing);
        fc.pre(goal !== undefined && programOf(changed).problems.length === 0);
        expect(solve(study, goal, parameter).solutions?.[0].value).toBeCloseTo(value, 6);
      }),
      { numRuns: 80 },
    );
  },
);

test('the levers of a crossover are listed, the strongest first', () => {
  const levers = leversOf(fighterStudy(), { below: 'cover', above: 'attack', at: 5 / 12 });
  expect(levers.slice(0, 2).map(({ parameter }) => parameter.name)).toEqual(['weight', 'weight']);
  const from = levers.find(
    ({ parameter: { option, name } }) => option === 'attack' && name === 'from',
  );
  expect([from.nudge, from.shift]).toEqual([0.02, expect.closeTo(0.48 / 1.18 - 5 / 12, 8)]);
});
