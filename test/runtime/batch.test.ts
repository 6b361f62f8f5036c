import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { measureRun } from '../../runtime/design-time/batch/measure.js';
import { Pool, Runner } from '../../runtime/design-time/batch/pool.js';
import { spreadOf } from '../../runtime/design-time/batch/summary.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

test("a run's measures match the guard's worked table", () => {
  const request = { scene: 'behind-the-wall', ticks: 16, seed: 1, variant: null };
  expect(measureRun(example('guard'), request).npcs.guard).toEqual({
    shares: { patrol: 6 / 16, chase: 4 / 16, attack: 1 / 16, search: 5 / 16 },
    switchesPerSecond: expect.closeTo(4 / 1.6),
    secondsToNotice: expect.closeTo(0.1),
    secondsAlive: expect.closeTo(1.6),
    survived: true,
    damageDealt: expect.any(Number),
    damageTaken: 0,
  });
  const doomed = edited(
    example('guard'),
    ({ scenes }) =>
      (scenes['behind-the-wall'].events = [
        { event: 'setHealth', tick: 5, who: 'guard', health: 0 },
      ]),
  );
  expect(measureRun(doomed, request).npcs.guard).toMatchObject({
    secondsAlive: expect.closeTo(0.4),
    survived: false,
  });
});

test('results do not depend on the number of runners, or on which is quickest', async () => {
  const fighter = example('fighter');
  const batch = { scene: 'duel', ticks: 250, seeds: [1, 4], variants: [null, 'coward'] };
  const runner = (delay) =>
    Object.assign(new Runner(), {
      measure: (request) => sleep(delay, measureRun(fighter, request)),
    });
  const alone = await new Pool([new Runner()]).measure(fighter, batch);
  expect(await new Pool([200, 0, 30].map(runner)).measure(fighter, batch)).toEqual(alone);
  expect(new Set(alone.map(({ npcs }) => JSON.stringify(npcs))).size).toBe(8);
});

test('a spread has the quartiles', () => {
  expect(spreadOf([10, 0, 2, 4])).toEqual({
    min: 0,
    lower: 1.5,
    median: 3,
    upper: 5.5,
    max: 10,
    mean: 4,
  });
});
