import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { routePoints } from '../../../runtime/design-time/sandbox/bodies/route.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { distanceToShape } from '../../../runtime/senses/shapes.js';
import { angleOf, distance, toRadians } from '../../../runtime/senses/vector.js';
import { changesIn, example } from '../../support/examples.js';
import { box, halves, point, walls, watch, worldWith } from '../../support/scenes.js';

const PATROL = { behaviour: 'patrol' };
const BOUNDS = { from: [-20, -20], to: [20, 20] };
const sign = fc.integer({ min: -1, max: 1 });
const input = fc.record({ move: fc.tuple(sign, sign), gait: fc.constantFrom('sneak', 'run') });

describe('from above', () => {
  test(
    'nobody passes through a wall or leaves the bounds, however they are pushed',
    { tags: 'broad' },
    () => {
      const npc = fc.record({
        position: point,
        speed: halves(1, 30),
        radius: fc.constantFrom(0.1, 0.4, 1),
        route: fc.array(point, { maxLength: 3 }),
        sight: fc.constant({ range: 60, fov: 360 }),
      });
      const behaviour = fc.constantFrom('patrol', 'chase', 'flee', 'takeCover', 'walk');
      fc.assert(
        fc.property(
          walls(12),
          fc.array(npc, { minLength: 1, maxLength: 4 }),
          behaviour,
          point,
          fc.array(input, { minLength: 15, maxLength: 15 }),
          (shapes, npcs, name, position, inputs) => {
            // At this rate a stride is shorter than any body, so the straight line is the way that it went.
            const scene = {
              tickRate: 400,
              bounds: BOUNDS,
              walls: shapes,
              player: { position, speed: 40 },
              npcs: npcs.map((each, index) => ({ ...each, id: `n${index}` })),
            };
            const world = worldWith({ behaviour: name }, scene);
            for (const each of inputs.flatMap((held) => Array(12).fill(held))) {
              world.step(each);
              const strays = world.stage.bodies.filter(
                ({ position: at, before, radius }) =>
                  Math.max(...at.map(Math.abs)) > 20.001 - radius ||
                  shapes.some(
                    (shape) =>
                      distanceToShape(shape, at) < radius - 1e-3 ||
                      castRay(shape, before.position, at) !== undefined,
                  ),
              );
              expect(strays.map(({ id }) => id)).toEqual([]);
            }
          },
        ),
        { numRuns: 40 },
      );
    },
  );

  test('two who meet head on get past without overlapping', () => {
    const npcs = [-3, 3].map((x) => ({ id: `at${x}`, position: [x, 0], route: [[-x, 0]] }));
    const world = worldWith(PATROL, { npcs, tickRate: 30 });
    const gaps = watch(world, 150, ({ position }) => distance(position, world.npcs[1].position));
    expect(Math.min(...gaps)).toBeGreaterThan(0.78);
    expect(world.npcs.map(({ position }) => Math.round(position[0]))).toEqual([3, -3]);
  });

  test('a crowd that goes to one place all arrives', () => {
    const npcs = Array.from({ length: 9 }, (_, index) => ({
      id: `n${index}`,
      position: [-6, index * 2 - 4],
    }));
    const world = worldWith(
      { behaviour: 'goTo' },
      { npcs, tickRate: 30, places: [{ tag: 'bar', position: [0, 0] }] },
    );
    watch(world, 300);
    expect(world.npcs.map(({ log }) => [...log.statuses.values()][0])).toEqual(
      Array(9).fill('success'),
    );
  });

  test('it cannot chase through glass, and finds the way once the player is on its side', () => {
    const scene = {
      bounds: BOUNDS,
      walls: [
        box(3, -20, 4, 20, { blocksSight: false }),
        box(-3, -2, -2, 2, { blocksSight: false }),
      ],
    };
    const world = worldWith(
      { behaviour: 'chase' },
      { ...scene, npc: { sight: { fov: 360 } }, player: { position: [6, 0] } },
    );
    const statuses = (ticks) =>
      changesIn(watch(world, ticks, ({ log }) => [...log.statuses.values()][0]));
    expect(statuses(3)).toEqual(['failure']);
    world.player.place([-6, 0]);
    expect(statuses(40)).toEqual(['running', 'success']);
  });

  test('it turns at its rate', () => {
    const world = worldWith({ behaviour: 'turnRound' }, { npc: { turnRate: 500 } });
    expect(
      watch(world, 4, ({ facing }) => Math.round(Math.abs(angleOf(facing)) / toRadians(1))),
    ).toEqual([50, 100, 150, 180]);
  });

  test('a route loops or goes back and forth, and a smooth one is walked at an even speed', () => {
    const route = [
      [0, 0],
      [4, 0],
      [4, 4],
    ];
    expect(routePoints({ route, routeEnd: 'backAndForth' })).toEqual([...route, [4, 0]]);
    const world = worldWith(PATROL, {
      npc: { route, routeShape: 'smooth', routeEnd: 'backAndForth' },
    });
    const ticks = watch(world, 23, ({ position, before }) => ({
      position,
      stride: distance(position, before.position),
    }));
    expect(Math.min(...ticks.map(({ stride }) => stride))).toBeGreaterThan(0.29);
    expect(Math.min(...ticks.map(({ position }) => distance(position, [4, 0])))).toBeGreaterThan(
      0.6,
    );
  });

  test('cover is a spot that really hides, or else a corner that does, or else it fails', () => {
    const hide = (scene) => {
      const world = worldWith(
        { behaviour: 'takeCover' },
        { facts: { inCover: 'boolean' }, player: { position: [8, 0] }, ...scene },
      );
      watch(world, 40);
      const [{ position, blackboard, log }] = world.npcs;
      return {
        position,
        ...blackboard,
        status: [...log.statuses.values()][0],
        isVisible: world.stage.terrain.isVisible([8, 0], position),
      };
    };
    const hidden = { inCover: true, isVisible: false, status: 'success' };
    const wall = box(1, 2, 2, 6);
    expect(
      hide({
        walls: [wall],
        coverSpots: [
          [0, -1],
          [0, 4],
        ],
      }),
    ).toEqual({ ...hidden, position: [0, 4].map((n) => expect.closeTo(n, 9)) });
    expect(hide({ walls: [wall], coverSpots: [[0, -1]] })).toMatchObject(hidden);
    expect(hide({ walls: [{ ...wall, blocksSight: false }], coverSpots: [[0, 4]] })).toMatchObject({
      inCover: false,
      status: 'failure',
    });
  });
});

