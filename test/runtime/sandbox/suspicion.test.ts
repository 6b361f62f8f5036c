import { describe, expect, test } from 'vitest';
import { worldView } from '../../../runtime/design-time/recording/world-view.js';
import { watch, worldWith } from '../../support/scenes.js';

describe('suspicion', () => {
  const sentry = (scene, key = {}, settings = {}) =>
    worldWith(undefined, {
      blackboard: { alarm: { type: 'number', ...key } },
      more: { bindings: { keys: { alarm: { fact: 'suspicion', ...settings } } } },
      ...scene,
    });
  const after = (world, ticks) => watch(world, ticks, (npc) => npc.getKey('alarm')).at(-1);

  test('rises in sight, faster when near, up to 1', () => {
    const at = (x, ticks) => after(sentry({ player: { position: [x, 0] } }), ticks);
    expect([at(10, 10), at(5, 10), at(5, 50)]).toEqual(
      [0.25, 0.625, 1].map((each) => expect.closeTo(each)),
    );
  });

  test('jumps at a noise, and falls to 0', () => {
    const world = sentry({ events: [{ tick: 1, event: 'noise', position: [-3, 0] }] });
    expect([after(world, 1), after(world, 8), after(world, 20)]).toEqual([
      0.2,
      expect.closeTo(0.1),
      0,
    ]);
  });

  test('fills at a hit', () => {
    expect(after(sentry({ player: { position: [-1, 0], autoStrike: true } }), 1)).toBe(1);
  });

  test("fills its key's range, shows as a share, and goes on from a value that is set", () => {
    const world = sentry({ player: { position: [10, 0] } }, { max: 100 }, { riseSeconds: 2 });
    expect([after(world, 10), worldView(world, undefined).npcs[0].suspicion]).toEqual([
      expect.closeTo(50),
      expect.closeTo(0.5),
    ]);
    world.npcs[0].holdKey('alarm', 10);
    expect(after(world, 1)).toBeCloseTo(15);
  });

  test('of a team rises as for the member who sees best', () => {
    const npcs = [
      { id: 'blind', position: [0, 5], facing: [-1, 0] },
      { id: 'keen', position: [0, 0] },
    ];
    expect(
      after(sentry({ npcs, player: { position: [10, 0] } }, { shared: true }), 10),
    ).toBeCloseTo(0.25);
  });
});
