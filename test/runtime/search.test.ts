import { describe, expect, test } from 'vitest';
import { nextRandom } from '../../runtime/brain/state/random.js';
import { RANDOM } from '../../runtime/brain/state/state.js';
import { describeAnswer } from '../../runtime/design-time/batch/answer-wording.js';
import { estimate } from '../../runtime/design-time/batch/estimate.js';
import { findValue, runsOfSearch } from '../../runtime/design-time/batch/search.js';

const TRIALS = 200;
const [WINS, SECONDS] = [{ measure: 'wins' }, { measure: 'seconds' }];
const SEVEN_IN_TEN = { ...WINS, wanted: 0.7 };

function luckOf(trial) {
  const state = { cells: Array(RANDOM + 1).fill(trial * 7919 + 1) };
  const drawn = new Map();
  return (key) => drawn.get(key) ?? drawn.set(key, nextRandom(state)).get(key);
}

const won = (isWon) => ({ decided: true, winners: [], seconds: 1, player: { won: isWon } });
const lasting = (seconds, limit = 60) => ({
  decided: seconds <= limit,
  winners: [],
  seconds: Math.min(seconds, limit),
  player: null,
});
const winning = (chance) => (value, luck) => won(luck < chance(value));
/** Skewed, with a median of 1. */
const skewed = (luck) => (luck / (1 - luck)) ** 0.2;