describe('from the side', () => {
  const { blackboard, actions, trees, bindings, scenes } = example('patroller');
  const [walker] = scenes.ledges.npcs;

  test.each([10, 30, 120])(
    'at %d ticks a second the player jumps its height, and lands',
    (tickRate) => {
      const world = worldWith(PATROL, {
        view: 'side',
        tickRate,
        npcs: [],
        walls: [box(-5, -1, 5, 0)],
        player: { position: [0, 0.8], jumpHeight: 2.4 },
      });
      world.step({ move: [0, 1] });
      const heights = watch(world, tickRate, () => world.player.position[1] - 0.8);
      expect([Math.max(...heights), heights.at(-1)]).toEqual([
        expect.closeTo(2.4, 6),
        expect.closeTo(0, 6),
      ]);
    },
  );

  test('the player gets through no wall, floor or ceiling', { tags: 'broad' }, () => {
    fc.assert(
      fc.property(
        walls(25),
        point,
        fc.array(input, { minLength: 20, maxLength: 20 }),
        (shapes, position, inputs) => {
          const world = worldWith(PATROL, {
            view: 'side',
            bounds: BOUNDS,
            npcs: [],
            tickRate: 100,
            walls: shapes,
            player: { position, speed: 15, jumpHeight: 6 },
          });
          for (const each of inputs.flatMap((held) => Array(15).fill(held))) {
            world.step(each);
            const {
              position: [x, y],
              before,
            } = world.player;
            const inside = { from: [x - 0.399, y - 0.799], to: [x + 0.399, y + 0.799] };
            const outline = [
              [inside.from, inside.to],
              [inside.from, [inside.to[0], inside.from[1]]],
              [inside.to, [inside.from[0], inside.to[1]]],
              [before.position, [x, y]],
            ];
            expect(
              shapes.filter((shape) =>
                outline.some(([from, to]) => castRay(shape, from, to) !== undefined),
              ),
            ).toEqual([]);
            expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(20);
          }
        },
      ),
      { numRuns: 40 },
    );
  });

  test(
    'a walker placed anywhere on any platforms never drops further than its maxDrop',
    { tags: 'broad' },
    () => {
      const tenths = (min, max) =>
        fc.integer({ min: min * 10, max: max * 10 }).map((count) => count / 10);
      const piece = fc.record({
        gap: fc.oneof(fc.constant(0), tenths(0, 2)),
        step: fc.oneof(fc.constant(0), tenths(-2, 1)),
        run: tenths(0.3, 4),
        slope: fc.constantFrom(0, 0, 0.5, -0.5, 0.25, -1),
      });
      const groundOf = (pieces) => {
        let [x, y] = [-19, 0];
        return pieces.flatMap(({ gap, step, run, slope }) => {
          const from = [x + gap, y + step];
          const to = ([x, y] = [from[0] + run, from[1] + run * slope]);
          return [box(from[0], -60, to[0], Math.min(from[1], to[1])), { shape: 'ramp', from, to }];
        });
      };
      const drops = [];
      fc.assert(
        fc.property(
          fc.array(piece, { minLength: 8, maxLength: 12 }),
          tenths(-19, 0),
          fc.constantFrom(1, -1),
          tenths(0, 1.5),
          tenths(1, 8),
          (pieces, x, heading, maxDrop, speed) => {
            const npc = {
              ...walker,
              position: [x, 20],
              facing: [heading, 0],
              speed,
              probe: { maxDrop },
            };
            const scene = {
              view: 'side',
              tickRate: 30,
              gravity: 200,
              bounds: { from: [-30, -60], to: [60, 60] },
              walls: groundOf(pieces),
              npc,
            };
            const world = worldWith(undefined, {
              ...scene,
              more: { blackboard, actions, trees, bindings },
            });
            const stances = watch(world, 250, ({ isStanding, position }) =>
              isStanding ? position[1] : [],
            ).flat();
            drops.push(Math.max(...stances.slice(1).map((y, index) => stances[index] - y)));
            // Following a slope down is no fall, and takes at most one stride's length.
            expect(drops.at(-1)).toBeLessThanOrEqual(Math.max(maxDrop, speed / 30) + 1e-4);
          },
        ),
        { numRuns: 80 },
      );
      expect(Math.max(...drops)).toBeGreaterThan(0.3);
    },
  );

  test('a patrol without a route turns at a wall and at a ledge', () => {
    const world = worldWith(PATROL, {
      view: 'side',
      walls: [box(-5, -1, 5, 0), box(-5, 1.2, -3, 1.4)],
      npc: { position: [0, 0.8] },
    });
    const ticks = watch(world, 100, ({ position, facing }) => ({ position, heading: facing[0] }));
    expect(changesIn(ticks.map(({ heading }) => heading)).slice(0, 3)).toEqual([1, -1, 1]);
    expect(
      ticks.every(({ position: [x, y] }) => x > -2.61 && x < 4.6 && Math.abs(y - 0.8) < 1e-6),
    ).toBe(true);
  });
});
