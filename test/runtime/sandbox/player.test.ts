import { describe, expect, test } from 'vitest';
import { checkReaches } from '../../../runtime/design-time/checks/scenes.js';
import { AS_WRITTEN } from '../../../runtime/design-time/checks/titles.js';
import { lookAlike } from '../../../runtime/design-time/recording/compare.js';
import { frameOf } from '../../../runtime/design-time/recording/frame.js';
import { WorldSnapshot } from '../../../runtime/design-time/recording/world-snapshot.js';
import { worldView } from '../../../runtime/design-time/recording/world-view.js';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { distance } from '../../../runtime/senses/vector.js';
import { act } from '../../support/brains.js';
import { example } from '../../support/examples.js';
import { box, watch, worldWith } from '../../support/scenes.js';

const IDLE = { behaviour: 'idle' };
const bounds = { from: [-20, -12], to: [20, 12] };
const withPlayer = ({ project }, player) => ({
  ...project,
  scenes: { s: { ...project.scenes.s, player } },
});

/** Plays until the player is at its goal. */
function crossing(world, seconds = 90) {
  const seen = { ticksSeen: 0, isHeard: false, nearest: Infinity };
  while (!world.player.isAtGoal && world.stage.time < seconds) {
    world.step();
    for (const { awareness, position } of world.npcs) {
      if (awareness.threat?.isSeen) seen.ticksSeen++;
      seen.isHeard ||= awareness.events.some(({ kind }) => kind === 'heard');
      seen.nearest = Math.min(seen.nearest, distance(position, world.player.position));
    }
  }
  return { ...seen, isThere: world.player.isAtGoal, seconds: world.stage.time };
}

describe('one that fights', () => {
  test('finds hostiles behind walls, and strikes with its own numbers', () => {
    const world = worldWith(IDLE, {
      bounds,
      walls: [box(-1, -8, 1, 8)],
      npcs: [
        { id: 'a', position: [12, 0] },
        { id: 'b', position: [15, 9] },
        { id: 'friend', position: [-14, 0], team: 'player' },
      ],
      player: { position: [-12, 0], plays: 'fights', damage: 25, strikeSeconds: 1 },
    });
    const health = watch(world, 300, (npc) => npc.health);
    expect(health.indexOf(50) - health.indexOf(75)).toBe(10);
    expect(world.npcs.map((npc) => npc.health)).toEqual([0, 0, 100]);
  });

  test('fights those whom it sees on the way to its goal, and passes one that it cannot get to', () => {
    const world = worldWith(IDLE, {
      bounds,
      walls: [box(-20, 4, 20, 6, { blocksSight: false })],
      npcs: [
        { id: 'near', position: [0, -6] },
        { id: 'acrossTheMoat', position: [0, 8] },
      ],
      player: { position: [-18, 0], goal: [18, 0], plays: 'fights' },
    });
    expect(crossing(world).isThere).toBe(true);
    expect(world.npcs.map(({ isDown }) => isDown)).toEqual([true, false]);
  });
});

describe('one that flees', () => {
  test('runs from a chaser, and strikes nobody', () => {
    const world = worldWith(
      { behaviour: 'chase' },
      { player: { position: [3, 0], plays: 'flees' }, npc: { sight: { range: 30, fov: 360 } } },
    );
    watch(world, 100);
    expect(distance(world.player.position, world.npcs[0].position)).toBeGreaterThan(7);
    expect(world.npcs[0].health).toBe(100);
  });

  test('gives hostiles a berth on the way to its goal, and is heard', () => {
    const player = { position: [-15, 0], goal: [15, 0], plays: 'flees' };
    const { isThere, nearest, isHeard } = crossing(worldWith(IDLE, { bounds, player }));
    expect([isThere, isHeard]).toEqual([true, true]);
    expect(nearest).toBeGreaterThan(3);
  });
});

describe('one that sneaks', () => {
  const player = { position: [-15, 0], goal: [15, 0], plays: 'sneaks' };

  test("goes round a sentry's cone, which the direct way crosses", () => {
    const scene = { bounds, npc: { position: [0, 4], facing: [0, -1] } };
    const direct = { position: [-15, 0], script: [{ position: [15, 0], gait: 'sneak' }] };
    const seen = crossing(worldWith(IDLE, { ...scene, player: { ...direct, goal: [15, 0] } }));
    expect(seen.ticksSeen).toBeGreaterThan(0);
    expect(crossing(worldWith(IDLE, { ...scene, player }))).toMatchObject({
      isThere: true,
      ticksSeen: 0,
      isHeard: false,
    });
  });

  test('waits for a patrol to turn its back on the only door', () => {
    const world = worldWith(
      { behaviour: 'patrol', pace: 0.5 },
      {
        bounds,
        walls: [box(0, -12, 1, 0), box(0, 1, 1, 12)],
        npc: {
          position: [3, 11],
          sight: { range: 6, fov: 90 },
          route: [
            [3, 11],
            [3, -11],
          ],
        },
        player: { ...player, position: [-8, 0.5] },
      },
    );
    expect(crossing(world)).toMatchObject({ isThere: true, ticksSeen: 0 });
  });

  test('runs for it in the end, where no way is unseen', () => {
    const world = worldWith(IDLE, {
      bounds: { from: [-20, -2], to: [20, 2] },
      npc: { position: [0, 1.5], facing: [-1, 0] },
      player,
    });
    const { isThere, seconds, isHeard } = crossing(world);
    expect([isThere, isHeard]).toEqual([true, true]);
    expect(seconds).toBeGreaterThan(10);
  });

  test('plays alike after a rewind', () => {
    const world = worldWith(IDLE, { bounds, npc: { position: [0, 4], facing: [0, -1] }, player });
    watch(world, 40);
    const snapshot = new WorldSnapshot(world);
    const first = watch(world, 100, () => world.player.position);
    snapshot.restore();
    expect(watch(world, 100, () => world.player.position)).toEqual(first);
  });

  test('is a problem without a goal', () => {
    const { project } = worldWith(IDLE, { player: { position: [3, 0], plays: 'sneaks' } });
    expect(checkScenes(project).map(({ message }) => message)).toEqual([
      'The player needs a goal to sneak to.',
    ]);
  });
});

