import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { distanceToShape } from '../../runtime/senses/shapes.js';
import { readProject } from '../../schemas/files/read.js';

test('an NPC walks its route through a level with a wall for each tile', () => {
  const file = new URL('../../../shared/cases/size/tiles-390.json', import.meta.url);
  const world = new World(readProject(readFileSync(file, 'utf8')).project, 's');
  const [npc] = world.npcs;
  const { walls } = world.stage.scene;
  const reached = new Set();
  let leastGap = Infinity;
  for (let tick = 0; tick < 5000; tick++) {
    world.step();
    expect(npc.locomotion.progress).not.toBe('noWay');
    reached.add(npc.routeIndex);
    leastGap = Math.min(leastGap, ...walls.map((wall) => distanceToShape(wall, npc.position)));
  }
  expect(reached.size).toBe(npc.definition.route.length);
  expect(leastGap).toBeGreaterThan(npc.radius - 1e-5);
});
