import { mapValues } from 'remeda';
import { expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { writeProject } from '../../schemas/files/write.js';
import { changesIn, example, exampleText } from '../support/examples.js';
import { watch } from '../support/scenes.js';

/** Plays its one scene with no steering. */
function play(name, seconds) {
  const project = example(`starters/${name}`);
  const world = new World(project, Object.keys(project.scenes)[0]);
  const ticks = watch(world, 30 * seconds, (npc) => ({
    action: npc.log.actionName,
    gap: Math.hypot(...npc.position.map((each, axis) => each - world.player.position[axis])),
    health: npc.health,
    suspicion: name === 'stealth-guard' && npc.getKey('suspicion'),
  }));
  const actions = changesIn(ticks.flatMap(({ action }) => action ?? []));
  const during = (action) => ticks.filter((tick) => tick.action === action);
  return { ticks, actions, during, player: world.player };
}

test.each(['melee', 'ranged', 'stealth-guard', 'villager'])(
  '%s is as the editor saves it, and exports a brain that loads',
  (name) => {
    const project = example(`starters/${name}`);
    expect(writeProject(project)).toBe(exampleText(`starters/${name}`));
    const actions = mapValues(project.actions, () => () => 'running');
    expect(() => loadBrain(JSON.stringify(exportBrain(project)), { actions })).not.toThrow();
  },
);

test('the melee closes in, hits, backs off and comes again', () => {
  const { ticks, actions, during, player } = play('melee', 10);
  expect(actions).toEqual(['patrol', 'chase', 'strike', 'backOff', 'chase', 'strike']);
  expect(ticks[0].gap).toBeGreaterThan(9);
  expect(during('strike').every(({ gap }) => gap < 1.8)).toBe(true);
  expect(player.health).toBeLessThanOrEqual(100 - 3 * 8);
});

test('the ranged keeps its distance from a player who comes on, and goes on shooting', () => {
  const { ticks, actions, player } = play('ranged', 15);
  expect(new Set(actions)).toEqual(new Set(['shoot', 'reload', 'backAway']));
  expect(actions.lastIndexOf('shoot')).toBeGreaterThan(actions.indexOf('reload'));
  expect(Math.min(...ticks.map(({ gap }) => gap))).toBeGreaterThan(2);
  expect(ticks.at(-1).health).toBe(100);
  expect(player.health).toBeLessThanOrEqual(50);
});

test('the guard patrols, grows suspicious, chases, searches and gives up', () => {
  const { actions, during } = play('stealth-guard', 20);
  expect(actions).toEqual(['patrol', 'stare', 'chase', 'search', 'patrol']);
  const suspicion = during('stare').map((tick) => tick.suspicion);
  expect([suspicion[0] < 0.4, suspicion.at(-1) > 0.7]).toEqual([true, true]);
});

test('the villager works, rests, flees and goes back to work', () => {
  const { actions, during } = play('villager', 16);
  expect(actions).toEqual(['harvest', 'deliver', 'rest', 'harvest', 'scream', 'flee', 'harvest']);
  expect(during('flee').at(-1).gap).toBeGreaterThan(during('flee')[0].gap + 1);
});
