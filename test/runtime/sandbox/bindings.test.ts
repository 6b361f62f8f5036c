import { describe, expect, test } from 'vitest';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { act, HEADER, node } from '../../support/brains.js';
import { changesIn } from '../../support/examples.js';
import { box, watch, worldWith } from '../../support/scenes.js';

const IDLE = { behaviour: 'idle' };
const need = { type: 'number', min: 0, max: 1 };
const near = (...values) => values.map((value) => expect.closeTo(value, 6));

test('a need drifts within its range, and is restored only once the NPC is at the place', () => {
  const bindings = {
    keys: { tired: { fact: 'drift', perSecond: 0.5 } },
    actions: {
      a: {
        behaviour: 'use',
        tag: 'bed',
        seconds: 1,
        effectsPerSecond: { tired: -1 },
        sets: { slept: true },
      },
    },
  };
  const places = [
    { tag: 'counter', position: [1, 1] },
    { tag: 'bed', position: [9, 0] },
  ];
  const world = worldWith(undefined, {
    places,
    blackboard: { tired: need, slept: { type: 'boolean' } },
    more: { bindings },
  });
  const ticks = watch(world, 39, ({ blackboard }) => blackboard);
  expect([9, 28, 38].map((tick) => ticks[tick].tired)).toEqual(near(0.5, 1, 0.45));
  expect([ticks[37].slept, ticks[38].slept]).toEqual([false, true]);
});

test('an action that fails says why', () => {
  const why = (scene) =>
    watch(worldWith({ behaviour: 'use' }, scene), 1, ({ log }) => log.problems)[0];
  const walledOff = {
    bounds: { from: [-9, -9], to: [9, 9] },
    walls: [box(2, -9, 3, 9)],
    places: [{ tag: 'bed', position: [6, 0] }],
  };
  expect([why({}), why(walledOff)]).toEqual([
    ['a failed: it has no such place to go to.'],
    ['a failed: there is no way there.'],
  ]);
});

test('a pickup gives health and keys, and comes back', () => {
  const pickups = [
    { tag: 'potion', position: [0.3, 0], health: 10, effects: { potions: 1 }, returnSeconds: 1 },
  ];
  const world = worldWith(IDLE, {
    pickups,
    npc: { health: 50 },
    blackboard: { potions: { type: 'number' } },
  });
  expect(
    changesIn(watch(world, 15, ({ health, blackboard }) => `${health} ${blackboard.potions}`)),
  ).toEqual(['60 1', '70 2']);
});

test('a game condition follows its fact, or else the designer', () => {
  const root = node(
    'sequence',
    {},
    node('condition', { call: 'sees' }),
    node('condition', { call: 'may' }),
    act('a'),
  );
  const more = {
    conditions: { sees: {}, may: {} },
    bindings: { conditions: { sees: { fact: 'seesHostile' } } },
  };
  const world = worldWith(undefined, { root, more, player: { position: [3, 0] } });
  const doing = () => watch(world, 1, ({ log }) => log.actionName)[0];
  expect(doing()).toBeUndefined();
  world.npcs[0].answers.set('may', true);
  expect(doing()).toBe('a');
  world.player.place([-3, 0]);
  expect(doing()).toBeUndefined();
});

describe('what it senses', () => {
  const facts = { seesHostile: 'boolean', heard: 'boolean', lastKnownPosition: 'vector' };

  test.each([
    ['sneak', 2, false],
    ['walk', 3.5, true],
    ['walk', 5, false],
    ['run', 7, true],
  ])('a player who goes at a %s %d behind it is heard: %s', (gait, behind, heard) => {
    const world = worldWith(IDLE, { facts, player: { position: [-behind, 0] } });
    expect(watch(world, 1, ({ blackboard }) => blackboard, { move: [0, 1], gait })).toMatchObject([
      { heard },
    ]);
  });

  test.each([
    ['solid', {}, false, false],
    ['glass', { blocksSight: false }, true, false],
    ['a fence', { blocksSight: false, blocksSound: false }, true, true],
  ])('through %s', (_, kind, seesHostile, heard) => {
    const world = worldWith(IDLE, {
      facts,
      walls: [box(1, -5, 2, 5, kind)],
      player: { position: [3, 0] },
    });
    expect(watch(world, 1, ({ blackboard }) => blackboard, { move: [0, 1] })).toMatchObject([
      { seesHostile, heard },
    ]);
  });

  test('it searches where a thrown noise landed, and not where the player is', () => {
    const world = worldWith({ behaviour: 'search' }, { player: { position: [-30, 0] } });
    world.step({ throwAt: [3, 4] });
    expect(watch(world, 25, ({ position }) => position).at(-1)).toEqual(near(3, 4));
  });

  test('an attitude makes the player no threat', () => {
    const attitudes = [{ team: 'npcs', towards: 'player', attitude: 'neutral' }];
    const world = worldWith(IDLE, { facts, attitudes, player: { position: [3, 0] } });
    expect(watch(world, 1, ({ blackboard }) => blackboard.seesHostile)).toEqual([false]);
  });

  test('an option picks the weaker of two hostiles, and the strike goes to that one', () => {
    const considerations = [{ input: 'it.health', curve: { type: 'linear', from: 1, to: 0.1 } }];
    const decisions = {
      d: { options: [{ id: 'hit', each: 'hostiles', into: 'prey', considerations }] },
    };
    const enemy = (id, x, health) => ({
      id,
      position: [x, x / 4],
      health,
      team: 'enemies',
      sight: { range: 0 },
      touch: false,
    });
    const world = worldWith(
      { behaviour: 'strike', target: 'prey' },
      {
        facts: { hostiles: 'list' },
        blackboard: { hostiles: { type: 'list', fields: { health: need } }, prey: { type: 'ref' } },
        root: node('utility', { decision: 'd' }, { ...act('a'), case: 'hit' }),
        npcs: [
          { id: 'hunter', position: [0, 0] },
          enemy('near', -0.9, 100),
          enemy('close', 1.2, 90),
          enemy('weak', 6, 40),
        ],
        more: { decisions },
      },
    );
    watch(world, 30);
    expect(world.npcs.map(({ health }) => health)).toEqual([100, 100, 90, 30]);
  });
});

