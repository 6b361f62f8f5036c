import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WorldSnapshot } from '../../../runtime/design-time/recording/world-snapshot.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { distance } from '../../../runtime/senses/vector.js';
import { act } from '../../support/brains.js';
import { box, point, walls, watch } from '../../support/scenes.js';
import { falling, peak, rising, standing } from '../../support/standing.js';

const play = (...args) => new World(standing(...args), 's');
const pointsOf = (world, index = 0) => world.npcs[index].getKey('points');
const trail = (world, ticks) =>
  watch(world, ticks, (npc) => ({ id: npc.getKey('spot')?.id, position: npc.position }));
const choicesIn = (ticks) => ticks.filter(({ id }, at) => id !== ticks[at - 1]?.id).length;
const PLAYER = { player: { position: [5, 0] } };

describe('the list', () => {
  test('has each field, and leaves out what is in a wall, out of bounds or shut off', () => {
    const world = play({ radii: [2, 4], count: 4 }, [], {
      bounds: { from: [-9, -3], to: [9, 9] },
      walls: [box(-3, -9, -1.5, 9), box(-0.5, 2.8, 1.2, 3.2)],
      npcs: [
        { id: 'npc', position: [0, 0], speed: 0 },
        { id: 'friend', position: [2, -2], speed: 0 },
      ],
      ...PLAYER,
    });
    world.step();
    const at = (x, y) => pointsOf(world).find(({ position }) => distance(position, [x, y]) < 1e-9);
    expect(pointsOf(world)).toHaveLength(5);
    expect([at(-2, 0), at(-4, 0), at(0, -4)]).toEqual([undefined, undefined, undefined]);
    expect(at(2, 0)).toMatchObject({
      distance: 2,
      pathLength: 2,
      threatDistance: 3,
      hidden: false,
      allyDistance: 2,
    });
    expect(at(0, 4)).toMatchObject({ distance: 4, hidden: true });
    expect(at(0, 4).pathLength).toBeGreaterThan(4.3);
  });

  test('gives the distance to the nearest of many allies', () => {
    fc.assert(
      fc.property(fc.array(point, { minLength: 2, maxLength: 12 }), (places) => {
        const npcs = places.map((position, index) => ({ id: `npc${index}`, position }));
        const world = play({ count: 5 }, [], { npcs });
        const allies = world.npcs.slice(1);
        expect(pointsOf(world)).toHaveLength(15);
        for (const { position, allyDistance } of pointsOf(world))
          expect(allyDistance).toBe(
            Math.min(...allies.map((ally) => distance(ally.position, position))),
          );
      }),
      { numRuns: 30 },
    );
  });

  test('of a team is one set of rings, whose points its members claim', () => {
    const npcs = ['a', 'b'].map((id, index) => ({
      id,
      position: [-4, index],
      sight: { fov: 360 },
    }));
    const project = standing({ around: 'threat', radii: [4] }, [falling('pathLength')], {
      npcs,
      ...PLAYER,
    });
    project.blackboard.points.shared = true;
    project.decisions.ground.options[0].when = 'claims("spot", it) == 0';
    project.bindings.actions.move = { behaviour: 'use', target: 'spot', seconds: 99 };
    const { root } = project.trees.main;
    root.children = [
      { type: 'claim', case: 'stand', name: 'spot', per: 'spot', children: [act('move')] },
    ];
    const world = new World(project, 's');
    watch(world, 60);
    const [a, b] = world.npcs.map(({ position }) => position);
    expect([a, b].map((at) => distance(at, [5, 0]))).toEqual([
      expect.closeTo(4),
      expect.closeTo(4),
    ]);
    expect(distance(a, b)).toBeGreaterThan(1.5);
  });

  test('is empty round a threat that it does not know', () => {
    expect(pointsOf(play({ around: 'threat' }, []))).toEqual([]);
  });

  test('follows a wall that is added while the NPC stands still', () => {
    const scene = { npcs: [{ id: 'npc', position: [0, 0], speed: 0 }] };
    const world = play({ radii: [3], count: 4 }, [], scene);
    watch(world, 3);
    world.revise(standing({ radii: [3], count: 4 }, [], { ...scene, walls: [box(2, -1, 4, 1)] }));
    expect(pointsOf(world)).toHaveLength(3);
  });

  test('never holds an id twice, nor a point that cannot be walked to', { tags: 'broad' }, () => {
    fc.assert(
      fc.property(walls(6), point, fc.constantFrom('self', 'threat'), (walls, to, around) => {
        const player = { position: [3, 0], script: [{ tick: 1, position: to, gait: 'walk' }] };
        const world = play({ around, count: 6 }, [peak('threatDistance', 4)], { walls, player });
        watch(world, 15, (npc) => {
          world.readFacts();
          const points = pointsOf(world);
          expect(new Set(points.map(({ id }) => id)).size).toBe(points.length);
          for (const { position } of points)
            expect(world.stage.navigationFor(npc).path(npc.position, position)?.at(-1)).toEqual(
              position,
            );
        });
      }),
      { numRuns: 25 },
    );
  });
});

