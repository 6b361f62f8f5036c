import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WorldSnapshot } from '../../../runtime/design-time/recording/world-snapshot.js';
import { worldView } from '../../../runtime/design-time/recording/world-view.js';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { FACTS } from '../../../runtime/design-time/sandbox/facts/index.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { atAngle, distance } from '../../../runtime/senses/vector.js';
import { act, node } from '../../support/brains.js';
import { box, point, walls, watch, worldWith } from '../../support/scenes.js';

const ALL_ROUND = { sight: { range: 30, fov: 360 } };
const ROOM = { from: [-10, -10], to: [10, 10] };
const FLOOR = box(-20, -2, 20, -0.8);
const UP = { move: [0, 1] };
const once = node('sequence', {}, act('a'), { type: 'wait', seconds: 99 });
const viewOf = (world) => worldView(world, undefined);
const bystander = (id, position, more?) => ({ id, position, tree: 'rest', ...ALL_ROUND, ...more });
const RESTING = { rest: { root: { type: 'wait', seconds: 99 } } };

/** The player stands 8 to the right. */
const archer = (settings = {}, scene = {}) =>
  worldWith(
    { behaviour: 'shoot', seconds: 0.5, ...settings },
    { root: once, npc: ALL_ROUND, player: { position: [8, 0] }, ...scene },
  );
const healthAfter = (world, ticks = 30, input?) =>
  watch(world, ticks, () => world.player.health, input).at(-1);

