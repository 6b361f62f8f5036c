import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { distanceToShape } from '../../../runtime/senses/shapes.js';
import { act, HEADER, node } from '../../support/brains.js';
import { example } from '../../support/examples.js';

const npc = { id: 'npc', position: [0, 0] };
const projectWith = (root, scene, more = {}) => ({
  ...HEADER,
  actions: { a: {}, b: {} },
  trees: { main: { root } },
  scenes: { s: { tickRate: 10, npcs: [npc], ...scene } },
  ...more,
});
const play = (world, ticks, input) =>
  Array.from({ length: ticks }, () => (world.step(input), world.report().agents.npc));

test('an unbound action stands in for a second, then succeeds', () => {
  const world = new World(projectWith(node('sequence', {}, act('a'), act('b')), {}), 's');
  expect(
    play(world, 11)
      .map(({ action }) => action)
      .join(''),
  ).toBe('aaaaaaaaabb');
});

test('a seed decides the whole run', () => {
  const project = projectWith(node('random', {}, act('a'), act('b')), {});
  const run = (seed) => play(new World(project, 's', { seed }), 300);
  expect(run(3)).toEqual(run(3));
  expect(run(3)).not.toEqual(run(4));
});

test('an NPC walks round walls of every shape without touching them', () => {
  const walls = [
    { shape: 'box', from: [2, -2], to: [3, 2] },
    { shape: 'circle', center: [6, 2], radius: 1.5 },
    { shape: 'segment', from: [9, -3], to: [9, 4] },
  ];
  const bindings = { actions: { a: { behaviour: 'patrol' } } };
  const world = new World(
    projectWith(act('a'), { walls, npcs: [{ ...npc, route: [[12, 0]] }] }, { bindings }),
    's',
  );
  const path = play(world, 100).map(({ position }) => position);
  expect(path.at(-1)).toEqual([expect.closeTo(12, 9), expect.closeTo(0, 9)]);
  expect(
    Math.min(...path.flatMap((point) => walls.map((wall) => distanceToShape(wall, point)))),
  ).toBeGreaterThan(0.399);
});

test('a fast player gets neither through a thin wall nor out of bounds', () => {
  const scene = {
    bounds: { from: [-5, -5], to: [5, 5] },
    walls: [{ shape: 'segment', from: [1, -5], to: [1, 5] }],
    player: { position: [-2, 0], speed: 60 },
  };
  const move = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }));
  fc.assert(
    fc.property(fc.array(move, { minLength: 5, maxLength: 20 }), (moves) => {
      const world = new World(projectWith(act('a'), scene), 's');
      for (const each of moves) {
        world.step({ move: each });
        expect(world.player.position[0]).toBeLessThan(0.601);
        expect(Math.max(...world.player.position.map(Math.abs))).toBeLessThan(4.601);
      }
    }),
  );
});

test('an edited number takes effect on the next tick, without interrupting the action', () => {
  const project = example('fighter');
  const [edited, untouched] = [new World(project, 'duel'), new World(project, 'duel')];
  const withWeight = (weight) => {
    const copy = structuredClone(project);
    copy.decisions.combat.options[0].weight = weight;
    return copy;
  };
  for (let tick = 0; tick < 150; tick++) {
    edited.revise(withWeight(1 + tick / 1e4));
    edited.step();
    untouched.step();
  }
  expect(edited.player.health).toBeLessThan(100);
  expect([edited.player.health, edited.report()]).toEqual([
    untouched.player.health,
    untouched.report(),
  ]);
  edited.revise(withWeight(0.1));
  edited.step();
  expect(edited.report().agents.fighter.action).toBe('takeCover');
});

test('an edited tree starts afresh and keeps the keys', () => {
  const blackboard = { n: { type: 'number' } };
  const world = new World(projectWith(act('a'), {}, { blackboard }), 's');
  world.npcs[0].setKey('n', 7);
  world.step();
  world.revise(
    projectWith(act('b'), {}, { blackboard: { extra: { type: 'boolean' }, ...blackboard } }),
  );
  expect(play(world, 1)[0]).toMatchObject({ action: 'b', blackboard: { n: 7, extra: false } });
});

test('scenes and bindings that do not fit are named', () => {
  const odd = {
    ...npc,
    tree: 'mian',
    facing: [0, 0],
    sight: { range: 5, loseRange: 4 },
    values: { n: true },
  };
  const bindings = {
    keys: { n: { fact: 'inCover' } },
    actions: { c: { behaviour: 'idle', effects: { m: 1 } } },
  };
  const problems = checkScenes(
    projectWith(
      act('a'),
      { npcs: [npc, odd] },
      { bindings, blackboard: { n: { type: 'number' } } },
    ),
  );
  expect(problems.map(({ path }) => path.join('.'))).toEqual([
    'bindings.keys.n',
    'bindings.actions.c',
    'bindings.actions.c.effects.m',
    ...['id', 'tree', 'facing', 'sight.loseRange', 'values.n'].map(
      (field) => `scenes.s.npcs.1.${field}`,
    ),
  ]);
});
