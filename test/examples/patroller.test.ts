import { expect, test } from 'vitest';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { example } from '../support/examples.js';
import { watch } from '../support/scenes.js';

function patrol(from, playerAt?) {
  const world = new World(example('patroller'), 'ledges');
  world.npcs[0].place(from);
  if (playerAt) world.player.place(playerAt);
  watch(world, 30);
  const ticks = watch(world, 600, ({ position, isStanding }) => ({ position, isStanding }));
  const span = (axis) =>
    [Math.min, Math.max].map((end) => end(...ticks.map(({ position }) => position[axis])));
  return { across: span(0), up: span(1), hasFallen: ticks.some(({ isStanding }) => !isStanding) };
}

test.each([
  ['over the slope, between a wall and a ledge above a slope', [-10, 1], [-11, -2], [1, 3]],
  ['on a floating platform', [5, 6], [3, 7], [5, 5]],
  ['from the pit up to the bounds', [3, 0], [2, 12], [-1, 1]],
])('the walker patrols %s', (_, from, across, up) => {
  const about = (values) => values.map((value) => expect.closeTo(value, 0));
  expect(patrol(from)).toEqual({ across: about(across), up: about(up), hasFallen: false });
});

test('it never turns at the player', () => {
  expect(patrol([-10, 1], [-8.5, 0.8])).toEqual(patrol([-10, 1]));
});