describe('in side view', () => {
  const ledges = (player) => {
    const project = structuredClone(example('patroller'));
    Object.assign(project.scenes.ledges.player, player);
    return new World(project, 'ledges');
  };

  test.each(['fights', 'flees', 'sneaks'])('one that %s jumps up steps to its goal', (plays) => {
    expect(crossing(ledges({ plays, goal: [-11, 0.8] }), 30).isThere).toBe(true);
  });

  test('one that sneaks is silent on slopes too', () => {
    const world = worldWith(IDLE, {
      view: 'side',
      walls: [box(-20, -2, 20, 0), { shape: 'ramp', from: [3, 0], to: [9, 3] }],
      npc: { position: [0, 1], facing: [-1, 0], hearing: { range: 40 } },
      player: { position: [2, 1], goal: [8, 3.5], plays: 'sneaks' },
    });
    expect(crossing(world)).toMatchObject({ isThere: true, ticksSeen: 0, isHeard: false });
  });

  test('one that fights jumps to get at its foe', () => {
    const world = ledges({ plays: 'fights' });
    watch(world, 600);
    expect(world.npcs[0].isDown).toBe(true);
  });

  test('it stays on the ground at a wall that is too high', () => {
    const world = ledges({ plays: 'flees', goal: [-11, 0.8], jumpHeight: 1 });
    watch(world, 90);
    expect(new Set(watch(world, 60, () => world.player.position[1])).size).toBe(1);
    expect(worldView(world, undefined).player).toMatchObject({ isStuck: true, doing: 'wait' });
  });
});

describe("one that runs the project's tree", () => {
  const more = (damage = 30) => ({
    actions: { a: {}, swing: {} },
    trees: { main: { root: act('a') }, hero: { root: act('swing') } },
    bindings: { actions: { a: IDLE, swing: { behaviour: 'strike', damage, seconds: 0.5 } } },
  });
  const hero = { position: [5, 0], tree: 'hero' };

  test('is recorded as an NPC is, and is not reported as one', () => {
    const world = worldWith(IDLE, { more: more(), player: hero });
    watch(world, 18);
    expect(world.npcs[0].health).toBe(70);
    expect(frameOf(world).npcs.map(({ id, actionName }) => [id, actionName])).toEqual([
      ['npc', 'a'],
      ['player', 'swing'],
    ]);
    expect(Object.keys(world.report().agents)).toEqual(['npc']);
  });

  test('follows its script first, and gives way to steering for good', () => {
    const script = [{ position: [5, 3], gait: 'walk' }];
    const world = worldWith(IDLE, { more: more(), player: { ...hero, script } });
    watch(world, 10);
    expect(world.player.position).toEqual([5, expect.closeTo(3)]);
    watch(world, 2);
    expect(world.player.log.actionName).toBe('swing');
    world.step({ move: [1, 0] });
    const { position } = world.player;
    watch(world, 30);
    expect([world.player.position, world.player.log.actionName]).toEqual([position, undefined]);
  });

  test('keeps its place and health when who plays it changes during the run', () => {
    const world = worldWith(IDLE, { more: more(), player: hero });
    watch(world, 5);
    world.player.setHealth(40);
    for (const way of [{ plays: 'flees' }, { plays: 'fights' }, {}, { tree: 'hero' }, {}]) {
      const { position } = world.player;
      world.revise(withPlayer(world, { position: [5, 0], ...way }));
      expect(world.player).toMatchObject({ position, health: 40 });
      expect(world.stage.bodies).toEqual([world.npcs[0], world.player]);
      expect(world.agents).toHaveLength('tree' in way ? 2 : 1);
      watch(world, 2);
    }
  });

  test('an edit of what only it uses changes the run', () => {
    const [one, other] = [30, 40].map((damage) => ({
      project: worldWith(IDLE, { more: more(damage), player: hero }).project,
    }));
    expect(lookAlike(one, other, 's')).toBe(false);
  });

  test('a check watches it only by name', () => {
    const { project } = worldWith(IDLE, { more: more(), player: hero });
    const check = { type: 'reaches', scene: 's', does: { action: 'swing' }, ticks: 5 };
    const passes = (npc) => checkReaches(project, { ...check, npc }, AS_WRITTEN).ok;
    expect([passes(undefined), passes('player')]).toEqual([false, true]);
  });

  test('a missing tree is a problem', () => {
    const { project } = worldWith(IDLE, { player: hero });
    expect(checkScenes(project)).toMatchObject([{ path: ['scenes', 's', 'player', 'tree'] }]);
  });
});
