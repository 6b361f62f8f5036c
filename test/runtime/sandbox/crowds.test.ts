import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { distanceToShape } from '../../../runtime/senses/shapes.js';
import {
  add,
  angleOf,
  atAngle,
  distance,
  scale,
  subtract,
} from '../../../runtime/senses/vector.js';
import { box, watch, worldWith } from '../../support/scenes.js';

const PATROL = { behaviour: 'patrol' };
const ROOM = { tickRate: 30, bounds: { from: [-10, -10], to: [10, 10] } };
const ONE_DOOR = [box(0, -10, 1, -0.5), box(0, 0.5, 1, 10)];
const TWO_DOORS = [box(0, -10, 1, -0.5), box(0, 0.5, 1, 6), box(0, 7, 1, 10)];
const CORRIDOR = [box(-6, -10, 6, -0.5), box(-6, 0.5, 6, 10)];
const EYES = { sight: { range: 40 } };

const walker = { id: 'walker', position: [-4, 0], route: [[5, 0]] };
const standing = (position, more?) => ({ id: `at ${position}`, position, ...more });
const positions = (world) => world.npcs.map(({ position }) => position);
const near = (point) => point.map((part) => expect.closeTo(part, 6));
const leastGap = (points) =>
  Math.min(...points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b))));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('one who stands in a door', () => {
  test('is walked round through another door', () => {
    const world = worldWith(PATROL, {
      ...ROOM,
      walls: TWO_DOORS,
      npcs: [walker, standing([0.5, 0])],
    });
    const ticks = watch(world, 300, () => positions(world));
    expect(ticks.at(-1)).toEqual([near([5, 0]), [0.5, 0]]);
    expect(Math.min(...ticks.map(leastGap))).toBeGreaterThan(0.78);
  });

  test.each([
    ['there is no other', ONE_DOOR, [[0.5, 0]]],
    [
      'the other is blocked too',
      TWO_DOORS,
      [
        [0.5, 0],
        [0.5, 6.5],
      ],
    ],
    [
      'three stand in a row',
      ONE_DOOR,
      [
        [-0.3, 0],
        [0.5, 0],
        [1.3, 0],
      ],
    ],
  ])('is squeezed past if %s, and is not shoved', (_, walls, places) => {
    const npcs = [walker, ...places.map((place) => standing(place))];
    const world = worldWith(PATROL, { ...ROOM, walls, npcs });
    watch(world, 240);
    expect(positions(world)).toEqual([[5, 0], ...places].map(near));
  });

  test('holds it against a foe, who waits quite still and goes on once it is free', () => {
    const scene = { ...ROOM, walls: ONE_DOOR, npcs: [walker], player: { position: [0.5, 0] } };
    const world = worldWith(PATROL, scene);
    watch(world, 60);
    const poses = watch(world, 150, ({ pose }) => JSON.stringify(pose));
    expect(new Set(poses).size).toBe(1);
    expect(world.npcs[0].position[0]).toBeLessThan(0);
    world.player.place([8, 8]);
    watch(world, 60);
    expect(positions(world)).toEqual([near([5, 0])]);
  });
});

describe('in a corridor', () => {
  test.each([
    [10, 'npcs'],
    [30, 'npcs'],
    [120, 'foes'],
  ])('two who meet get past each other, at %d ticks a second with %s', (tickRate, team) => {
    const npcs = [
      { id: 'a', position: [-5, 0], route: [[8, 0]] },
      { id: 'b', position: [5, 0], route: [[-8, 0]], team },
    ];
    const world = worldWith(PATROL, { ...ROOM, tickRate, walls: CORRIDOR, npcs });
    watch(world, 7 * tickRate);
    expect(positions(world)).toEqual([near([8, 0]), near([-8, 0])]);
  });

  test(
    'two crowds get through each other, and nobody is pushed into a wall',
    { tags: 'broad' },
    () => {
      const member = fc.record({
        side: fc.constantFrom(-1, 1),
        speed: fc.constantFrom(2, 3, 5),
        radius: fc.constantFrom(0.25, 0.4, 0.48),
      });
      const members = fc.array(member, { minLength: 2, maxLength: 12, size: 'max' });
      fc.assert(
        fc.property(members, fc.constantFrom(ONE_DOOR, TWO_DOORS, CORRIDOR), (crowd, walls) => {
          const npcs = crowd.map(({ side, ...body }, index) => ({
            ...body,
            id: `n${index}`,
            position: [8 * side, 1.5 * index - 8],
            route: [[-9.2 * side, 8 - 1.5 * index]],
          }));
          const world = worldWith(PATROL, { ...ROOM, walls, npcs });
          const strays = watch(world, 900, () =>
            world.npcs.filter(({ position, before, radius }) =>
              walls.some(
                (wall) =>
                  distanceToShape(wall, position) < radius - 1e-3 ||
                  castRay(wall, before.position, position) !== undefined,
              ),
            ),
          );
          expect(strays.flat().length).toBe(0);
          const late = world.npcs.filter(
            ({ position, definition }) => distance(position, definition.route[0]) > 1.1,
          );
          expect(late.map(({ id }) => id)).toEqual([]);
        }),
        { numRuns: 25 },
      );
    },
  );

  test('those who cannot get at their quarry wait in line, quite still', () => {
    const npcs = times(4, (index) => ({ id: `n${index}`, position: [-2 - index, 0], ...EYES }));
    const scene = { ...ROOM, walls: CORRIDOR, npcs, player: { position: [4, 0] } };
    const world = worldWith({ behaviour: 'chase' }, scene);
    watch(world, 120);
    expect(new Set(watch(world, 90, () => positions(world).join())).size).toBe(1);
    expect(leastGap(positions(world))).toBeGreaterThan(0.75);
  });
});

describe('several after one goal', () => {
  const inFile = (count) =>
    times(count, (index) => ({ id: `n${index}`, position: [-3 - index, 0], ...EYES }));

  test.each([
    ['chase', 4, 0.81],
    ['strike', 7, 1.51],
  ])('who %s in single file spread round their quarry', (behaviour, count, reach) => {
    const player = { position: [2, 0], maxHealth: 1e6 };
    const world = worldWith({ behaviour }, { ...ROOM, npcs: inFile(count), player });
    watch(world, 240);
    const ways = positions(world).map((position) => subtract(position, [2, 0]));
    expect(Math.max(...ways.map((way) => Math.hypot(...way)))).toBeLessThan(reach);
    expect(ways.some((way) => Math.abs(angleOf(way)) < Math.PI / 2)).toBe(true);
    expect(world.player.position).toEqual([2, 0]);
    expect(new Set(watch(world, 60, () => positions(world).join())).size).toBe(1);
  });

  test.each([3, 5, 6, 14])(
    '%d who close in on a place from all sides arrive, and stay so',
    (count) => {
      const npcs = times(count, (index) => ({
        id: `n${index}`,
        position: add([0, 0], scale(atAngle((2 * Math.PI * index) / count), 4)),
      }));
      const places = [{ tag: 'well', position: [0, 0] }];
      const world = worldWith({ behaviour: 'use', seconds: 60 }, { ...ROOM, npcs, places });
      watch(world, 180);
      const ticks = watch(world, 90, () => world.npcs.map(({ locomotion }) => locomotion.progress));
      expect(new Set(ticks.flat())).toEqual(new Set(['arrived']));
    },
  );
});