describe('an NPC that picks a point', () => {
  test('round itself gets to where the point was when it chose, and stays', () => {
    const world = play({ radii: [3], count: 4 }, [peak('threatDistance', 8)], PLAYER);
    const ticks = trail(world, 80);
    expect(choicesIn(ticks)).toBe(1);
    for (const { position } of ticks.slice(30))
      expect(distance(position, [-3, 0])).toBeLessThan(1e-6);
  });

  test('takes the nearest of those that tie, and stays there', () => {
    const world = play({}, [rising('hidden')], { walls: [box(1, 1, 1.5, 6)], ...PLAYER });
    const ticks = trail(world, 100);
    expect(choicesIn(ticks)).toBe(1);
    expect(distance(ticks.at(-1).position, [0, 0])).toBeCloseTo(2);
    expect(world.stage.terrain.isVisible([5, 0], ticks.at(-1).position)).toBe(false);
  });

  test.each(['self', 'threat'])(
    'round %s gets there though its curve favours far points',
    (around) => {
      const scene = { player: { position: [0.5, 0.9] } };
      const world = play({ around, radii: [4], count: 4 }, [rising('pathLength')], scene);
      const ticks = watch(world, 20, (npc) => npc.locomotion.progress);
      expect(ticks).toContain('arrived');
    },
  );

  test('keeps to its point while the threat shuffles about', () => {
    const world = play({ around: 'threat', radii: [6] }, [falling('pathLength')], PLAYER);
    const ticks = Array.from({ length: 60 }, (_, tick) => {
      world.player.position = [5, tick % 2 ? 0.6 : -0.6];
      return trail(world, 1)[0];
    });
    expect(choicesIn(ticks)).toBe(1);
    expect(ticks.at(-1).position).toEqual(ticks[30].position);
  });

  test('gives its point up once the threat has left it off the ring', () => {
    const world = play({ around: 'threat', radii: [6] }, [falling('pathLength')], PLAYER);
    watch(world, 20);
    world.player.position = [1, 0];
    expect(distance(trail(world, 40).at(-1).position, [1, 0])).toBeCloseTo(6);
  });

  test('plays on alike after rewinding', () => {
    const player = { position: [5, 0], script: [{ tick: 1, position: [-9, 3], gait: 'walk' }] };
    const world = play({}, [peak('threatDistance', 6)], { player, walls: [box(-3, 1, -2, 2)] });
    watch(world, 7);
    const snapshot = new WorldSnapshot(world);
    const first = trail(world, 40);
    snapshot.restore();
    expect(trail(world, 40)).toEqual(first);
    expect(choicesIn(first)).toBeGreaterThan(1);
  });
});

test('in side view the points lie on the ground, up to a wall or a ledge', () => {
  const world = play({ radii: [2, 4, 6] }, [rising('threatDistance')], {
    view: 'side',
    walls: [box(-5, -1, 9, 0), box(3, 0, 3.5, 0.3)],
    npcs: [{ id: 'npc', position: [0, 1] }],
    player: { position: [2.5, 1] },
  });
  expect(
    pointsOf(world)
      .map(({ position }) => Math.round(position[0]))
      .sort(),
  ).toEqual([-2, -4, 2]);
  const [x, y] = trail(world, 60).at(-1).position;
  expect(x).toBeCloseTo(-4);
  expect(pointsOf(world)[0].position[1]).toBeCloseTo(y);
});

test.each([
  ['threat', 'ring 1 point 1'],
  ['self', 'ring 1 point 1 of npc'],
])('a point round %s is named in words', (around, name) => {
  const world = play({ around, radii: [2], count: 4 }, [], PLAYER);
  trail(world, 5);
  expect(pointsOf(world).map(({ id }) => id)).toContain(name);
});