describe('a shot', () => {
  test('is aimed, flies, and counts as damage', () => {
    const world = archer({ damage: 25 });
    const ticks = watch(world, 13, () => {
      const { npcs, shots, player } = viewOf(world);
      return [npcs[0].windUp?.kind, shots.length, player.health];
    });
    expect([3, 4, 9, 10, 11].map((index) => ticks[index])).toEqual([
      ['shoot', 0, 100],
      [undefined, 1, 100],
      [undefined, 1, 100],
      [undefined, 1, 75],
      [undefined, 0, 75],
    ]);
    expect([world.npcs[0].damageDealt, world.player.damageTaken]).toEqual([25, 25]);
  });

  test('misses one who steps aside, unless it predicts', () => {
    const after = (predict) => healthAfter(archer({ predict }), 30, UP);
    expect([after(false), after(true)]).toEqual([100, 90]);
  });

  test('hits from the side too, and can be jumped over', () => {
    const jumping = (input) => {
      const world = archer({}, { view: 'side', walls: [FLOOR] });
      watch(world, 7);
      watch(world, 1, undefined, input);
      return healthAfter(world);
    };
    expect([jumping({}), jumping(UP)]).toEqual([90, 100]);
  });

  test('crosses a moat, but not glass', () => {
    const across = (more) => {
      const walls = [box(3, -10, 3.5, 10, { blocksSight: false, ...more })];
      const world = archer({}, { bounds: ROOM, walls });
      return [healthAfter(world), world.npcs[0].position];
    };
    expect([across({}), across({ blocksShots: true })]).toEqual([
      [90, [0, 0]],
      [100, [0, 0]],
    ]);
  });

  test('is taken from the near bank of a moat, at one who was out of range', () => {
    const walls = [box(5, -10, 5.5, 10, { blocksSight: false })];
    expect(healthAfter(archer({ range: 5 }, { bounds: ROOM, walls }), 40)).toBe(90);
  });

  test('in flight is stopped by a wall that is made of glass meanwhile', () => {
    const moat = box(5, -10, 5.5, 10, { blocksSight: false });
    const world = archer({}, { walls: [moat] });
    watch(world, 6);
    const s = { ...world.project.scenes.s, walls: [{ ...moat, blocksShots: true }] };
    world.revise({ ...world.project, scenes: { s } });
    expect(healthAfter(world)).toBe(100);
  });

  test('is taken only with a clear line, and within range', () => {
    const pane = box(3, -1, 3.5, 1, { blocksSight: false, blocksShots: true });
    expect(healthAfter(archer({}, { walls: [pane] }), 60)).toBe(90);
    const world = archer({ range: 4 });
    expect(healthAfter(world, 60)).toBe(90);
    expect(distance(world.npcs[0].position, [8, 0])).toBeCloseTo(4, 0);
  });

  test('passes through friends and neutrals, and stops at the first hostile', () => {
    const world = archer(
      {},
      {
        npcs: [
          { id: 'npc', position: [0, 0], ...ALL_ROUND },
          bystander('friend', [2, 0]),
          bystander('cow', [4, 0], { team: 'herd' }),
          bystander('behind', [9, 0], { team: 'player' }),
        ],
        attitudes: [{ team: 'npcs', towards: 'herd', attitude: 'neutral' }],
        more: { trees: { main: { root: once }, ...RESTING } },
      },
    );
    watch(world, 30);
    expect(world.stage.bodies.map(({ health }) => health)).toEqual([100, 100, 100, 100, 90]);
  });

  test('strays within its spread, alike for one seed', () => {
    const headings = (seed) => {
      const world = archer({ spread: 30, seconds: 0, damage: 0 }, { root: act('a'), seed });
      return watch(world, 200, () => world.stage.shots.flying.at(-1).heading).map(
        ([x, y]) => (Math.atan2(y, x) * 180) / Math.PI,
      );
    };
    const angles = headings(1);
    expect([Math.min(...angles), Math.max(...angles)].map(Math.round)).toEqual([-15, 15]);
    expect(headings(1)).toEqual(angles);
    expect(headings(2)).not.toEqual(angles);
  });

  test('is in flight again after rewinding', () => {
    const world = archer({ spread: 4 }, { root: act('a') });
    watch(world, 7);
    const snapshot = new WorldSnapshot(world);
    const play = () => watch(world, 30, () => structuredClone(viewOf(world)));
    const first = play();
    snapshot.restore();
    expect(viewOf(world).shots).toHaveLength(1);
    expect(play()).toEqual(first);
    expect(world.player.health).toBeLessThan(100);
  });

  test('lands after its shooter is down, and vanishes with one who is removed', () => {
    const after = (change) => {
      const world = archer();
      watch(world, 6);
      change(world);
      return healthAfter(world);
    };
    const remove = (world) =>
      world.revise({ ...world.project, scenes: { s: { ...world.project.scenes.s, npcs: [] } } });
    expect([after(({ npcs }) => npcs[0].setHealth(0)), after(remove)]).toEqual([90, 100]);
  });

  const speeds = fc.double({ min: -1, max: 9, noNaN: true }).map((power) => 10 ** power);
  const tickRates = fc.integer({ min: 1, max: 240 });
  const views = fc.constantFrom('topDown', 'side');

  test('crosses nothing that should stop it, at any speed and tick rate', { tags: 'broad' }, () => {
    const kinds = [{}, { blocksMovement: false }, { blocksSight: false, blocksShots: true }];
    const angles = fc.integer({ min: 0, max: 71 }).map((step) => (step * Math.PI) / 36);
    const play = (shapes, from, to, angle, speed, tickRate, view) => {
      const barriers = shapes.map((shape, index) => ({ ...shape, ...kinds[index % 3] }));
      const world = worldWith(
        { behaviour: 'idle' },
        {
          view,
          gravity: 0,
          tickRate,
          walls: barriers,
          npc: { position: from },
          player: { position: to },
        },
      );
      const { npcs, player, stage } = world;
      const [start, target] = [npcs[0].position, player.position];
      const atPlayer = Math.atan2(target[1] - start[1], target[0] - start[0]);
      for (const heading of [angle, atPlayer].map(atAngle))
        stage.shots.fire(npcs[0], { heading, speed, damage: 1, left: 60 });
      for (let tick = 0; tick < 40; tick++) {
        world.step();
        // A shot ends on the barrier, so the whole flight but its last hair must be clear.
        for (const { position, heading } of stage.shots.flying) {
          if (distance(start, position) < 1e-4) continue;
          const short = [position[0] - heading[0] * 1e-4, position[1] - heading[1] * 1e-4];
          expect(barriers.filter((wall) => castRay(wall, start, short) !== undefined)).toEqual([]);
        }
      }
    };
    fc.assert(fc.property(walls(25), point, point, angles, speeds, tickRates, views, play), {
      numRuns: 200,
    });
  });

  test('skips nobody, and hurts nobody behind a thin wall, at any speed and tick rate', () => {
    const thin = { shape: 'segment', from: [7, -9], to: [7, 9] };
    const play = (power, tickRate, view, isWalled) => {
      const world = worldWith(
        { behaviour: 'idle' },
        { view, gravity: 0, tickRate, walls: isWalled ? [thin] : [], player: { position: [8, 0] } },
      );
      world.stage.shots.fire(world.npcs[0], {
        heading: [1, 0],
        speed: 10 * power + 20,
        damage: 1,
        left: 60,
      });
      expect(healthAfter(world, tickRate)).toBe(isWalled ? 100 : 99);
    };
    fc.assert(fc.property(speeds, tickRates, views, fc.boolean(), play), { numRuns: 60 });
  });
});

