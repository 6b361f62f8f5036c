import { describe, expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { exactLineOfSight, sampledLineOfSight } from '../../runtime/senses/line-of-sight.js';
import { Sight } from '../../runtime/senses/sight.js';
import { distance } from '../../runtime/senses/vector.js';
import { changesIn, example } from '../support/examples.js';

const guard = example('guard');

function agentOn(tree) {
  let doing;
  const actions = Object.fromEntries(
    Object.keys(guard.actions).map((name) => [name, () => ((doing = name), 'running')]),
  );
  const agent = loadBrain(guard, { actions }).createAgent({ tree });
  const act = (values) => {
    for (const [key, value] of Object.entries(values)) agent.set(key, value);
    agent.tick(0.1);
    return doing;
  };
  return { agent, act };
}

describe('priorities', () => {
  test.each([
    [{ health: 30, ticksSeen: 2, distance: 1 }, 'patrol'],
    [{ health: 30, ticksSeen: 3, distance: 1.5 }, 'attack'],
    [{ health: 30, ticksSeen: 3, distance: 1.6 }, 'chase'],
    [{ health: 25, ticksSeen: 3, distance: 1 }, 'flee'],
    [{ health: 26 }, 'patrol'],
  ])('with %j: %s', (values, action) => expect(agentOn('priorities').act(values)).toBe(action));

  test('at health 20 it flees and ticks no other branch', () => {
    const { agent, act } = agentOn('priorities');
    const ticked = [];
    agent.trace({ enter: ({ id }) => ticked.push(id) });
    act({ health: 20, ticksSeen: 3, distance: 1 });
    expect(ticked).toEqual(['priorities', 'hurt', 'flee']);
  });

  test('in the courtyard it patrols, chases, attacks, searches where it lost the player, and flees', () => {
    const world = new World(guard, 'courtyard');
    const [npc] = world.npcs;
    const actions = [];
    const play = (ticks, input) => {
      for (let tick = 0; tick < ticks; tick++) {
        world.step(input);
        actions.push(npc.log.actionName);
      }
    };
    const { position: hideout } = world.player;
    play(1200);
    expect(changesIn(actions)).toEqual(['patrol']);

    const spot = (world.player.position = [4, -6]);
    while (actions.at(-1) !== 'chase' && actions.length < 3000) play(1);
    play(150);
    world.player.position = hideout;
    play(60);
    expect(distance(npc.position, spot)).toBeLessThan(1e-6);
    play(60);
    world.player.position = [npc.position[0] + npc.facing[0], npc.position[1] + npc.facing[1]];
    play(40, { strike: true });
    play(150);
    expect(changesIn(actions)).toEqual([
      'patrol',
      'chase',
      'attack',
      'search',
      'patrol',
      'attack',
      'flee',
    ]);
    expect(distance(npc.position, world.player.position)).toBeGreaterThan(8);
  });
});

describe('states', () => {
  test('swaps chase and attack by distance, chases again from a search, and flees for good', () => {
    const { act } = agentOn('states');
    const [seen, lost] = [
      { seesPlayer: true, ticksSeen: 3 },
      { seesPlayer: false, ticksSeen: 0 },
    ];
    const steps = [
      seen,
      { distance: 1.5 },
      { distance: 2 },
      lost,
      seen,
      { health: 25 },
      { health: 100 },
    ];
    expect(steps.map(act)).toEqual(['chase', 'attack', 'chase', 'search', 'chase', 'flee', 'flee']);
  });

  test('behind the wall, tick by tick', () => {
    const world = new World(guard, 'behind-the-wall');
    const ticks = Array.from({ length: 16 }, () => (world.step(), world.report().agents.guard));
    const times = (count, value) => Array(count).fill(value);
    expect(ticks.map(({ blackboard }) => blackboard.seesPlayer)).toEqual([
      ...times(7, true),
      ...times(9, false),
    ]);
    expect(ticks.map(({ state }) => state)).toEqual([
      ...times(2, 'patrol'),
      ...times(4, 'chase'),
      'attack',
      ...times(5, 'search'),
      ...times(4, 'patrol'),
    ]);
    expect(ticks.map(({ position }) => position)).toEqual(
      [0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 5, 4, 3, 2, 1].map((x) => [x, 0]),
    );
  });
});

describe('sight', () => {
  const sight = new Sight(guard.scenes['behind-the-wall'].npcs[0].sight);
  const box = (from, to) => [{ shape: 'box', from, to }];

  test.each([
    [[4, 3], [], 'seen'],
    [[4, 3], box([2, -1], [3, 1]), 'seen'],
    [[15, 0], [], 'tooFar'],
    [[0, 5], [], 'outsideCone'],
  ])('from the origin, %j past %j is %s', (target, walls, expected) => {
    expect(sight.look({ position: [0, 0], facing: [1, 0] }, target, exactLineOfSight(walls))).toBe(
      expected,
    );
  });

  test('a thin wall blocks the exact cast and is missed by samples 0.1 apart', () => {
    const wall = box([5.62, -1], [5.68, 1]);
    const casts = [
      exactLineOfSight(wall),
      sampledLineOfSight(wall, 0.1),
      sampledLineOfSight(wall, 0.05),
    ];
    expect(casts.map((isOpen) => isOpen([4, 0], [8, 0]))).toEqual([false, true, false]);
  });
});