/** From 0 to 40 in 9 steps. Unless luck is shared, a seed's luck at one value says nothing of the next. */
async function search(outcomeOf, target, { trial = 0, seedCount = 20, sharesLuck, ...more } = {}) {
  const luck = luckOf(trial);
  const played = [];
  const play = async (value, [first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => {
      played.push(first + index);
      return outcomeOf(value, luck(`${first + index} ${sharesLuck ? '' : value}`));
    });
  const seeds = [1, seedCount];
  const steps = [];
  for (let value = 0; value <= 40; value += 5)
    steps.push({ value, outcomes: await play(value, seeds) });
  const answer = await findValue({
    steps,
    seeds,
    target,
    play,
    present: 10,
    isWhole: false,
    ...more,
  });
  return {
    ...answer,
    played,
    text: describeAnswer(answer, { target, steps, limit: 60 }).join(' '),
  };
}

async function trials(outcomeOf, target, options) {
  const answers = [];
  for (let trial = 0; trial < TRIALS; trial++)
    answers.push(await search(outcomeOf, target, { ...options, trial }));
  return (holds) => answers.filter(holds).length / TRIALS;
}

const covers = ({ low, high }, truth) => low <= truth && truth <= high;

describe('a 95% interval holds the truth about that often', () => {
  const coverage = (measure, runs, outcomeOf, truth) =>
    Array.from({ length: 1000 }, (_, trial) => luckOf(trial)).filter((luck) =>
      covers(
        estimate(
          measure,
          Array.from({ length: runs }, (_, run) => outcomeOf(luck(run))),
        ),
        truth,
      ),
    ).length / 1000;

  test.each([0.1, 0.5, 0.7, 0.97])('for a share of %d', (chance) => {
    for (const runs of [20, 200])
      expect(coverage(WINS, runs, (luck) => won(luck < chance), chance)).toBeGreaterThan(0.93);
  });

  test.each([3, 6, 20, 200])(
    'for the median of %d runs, of which a third are cut short',
    (runs) => {
      expect(coverage(SECONDS, runs, (luck) => lasting(30 * skewed(luck), 34), 30)).toBeGreaterThan(
        0.93,
      );
    },
  );
});

test('a median that the runs did not reach is not given a length', () => {
  const outcomes = [5, 70, 80].map((seconds) => lasting(seconds));
  expect(estimate(SECONDS, outcomes)).toMatchObject({ value: Infinity, undecided: 2 });
});

describe.each([false, true])('with luck shared between values: %s', (sharesLuck) => {
  test.each([
    ['gentle', (x) => 1 - x / 50],
    ['steep', (x) => 1 / (1 + Math.exp(x - 17))],
    ['rising', (x) => 1 / (1 + Math.exp((22 - x) / 4))],
    ['humped', (x) => 0.95 * Math.exp(-(((x - 22) / 9) ** 2))],
    ['stepped', (x) => (x < 12 ? 1 : x < 14 ? 0.7 : 0.1)],
  ])('a %s response is solved', { tags: 'broad' }, async (_, chance) => {
    const share = await trials(winning(chance), SEVEN_IN_TEN, { sharesLuck });
    expect(share(({ verdict }) => verdict === 'found')).toBeGreaterThan(0.9);
    expect(share(({ verdict }) => verdict === 'none')).toBeLessThan(0.02);
    expect(share((each) => covers(each.estimate, chance(each.value)))).toBeGreaterThan(0.9);
    expect(
      share(({ verdict, value }) => verdict === 'found' && Math.abs(chance(value) - 0.7) > 0.1),
    ).toBeLessThan(0.025);
  });

  test.each([
    ['flat', () => 0.5],
    ['too low', (x) => x / 80],
    ['jumping', (x) => (x < 17.3 ? 0.95 : 0.3)],
    ['low hump of a', (x) => 0.5 * Math.exp(-(((x - 22) / 9) ** 2))],
  ])('a %s response is not', { tags: 'broad' }, async (_, chance) => {
    const share = await trials(winning(chance), SEVEN_IN_TEN, { sharesLuck });
    expect(share(({ verdict }) => verdict === 'found')).toBe(0);
    expect(share(({ verdict }) => verdict === 'none')).toBeGreaterThan(0.8);
    expect(share((each) => covers(each.estimate, chance(each.value)))).toBeGreaterThan(0.9);
  });

  test('a length is found though the longer runs are cut short', { tags: 'broad' }, async () => {
    const median = (x) => 400 / (x + 1);
    const share = await trials(
      (value, luck) => lasting(median(value) * skewed(luck), 36),
      { ...SECONDS, wanted: 30 },
      { sharesLuck },
    );
    expect(share(({ verdict }) => verdict === 'found')).toBeGreaterThan(0.9);
    expect(share((each) => covers(each.estimate, median(each.value)))).toBeGreaterThan(0.9);
    expect(
      share(({ verdict, value }) => verdict === 'found' && Math.abs(median(value) - 30) > 3),
    ).toBeLessThan(0.025);
  });
});

test('a damage that comes in whole blows is found', async () => {
  const blows = (luck) => [2, 3, 4, 4, 5, 5, 5, 5, 6, 7][Math.floor(10 * luck)];
  const share = await trials(
    (value, luck) => ({ ...won(true), player: { damageTaken: value * blows(luck) } }),
    { measure: 'damageTaken', wanted: 60 },
  );
  expect(
    share(({ verdict, value }) => verdict === 'found' && Math.abs(value - 12) < 0.7),
  ).toBeGreaterThan(0.9);
});

test('two seeds are too few to be sure', async () => {
  const share = await trials(
    winning((x) => 1 - x / 50),
    SEVEN_IN_TEN,
    { seedCount: 2 },
  );
  expect(share(({ verdict }) => verdict === 'found')).toBe(0);
});

test('too few seeds still give a best guess where the outcome passes the target', async () => {
  const { verdict, value, text } = await search(
    winning((x) => 1 - x / 40),
    { ...WINS, wanted: 0.5 },
    { seedCount: 3 },
  );
  expect(verdict).toBe('unsure');
  expect(text).toMatch(`The best guess is ${value}. At`);
  expect(text).toContain('More seeds');
});

test('runs that end before the fight does are named as the likely cause', async () => {
  const { text } = await search(() => ({ ...won(false), decided: false }), SEVEN_IN_TEN);
  expect(text).toContain('does it within 60 s.');
  expect(text).toContain("Time ran out in 100% of the steps' runs, so longer ones");
});

test('an answer is round, and is judged on seeds that were played for nothing else', async () => {
  const {
    value,
    seeds,
    played,
    estimate: found,
  } = await search(
    winning((x) => 1 - x / 47),
    SEVEN_IN_TEN,
  );
  expect(String(value)).toMatch(/^\d+(\.[2468])?$/);
  expect(played.filter((seed) => seed >= seeds[0] && seed <= seeds[1])).toHaveLength(200);
  expect(found.runs).toBe(200);
  expect(played.length).toBeLessThanOrEqual(9 * 20 + runsOfSearch(20).most);
});

test('a whole number that jumps past the target names both sides, and the nearer', async () => {
  const { text } = await search(
    winning((x) => Number(x <= 17)),
    SEVEN_IN_TEN,
    { isWhole: true },
  );
  expect(text).toContain('No value that was played from 0 to 40 does it.');
  expect(text).toContain('the player wins 100% of 200 runs');
  expect(text).toContain('jumps past the target between 17 and 18');
});

test('without luck, a length is met as nearly as a round value can', async () => {
  const answer = await search((x) => lasting(400 / (x + 1)), { ...SECONDS, wanted: 30 });
  expect(answer).toMatchObject({ verdict: 'found', value: 12.4 });
});

test('a number that changes nothing is left where it is', async () => {
  const answer = await search(
    winning(() => 0.2),
    SEVEN_IN_TEN,
    { sharesLuck: true },
  );
  expect(answer).toMatchObject({ verdict: 'none', hasNoEffect: true, value: 10 });
});

test('of two answers it takes the one nearer to the present value, and names the other', async () => {
  const valley = (x) => lasting(10 + 2 * Math.abs(x - 21));
  const [low, high] = await Promise.all(
    [5, 38].map((present) => search(valley, { ...SECONDS, wanted: 30 }, { present })),
  );
  expect([low.value, high.value]).toEqual([11, 31]);
  expect(low.text).toContain('It also passes the target between 30 and 35.');
});
