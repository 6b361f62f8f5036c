import { expect, test } from 'vitest';
import { findCrossovers } from '../../../runtime/design-time/analysis/crossovers.js';
import { solve } from '../../../runtime/design-time/analysis/solver.js';
import { sweepOf } from '../../../runtime/design-time/analysis/study.js';

/** No foe is known, so it is infinitely far, and Relax scores its curve's high end. */
const study = (input) => ({
  blackboard: { x: { type: 'number' }, here: { type: 'vector' }, foe: { type: 'vector' } },
  input: 'x',
  situation: { here: [0, 0] },
  decision: {
    options: [
      {
        id: 'relax',
        considerations: [{ id: 'far', input, range: [0, 10], curve: { type: 'linear', to: 0.6 } }],
      },
      { id: 'fight', considerations: [{ id: 'need', input: 'x' }] },
    ],
  },
});

test.each(['distance(here, foe)', 'distance(here, foe) + x'])(
  'the chart takes an infinite %s for the high end of its range',
  (input) => {
    expect(findCrossovers(sweepOf(study(input))).crossovers).toMatchObject([
      { below: 'relax', above: 'fight', at: expect.closeTo(0.6, 6) },
    ]);
  },
);

test('the solver can move a crossover by the end of a curve that reads an infinite input', () => {
  const wish = { below: 'relax', above: 'fight', at: 0.4 };
  expect(solve(study('distance(here, foe)'), wish).solutions).toContainEqual(
    expect.objectContaining({
      parameter: expect.objectContaining({ option: 'relax', name: 'to' }),
      value: 0.4,
    }),
  );
});
