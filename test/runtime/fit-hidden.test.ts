import { expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { usualRange } from '../../runtime/design-time/analysis/parameters.js';
import { fitDecision, withChanges } from '../../schemas/fit/index.js';
import { ACT } from '../support/fits.js';
import { chooserOf, hiddenCase } from '../support/hidden-decisions.mjs';

const FIRST_SEED = Number(process.env.SEED ?? 2000);

const shapesOf = ({ decisions }) =>
  decisions.act.options.flatMap(({ considerations }) =>
    considerations.map(({ curve: { type, from, to, keys = [] } }) => ({
      type,
      rises: to > from,
      isInOrder: keys.slice(1).every(({ x, y }, at) => x > keys[at].x && y >= keys[at].y),
    })),
  );

test(
  'it meets 30 examples of a hidden decision in 95 of 100 cases, and never falsely',
  { tags: 'broad', timeout: 900_000 },
  () => {
    let [met, failingBefore] = [0, 0];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + 100; seed++) {
      const { project, examples, failing } = hiddenCase(loadBrain, seed);
      failingBefore += failing;
      const fit = fitDecision(project, ACT);
      // The hidden numbers meet them all, so a proof against that would be wrong.
      expect(fit.conflict?.isProved).not.toBe(true);
      if (!fit.ok) continue;
      const fitted = withChanges(project, ACT, fit.changes);
      const choose = chooserOf(loadBrain, fitted.decisions.act.options);
      expect(examples.map(({ values }) => choose(values))).toEqual(
        examples.map(({ option }) => option),
      );
      expect(shapesOf(fitted)).toEqual(shapesOf(project));
      for (const { parameter, value } of fit.changes) {
        const [low, high] = usualRange(parameter);
        expect({ value, isUsual: value >= low && value <= high }).toEqual({ value, isUsual: true });
      }
      met++;
    }
    expect(failingBefore / 100).toBeGreaterThan(6);
    expect(met).toBeGreaterThanOrEqual(95);
  },
);
