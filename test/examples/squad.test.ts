import { expect, test } from 'vitest';
import { withOneCandidate } from '../../runtime/design-time/analysis/candidates.js';
import { findCrossovers } from '../../runtime/design-time/analysis/crossovers.js';
import { studiedDecision, sweepOf } from '../../runtime/design-time/analysis/study.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { distance } from '../../runtime/senses/vector.js';
import { changesIn, example } from '../support/examples.js';
import { watch } from '../support/scenes.js';

test('one hears and investigates, one sees and shouts, only the ally in range comes, and all go back', () => {
  const world = new World(example('squad'), 'warehouse');
  const ticks = watch(world, 1000, () =>
    world.npcs.map(({ log, position, perceiver }) => ({
      action: log.actionName,
      position,
      senses: perceiver.memory.percepts.flatMap(({ attitude, sense }) =>
        attitude === 'hostile' ? sense : [],
      ),
    })),
  );
  const [door, aisle, dock] = [0, 1, 2].map((index) => ticks.map((tick) => tick[index]));
  const actionsOf = (guard) => changesIn(guard.map(({ action }) => action));
  expect(actionsOf(door)).toEqual(['patrol', 'search', 'patrol']);
  expect(door.find(({ action }) => action === 'search').senses).toEqual(['hearing']);
  expect(actionsOf(aisle)).toEqual(['patrol', 'shout', 'attack', 'search', 'patrol']);
  expect(actionsOf(dock)).toEqual(['patrol']);

  const shout = aisle.findIndex(({ action }) => action === 'shout');
  expect([door[shout + 1].senses, dock[shout + 1].senses]).toEqual([['hearing', 'sharing'], []]);
  expect(Math.min(...door.map(({ position }) => distance(position, [-7, -5.4])))).toBeLessThan(1);
  for (const guard of [door, aisle]) {
    expect(guard.at(-1).senses).toEqual([]);
    expect(distance(guard.at(-1).position, guard[0].position)).toBeLessThan(0.01);
  }
});

test('a guard that is struck from behind feels it, and when badly hurt heals in cover that hides it', () => {
  const project = example('squad');
  const world = new World(project, 'warehouse');
  const guard = world.npcs[1];
  world.player.place([0.5, -1]);
  world.step({ move: [0, 1], gait: 'sneak', strike: true });
  expect(guard.perceiver.memory.trace(world.player, 'touch')).toBeDefined();
  guard.setHealth(20);
  const ticks = watch(world, 200, () => ({
    action: guard.log.actionName,
    isVisible: world.stage.terrain.isVisible(world.player.position, guard.position),
  }));
  expect(changesIn(ticks.map(({ action }) => action)).slice(0, 3)).toEqual([
    'shout',
    'takeCover',
    'heal',
  ]);
  expect(ticks.find(({ action }) => action === 'heal').isVisible).toBe(false);
});

test("the choice can be charted against a candidate's field", () => {
  const subject = withOneCandidate(studiedDecision(example('squad'), 'respond'));
  const sweep = sweepOf({
    ...subject,
    input: 'enemies.distance',
    situation: { health: 0.5, 'covers.distance': 15 },
  });
  // Attack scores 0.6 × (1 − d / 30), and cover 0.55 × 0.65.
  expect(findCrossovers(sweep).crossovers).toEqual([
    { at: expect.closeTo(12.125, 7), below: 'attack', above: 'cover' },
  ]);
});