describe('a strike', () => {
  const swing = (committed, input) => {
    const world = worldWith(
      { behaviour: 'strike', committed, seconds: 1 },
      { root: once, npc: { ...ALL_ROUND, speed: 6 }, player: { position: [1.2, 0] } },
    );
    watch(world, 4);
    const { windUp } = viewOf(world).npcs[0];
    const signals = watch(world, 30, () => viewOf(world).signals, input).flat();
    const hasMissed = signals.some(({ kind }) => kind === 'miss');
    return { windUp, hasMissed, health: world.player.health, at: world.npcs[0].position };
  };

  test('follows one who backs away', () => {
    expect(swing(false, UP)).toMatchObject({ health: 90, hasMissed: false });
  });

  test('that is committed shows its reach, stands, and misses one who has left it', () => {
    expect(swing(true, {})).toMatchObject({ health: 90, hasMissed: false });
    expect(swing(true, UP)).toMatchObject({
      windUp: { kind: 'strike', reach: 1.5, progress: expect.closeTo(0.4) },
      health: 100,
      hasMissed: true,
      at: [0, 0],
    });
  });
});

describe('a healer', () => {
  const ward = ({ binding = { target: 'patient' }, args, shared, healer } = {}) =>
    worldWith(undefined, {
      blackboard: {
        allies: { type: 'list', fields: FACTS.allies.fields, shared },
        patient: { type: 'ref', of: 'allies' },
      },
      npcs: [
        { id: 'healer', position: [0, 0], health: 80, ...ALL_ROUND, ...healer },
        bystander('grazed', [2, 0], { health: 60 }),
        bystander('mauled', [-6, 0], { health: 20 }),
        bystander('fallen', [0, 3], { health: 0 }),
      ],
      player: { position: [0, -4], health: 5 },
      more: {
        actions: { a: { params: { target: { type: 'ref' } } } },
        decisions: {
          triage: {
            options: [
              {
                id: 'mend',
                each: 'allies',
                into: 'patient',
                considerations: [{ input: '1 - it.health' }],
              },
            ],
          },
        },
        trees: {
          main: { root: node('utility', { decision: 'triage' }, act('a', { case: 'mend', args })) },
          ...RESTING,
        },
        bindings: {
          keys: { allies: { fact: 'allies' } },
          actions: { a: { behaviour: 'heal', amount: 50, seconds: 1, ...binding } },
        },
      },
    });
  const healths = (world, ticks) => (watch(world, ticks), world.npcs.map(({ health }) => health));

  test('knows its friends who stand, the nearest first', () => {
    const world = ward();
    expect(checkScenes(world.project)).toEqual([]);
    expect(watch(world, 1, (npc) => npc.getKey('allies'))[0]).toEqual([
      { id: 'grazed', position: [2, 0], distance: 2, seen: true, age: 0, health: 0.6 },
      { id: 'mauled', position: [-6, 0], distance: 6, seen: true, age: 0, health: 0.2 },
    ]);
  });

  test.each([
    ['named by the binding', {}],
    ['given as an argument', { binding: {}, args: { target: { expr: 'patient' } } }],
  ])('walks to the most hurt first, %s', (_, how) => {
    const world = ward(how);
    expect(healths(world, 26)).toEqual([80, 60, 70, 0]);
    expect(healths(world, 30)).toEqual([80, 100, 70, 0]);
  });

  test('heals itself without a target', () => {
    expect(healths(ward({ binding: {} }), 10)).toEqual([100, 60, 20, 0]);
  });

  test('finds one behind its back only through a shared list', () => {
    const healer = { sight: { range: 30, fov: 90 } };
    const mauled = (shared) => healths(ward({ healer, shared }), 26)[2];
    expect([mauled(undefined), mauled(true)]).toEqual([20, 70]);
  });
});

