import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { secondsAt, tickAfter } from '../../../runtime/design-time/sandbox/format/timing.js';
import { edited } from '../../support/edits.js';
import { watch, worldWith } from '../../support/scenes.js';

const IDLE = { behaviour: 'idle' };
const hurt = (time) => ({ ...time, event: 'setHealth', who: 'npc', health: 1 });

/** The times at which the event happened. */
function happenings(world, ticks) {
  return watch(world, ticks, (npc) => {
    const isHurt = npc.health === 1;
    npc.setHealth(100);
    return isHurt ? Number(world.stage.time.toFixed(6)) : [];
  }).flat();
}

test.each([10, 30, 60, 1000])('at %i ticks a second, seconds keep their moment', (tickRate) => {
  const events = [{ seconds: 0 }, { seconds: 0.3 }, { seconds: 1 }].map(hurt);
  const times = happenings(worldWith(IDLE, { tickRate, events }), 2 * tickRate);
  expect(times).toEqual([expect.closeTo(1 / tickRate, 5), 0.3, 1]);
});

test.each([2, 50])(
  'a change from 10 to %i ticks a second neither skips nor repeats one',
  (rate) => {
    const world = worldWith(IDLE, { events: [{ seconds: 0.5 }, { seconds: 2 }].map(hurt) });
    const before = happenings(world, 10);
    world.revise(edited(world.project, (draft) => void (draft.scenes.s.tickRate = rate)));
    expect([...before, ...happenings(world, 3 * rate)]).toEqual([0.5, 2]);
  },
);

test("a script's step waits for its second", () => {
  const player = { position: [5, 0], script: [{ seconds: 0.25, position: [6, 0] }] };
  const world = worldWith(IDLE, { player });
  expect(watch(world, 3, () => world.player.position[0])).toEqual([5, 5, 6]);
});

test('a tick turned into seconds is the same tick', () => {
  expect([1, 8, 15, 60].map((tick) => secondsAt(tick, 30))).toEqual([0, 0.26, 0.5, 2]);
  const rates = fc.integer({ min: 2, max: 2000 }).map((halves) => halves / 2);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 216_000 }), rates, (tick, rate) => {
      expect(tickAfter(secondsAt(tick, rate), rate)).toBe(tick);
    }),
  );
});

test('two times are an error, and so is an event with none, which never happens', () => {
  const both = { tick: 3, seconds: 1 };
  const script = [{ position: [5, 0] }, { ...both, position: [5, 0] }];
  const world = worldWith(IDLE, {
    events: [{}, both].map(hurt),
    player: { position: [5, 0], script },
  });
  expect(
    checkScenes(world.project).map(({ path, message }) => [path.slice(2).join('.'), message]),
  ).toEqual([
    ['player.script.1', 'It is timed both on tick 3 and after 1 s. Keep one.'],
    ['events.0', 'Give this event a time, in seconds or as a tick.'],
    ['events.1', 'It is timed both on tick 3 and after 1 s. Keep one.'],
  ]);
  expect(happenings(world, 20)).toEqual([0.3]);
});
