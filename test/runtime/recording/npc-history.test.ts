import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyOf } from '../../../runtime/design-time/recording/npc-history.js';
import { Recorder, RECORDER_LIMITS } from '../../../runtime/design-time/recording/recorder.js';
import { example } from '../../support/examples.js';
import { playedBack } from '../../support/runs.js';

const SETUP = { project: example('guard'), scene: 'behind-the-wall' };

function told(frames) {
  const { stretches, events } = historyOf(frames, 'guard');
  return [
    ...stretches.map(({ from, to, npc }) => `${npc.state} ${from}–${to}`),
    ...events.map(({ event, tick }) => `${event.kind} ${tick}`),
  ];
}

test('a history lists what the NPC did and sensed', () => {
  expect(told(playedBack(SETUP, [], 16).frames)).toEqual([
    'patrol 1–2',
    'chase 3–6',
    'attack 7–7',
    'search 8–12',
    'patrol 13–16',
    'noticed 1',
    'lost 8',
  ]);
});

test(
  'a history that was followed as the run grew, was cut and forgot is as one read afresh',
  { tags: 'broad' },
  () => {
    const move = fc.record({ back: fc.nat(4), ticks: fc.nat(9) });
    fc.assert(
      fc.property(fc.array(move), (moves) => {
        const recorder = new Recorder(SETUP, {
          ...RECORDER_LIMITS,
          keyframeTicks: 4,
          npcFrames: 12,
        });
        for (const { back, ticks } of moves) {
          recorder.seek(recorder.lastTick - back);
          for (let tick = 0; tick < ticks; tick++) recorder.step();
          expect(told(recorder.frames)).toEqual(told([...recorder.frames]));
        }
      }),
    );
  },
);