test('a script walks the player and events happen on their ticks, until the designer steers', () => {
  const script = [
    { position: [5, 3], gait: 'walk' },
    { tick: 15, position: [9, 9] },
    { tick: 25, position: [0, 9] },
  ];
  const events = [
    { tick: 2, event: 'setHealth', who: 'npc', health: 5 },
    { tick: 3, event: 'setKeys', who: 'npc', values: { mood: 1 } },
    { tick: 4, event: 'noise', position: [-1, 0] },
  ];
  const world = worldWith(IDLE, {
    events,
    facts: { heardPosition: 'vector' },
    blackboard: { mood: need },
    player: { position: [5, 0], script },
  });
  const path = watch(world, 15, () => world.player.position);
  expect([path[4], path[13], path[14]]).toEqual([near(5, 1.5), near(5, 3), [9, 9]]);
  expect(world.npcs[0]).toMatchObject({
    health: 5,
    blackboard: { mood: 1, heardPosition: [-1, 0] },
  });
  world.step({ move: [1, 0] });
  expect(watch(world, 15, () => world.player.position).at(-1)).toEqual(near(9.3, 9));
});

test('impossible settings are named at their fields', () => {
  const walker = (id, probe) => ({ id, position: [0, 0], radius: 0.5, height: 2, probe });
  const scene = {
    view: 'side',
    sightStep: 0.1,
    coverSpots: [
      [0.5, 1],
      [0.5, 0.5],
    ],
    walls: [box(5.62, -1, 5.68, 1), box(0, 0, 1, 1)],
    npcs: [walker('a', { lookAhead: 1.5 }), walker('b', { maxDrop: 0.5 })],
    player: { position: [0, 0], facing: [0, 0] },
    events: [{ tick: 1, event: 'setHealth', who: 'c', health: 1 }],
  };
  const bindings = { actions: { a: { behaviour: 'use', tag: 'bed', target: 'n' } } };
  const problems = checkScenes({
    ...HEADER,
    actions: { a: {} },
    blackboard: { n: need },
    bindings,
    scenes: { s: scene },
  });
  expect(
    problems.map(({ path, severity, message }) => [path.slice(2).join('.'), severity, message]),
  ).toEqual([
    ['a.tag', 'warning', expect.stringContaining('tagged "bed"')],
    ['a.target', 'error', '"n" must hold a game object.'],
    [
      'npcs.0.probe.lookAhead',
      'error',
      expect.stringContaining('Shorten the look-ahead to under 1.5'),
    ],
    ['npcs.1.probe.maxDrop', 'warning', expect.stringContaining('allow a drop of 0.75')],
    ['player.facing', 'error', expect.stringContaining('points nowhere')],
    ['walls.0', 'warning', expect.stringContaining('thinner than the sight step')],
    ['coverSpots.1', 'warning', expect.stringContaining('inside a wall')],
    ['events.0.who', 'error', expect.stringContaining('"c"')],
  ]);
});

describe('the facts about a team', () => {
  const other = (id, team, position) => ({ id, team, position, speed: 0 });
  function shop(team) {
    const { project, sceneName } = worldWith(IDLE, {
      blackboard: {
        sees: { type: 'boolean' },
        count: { type: 'number' },
        gap: { type: 'number', default: 99 },
      },
    });
    const keys = {
      sees: { fact: 'seesTeam', team },
      count: { fact: 'teamSeen', team },
      gap: { fact: 'distanceToTeam', team },
    };
    const scene = project.scenes[sceneName];
    const npcs = [
      ...scene.npcs,
      other('far', 'customers', [5, 1]),
      other('near', 'customers', [4, -3]),
      other('behind', 'customers', [-2, 0]),
      other('clerk', 'staff', [3, 0]),
    ];
    return {
      ...project,
      bindings: { ...project.bindings, keys: JSON.parse(JSON.stringify(keys)) },
      scenes: { shop: { ...scene, npcs } },
    };
  }

  test.each([
    ['customers', { sees: true, count: 2, gap: 5 }],
    [undefined, { sees: true, count: 3, gap: 3 }],
    ['ghosts', { sees: false, count: 0, gap: 99 }],
  ])('count only those of %s that are in sight', (team, expected) => {
    const world = new World(shop(team), 'shop');
    world.step();
    expect(world.npcs[0].blackboard).toEqual(expected);
  });

  test('are warned of when no scene has the team', () => {
    const messages = (team) => checkScenes(shop(team)).map(({ message }) => message);
    expect(messages('ghosts')).toContain('No scene has anyone on the team "ghosts".');
    expect(messages('customers')).toEqual([]);
  });
});
