import { expect, test } from 'vitest';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { example } from '../support/examples.js';
import { watch } from '../support/scenes.js';

test.each([1, 2, 3])(
  'with seed %d, all meet every need, and none shares a bed',
  { tags: 'broad' },
  (seed) => {
    const world = new World(example('village'), 'green', { seed });
    const ticks = watch(world, 30 * 180, () =>
      world.npcs.map((npc) => ({ action: npc.log.actionName, bed: npc.getKey('bed')?.id })),
    );
    for (const tick of ticks) {
      const beds = tick.flatMap(({ action, bed }) => (action === 'sleep' ? bed : []));
      expect(new Set(beds).size).toBe(beds.length);
    }
    world.npcs.forEach((_, index) => {
      const actions = ticks.map((tick) => tick[index].action);
      expect([...new Set(actions)]).toEqual(
        expect.arrayContaining(['work', 'eat', 'drink', 'sleep']),
      );
      // The walk and the drink take under 10 s, unless a crowd at the well holds it up.
      expect(actions.map((action) => (action === 'drink' ? 'x' : ' ')).join('')).not.toMatch(
        /x{360}/,
      );
    });
    expect(ticks.flat().some(({ action }) => action === 'doze')).toBe(true);
  },
);