describe('keeping a distance', () => {
  const skirmisher = (settings, scene) =>
    worldWith(
      { behaviour: 'keepDistance', ...settings },
      { root: act('a', { id: 'n' }), ...scene },
    );
  const gapIn = ({ npcs, player }) => distance(npcs[0].position, player.position);

  test.each([
    ['topDown', 2, 1],
    ['topDown', 9.5, 1],
    ['topDown', 2, 0],
    ['topDown', 9.5, 0],
    ['side', 2, 0],
    ['side', 9.5, 0],
  ])(
    '%s, from %d with tolerance %d, it gets there and stands, in sight all the way',
    (view, x, tolerance) => {
      const walls = view === 'side' ? [FLOOR] : [];
      const world = skirmisher({ tolerance }, { view, walls, player: { position: [x, 0] } });
      const ticks = watch(world, 40, ({ position, awareness }) => [
        position,
        awareness.threat.isSeen,
      ]);
      expect(gapIn(world)).toBeCloseTo(6);
      expect(ticks.filter(([, isSeen]) => !isSeen)).toEqual([]);
      expect(new Set(ticks.slice(20).map(String)).size).toBe(1);
    },
  );

  test('it stands still within its tolerance, and may then succeed', () => {
    const world = skirmisher({ finishes: true }, { player: { position: [5.2, 0] } });
    expect(watch(world, 1, ({ position, log }) => [position, log.statuses.get('n')])).toEqual([
      [[0, 0], 'success'],
    ]);
  });

  test('it comes to its distance from one beyond a moat', () => {
    const walls = [box(5, -10, 5.5, 10, { blocksSight: false })];
    const world = skirmisher({}, { bounds: ROOM, walls, player: { position: [9, 0] } });
    watch(world, 30);
    expect(gapIn(world)).toBeCloseTo(6);
  });

  test('it slips out of a corner', () => {
    const npc = { position: [9.5, 9.5], facing: [-1, -1] };
    const world = skirmisher({}, { bounds: ROOM, npc, player: { position: [7.5, 7.5] } });
    watch(world, 40);
    expect(gapIn(world)).toBeCloseTo(6, 0);
  });

  test('a slower pursuer never pins it in a room, and it does not dither', () => {
    const world = skirmisher({}, { bounds: ROOM, player: { position: [3, 1], speed: 1.5 } });
    const places = [];
    let close = 0;
    for (let tick = 0; tick < 600; tick++) {
      world.step({ goal: world.npcs[0].position });
      places.push(world.npcs[0].position);
      if (gapIn(world) < 1) close++;
    }
    const steps = places
      .slice(1)
      .map(([x, y], index) => [x - places[index][0], y - places[index][1]]);
    const reversals = steps
      .slice(1)
      .filter(([x, y], at) => x * steps[at][0] + y * steps[at][1] < -0.03);
    expect(close).toBeLessThan(20);
    expect(reversals.length).toBeLessThan(5);
  });

  test.each([
    ['topDown', { bounds: { from: [-0.5, -0.5], to: [2, 0.5] } }],
    ['side', { walls: [FLOOR, box(-2, -1, -0.5, 5)] }],
  ])('%s, it fails when it is cornered', (view, scene) => {
    const world = skirmisher({}, { view, ...scene, player: { position: [1.5, 0] } });
    expect(watch(world, 5, ({ log }) => log.problems).at(-1)).toEqual([
      'a failed: it is cornered.',
    ]);
  });
});
