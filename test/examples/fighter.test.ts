import { expect, test } from 'vitest';
import { Program } from '../../runtime/brain/compile/program.js';
import { findCrossovers } from '../../runtime/design-time/analysis/crossovers.js';
import { agentIn, Sweep } from '../../runtime/design-time/analysis/sweep.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { changesIn, example } from '../support/examples.js';

const program = new Program(example('fighter'));
const near = (value) => expect.closeTo(value, 9);

test.each([
  [1, true, false, 1, 1, 0.3, 0, 'attack'],
  [0.3, true, false, 1, 0.58, 0.72, 0.7, 'cover'],
  [0.3, true, true, 1, 0.58, 0, 0.7, 'heal'],
  [0.3, true, true, 0, 0.58, 0, 0, 'attack'],
  [1, false, false, 1, 0, 0, 0, null],
  [0.3, false, false, 1, 0, 0, 0, null],
])(
  'health %d, enemy %s, in cover %s, potions %d',
  (health, enemyVisible, inCover, potions, attack, cover, heal, choice) => {
    const agent = agentIn(program, { health, enemyVisible, inCover, potions });
    expect(agent.scores('combat')).toEqual({
      attack: near(attack),
      cover: near(cover),
      heal: near(heal),
    });
    expect(agent.decide('combat')).toBe(choice);
  },
);

test('switches at 1/4 and 5/12, and in cover at 0.375', () => {
  const crossovers = (situation) =>
    findCrossovers(new Sweep(program, 'combat', 'health', situation)).crossovers;
  expect(crossovers({})).toEqual([
    { at: near(1 / 4), below: 'heal', above: 'cover' },
    { at: near(5 / 12), below: 'cover', above: 'attack' },
  ]);
  expect(crossovers({ inCover: true })).toEqual([
    { at: near(0.375), below: 'heal', above: 'attack' },
  ]);
});

test('in the duel it attacks, takes cover, heals, returns and wins', () => {
  const world = new World(example('fighter'), 'duel');
  const ticks = Array.from({ length: 900 }, () => (world.step(), world.report().agents.fighter));
  expect(changesIn(ticks.map(({ action }) => action))).toEqual([
    'patrol',
    'attack',
    'takeCover',
    'heal',
    'attack',
    'patrol',
  ]);
  expect(ticks.find(({ action }) => action === 'heal').blackboard.inCover).toBe(true);
  expect([ticks.at(-1).blackboard.potions, world.player.isDown]).toEqual([0, true]);
});

test.each([undefined, 'brute', 'coward'])(
  'hurt again with no potion left, %s does not flicker at the edge of its cover',
  (variant) => {
    const project = structuredClone(example('fighter'));
    project.scenes.duel.player.maxHealth = 1000;
    const world = new World(project, 'duel', { variant });
    const ticks = Array.from({ length: 1200 }, () => (world.step(), world.report().agents.fighter));
    expect(world.npcs[0].isDown).toBe(true);
    expect(changesIn(ticks.map(({ action }) => action)).length).toBeLessThan(12);
  },
);
