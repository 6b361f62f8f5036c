import { expect, test } from 'vitest';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { distance } from '../../runtime/senses/vector.js';
import { checkProject } from '../../schemas/check/project.js';
import { changesIn, example, examplePath } from '../support/examples.js';
import { joinedOnDisk } from '../support/libraries.js';
import { watch } from '../support/scenes.js';

const { project, problems } = await joinedOnDisk(examplePath('ambush'));

test('it and its library have no problems', () => {
  expect([...problems, ...checkProject(project), ...checkProject(example('lib/combat'))]).toEqual(
    [],
  );
});

test('its checks pass', { tags: 'broad' }, () => {
  const results = runChecks(project);
  expect(results).toHaveLength(5);
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
});

test('once the player is down, the healer goes on tending the hurt', () => {
  const world = new World(project, 'clearing');
  watch(world, 300);
  const boss = world.npcs.find(({ id }) => id === 'boss');
  boss.setHealth(30);
  world.player.setHealth(0);
  watch(world, 900);
  expect(boss.health).toBeGreaterThan(100);
});

test.each([1, 2, 3])('with seed %d, each plays its part', { tags: 'broad' }, (seed) => {
  const world = new World(project, 'clearing', { seed });
  const ticks = watch(world, 1200, () =>
    Object.fromEntries(
      world.npcs.map(({ id, log, position, health }) => [
        id,
        {
          action: log.actionName,
          state: log.state,
          health,
          gap: distance(position, world.player.position),
        },
      ]),
    ),
  );
  const grunts = ['grunt1', 'grunt2', 'grunt3'];
  const doing = (tick, ids, action) => ids.filter((id) => tick[id].action === action).length;
  expect(Math.max(...ticks.map((tick) => doing(tick, grunts, 'strike')))).toBe(2);
  for (const id of grunts) expect(ticks.some((tick) => doing(tick, [id], 'strike'))).toBe(true);
  expect(Math.max(...ticks.map((tick) => doing(tick, Object.keys(tick), 'shout')))).toBe(1);
  expect(ticks.find(({ archer }) => archer.action === 'shoot').archer.gap).toBeGreaterThan(4);
  expect(changesIn(ticks.flatMap(({ boss }) => boss.state ?? []))).toEqual([
    'Watching',
    'Heavy blows',
    'Roaring',
    'Enraged',
  ]);
});
