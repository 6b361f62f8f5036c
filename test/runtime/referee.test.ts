import { expect, test } from 'vitest';
import { measureRun, playToOutcome } from '../../runtime/design-time/batch/measure.js';
import { summarizeOutcomes } from '../../runtime/design-time/batch/summary.js';
import { runCheck } from '../../runtime/design-time/checks/index.js';
import { HEADER } from '../support/brains.js';
import { example } from '../support/examples.js';

const npc = (id, team, x = 20) => ({ id, team, position: [x, id.length * 2] });
const downAt = (tick, who) => ({ event: 'setHealth', tick, who, health: 0 });
const peace = (a, b) => [
  { team: a, towards: b, attitude: 'neutral' },
  { team: b, towards: a, attitude: 'neutral' },
];
const player = { position: [0, 0], speed: 2 };
const walker = { ...player, goal: [5.1, 0], script: [{ tick: 1, position: [5, 0], gait: 'walk' }] };

function run(scene) {
  const project = {
    ...HEADER,
    trees: { main: { root: { id: 'wait', type: 'wait', seconds: 1 } } },
    scenes: { s: { tickRate: 10, ...scene } },
  };
  const request = { scene: 's', ticks: 50, seed: 1, variant: null };
  const result = measureRun(project, request);
  expect(playToOutcome(project, request)).toEqual(result.outcome);
  return result;
}

// prettier-ignore
test.each([
  ['the last hostile falls', { player, npcs: [npc('a'), npc('bb')], events: [downAt(5, 'a'), downAt(9, 'bb')] }, ['player'], 0.9],
  ['a neutral is left', { player, npcs: [npc('a'), npc('bb', 'folk')], attitudes: peace('folk', 'player'), events: [downAt(5, 'a')] }, ['player'], 0.5],
  ['the player falls', { player, npcs: [npc('a')], events: [downAt(7, 'player')] }, ['npcs'], 0.7],
  ['the player falls, and its ally stands', { player, npcs: [npc('a'), npc('bb', 'player')], events: [downAt(7, 'player')] }, ['npcs'], 0.7],
  ['both fall at once', { player, npcs: [npc('a')], events: [downAt(7, 'player'), downAt(7, 'a')] }, [], 0.7],
  ['the player gets to its goal, and falls later', { player: walker, npcs: [npc('a')], events: [downAt(40, 'player')] }, ['player'], 2.1],
  ['one team is left', { npcs: [npc('a', 'red'), npc('bb', 'blue')], events: [downAt(3, 'a')] }, ['blue'], 0.3],
  ['two teams at peace are left', { npcs: [npc('a', 'red'), npc('bb', 'blue'), npc('ccc', 'green')], attitudes: peace('blue', 'green'), events: [downAt(3, 'a')] }, ['blue', 'green'], 0.3],
])('a run is decided when %s', (_, scene, winners, seconds) => {
  const { outcome } = run(scene);
  expect(outcome).toMatchObject({ decided: true, winners, seconds: expect.closeTo(seconds) });
  expect(outcome.player?.won ?? false).toBe(winners.includes('player'));
});

// prettier-ignore
test.each([
  ['both sides stand', { player, npcs: [npc('a')] }],
  ['the goal is not reached, though no hostile is left', { player: { ...player, goal: [9, 9] }, npcs: [npc('a')], events: [downAt(3, 'a')] }],
  ['the player never had a hostile', { player, npcs: [npc('a')], attitudes: peace('npcs', 'player') }],
  ['there is one team', { npcs: [npc('a'), npc('bb')], events: [downAt(3, 'a')] }],
])('a run is undecided when %s', (_, scene) => {
  expect(run(scene).outcome).toMatchObject({ decided: false, winners: [], seconds: 5 });
});

test("the player's own measures cover the whole run, and the outcome's end with the fight", () => {
  const {
    player: measures,
    outcome,
    npcs,
  } = run({
    player: { ...walker, autoStrike: true, reach: 30, damage: 1, strikeSeconds: 1 },
    npcs: [npc('a')],
    events: [downAt(40, 'player')],
  });
  expect(measures).toEqual({
    survived: false,
    secondsAlive: expect.closeTo(3.9),
    damageDealt: 4,
    damageTaken: 0,
  });
  expect([outcome.player.damageDealt, npcs.a.damageTaken]).toEqual([3, 4]);
});

test('an undecided run gives no mean length, and leaves a median that it cannot change', () => {
  const lasting = (tick) => run({ player, npcs: [npc('a')], events: [downAt(tick, 'a')] });
  expect(summarizeOutcomes([10, 20, 99].map(lasting))).toMatchObject([
    {
      wins: { player: 2 },
      undecided: 1,
      seconds: { min: 1, median: 2, upper: Infinity, mean: Infinity },
    },
  ]);
});

const checked = (fields) =>
  runCheck(example('fighter'), { type: 'outcome', scene: 'duel', runs: 3, ticks: 60, ...fields });

test('an outcome check says what it measured, and names a run that shows it', () => {
  expect(checked({ from: 0.5, firstSeed: 4 })).toEqual({
    ok: false,
    seed: 4,
    tick: 60,
    message:
      'The player wins 0% of 3 runs (likely 0% to 69%; 3 undecided). It should be at least 50%.',
  });
  expect(checked({ to: 0.5 }).ok).toBe(true);
  expect(checked({ measure: 'seconds', from: 1.5 }).ok).toBe(true);
  expect(checked({ measure: 'seconds', to: 2 }).message).toContain('lasts over 2 s');
});

test.each([
  [{}, 'Any outcome would pass'],
  [{ from: 0, to: 1 }, 'Any outcome would pass'],
  [{ from: 70 }, 'at most 100%'],
  [{ from: 0.8, to: 0.6 }, 'At least (80%) is above At most (60%)'],
  [{ measure: 'seconds', from: 30 }, 'Its runs end after 2 s'],
  [{ from: 0.5, team: 'npc' }, 'Did you mean "npcs"?'],
  [{ from: 0.5, scene: 'dual' }, 'Did you mean "duel"?'],
])('an outcome check with %j fails, and says why', (fields, message) => {
  expect(checked(fields)).toEqual({ ok: false, message: expect.stringContaining(message) });
});
