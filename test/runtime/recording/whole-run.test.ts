import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeDifferences } from '../../../renderer/features/debugging/timeline/difference.js';
import { Recorder, RECORDER_LIMITS } from '../../../runtime/design-time/recording/recorder.js';
import { readRecording } from '../../../schemas/files/recording.js';
import { act, HEADER } from '../../support/brains.js';
import { edited } from '../../support/edits.js';
import { example } from '../../support/examples.js';
import {
  divergenceFrom,
  playedBack,
  recordingText,
  replayed,
  wholeCoverage,
} from '../../support/runs.js';

/** It strikes the player, who stands beside it, for ever. */
const BRAWL = {
  ...HEADER,
  blackboard: { mood: { type: 'number' }, rage: { type: 'number' } },
  actions: { hit: {} },
  decisions: { fight: { options: [{ id: 'hit', weight: 0.5 }] } },
  trees: {
    main: {
      root: {
        id: 'fight',
        type: 'utility',
        decision: 'fight',
        children: [{ ...act('hit'), id: 'hit', case: 'hit' }],
      },
    },
  },
  bindings: { actions: { hit: { behaviour: 'strike', damage: 10, seconds: 1 } } },
  scenes: {
    yard: {
      tickRate: 10,
      npcs: [{ id: 'orc', position: [0, 0] }],
      player: { position: [1, 0] },
      pickups: [{ tag: 'coin', position: [9, 9] }],
    },
  },
};
const SHORT = { ...RECORDER_LIMITS, keyframeTicks: 5, npcFrames: 10 };
const GUARD = { project: example('guard'), scene: 'behind-the-wall' };

function played(setup, ticks, limits?) {
  const recorder = new Recorder(setup, limits);
  while (recorder.tick < ticks) recorder.step();
  return recorder;
}

const EDITS: [string, (draft) => unknown, string][] = [
  [
    'health',
    ({ bindings }) => (bindings.actions.hit.damage = 30),
    "At tick 10: Player's health is 70, and was 90 before.",
  ],
  [
    'pickups',
    ({ scenes }) => (scenes.yard.pickups[0].position = [1, 0]),
    'At tick 1: pickup 1 is gone, and was there before.',
  ],
  [
    'movement',
    ({ scenes }) => (scenes.yard.player.facing = [0, 1]),
    'At tick 1: Player moves differently.',
  ],
  [
    'signals',
    ({ scenes }) => (scenes.yard.events = [{ event: 'noise', tick: 4, position: [90, 0] }]),
    'At tick 4: Player strikes, shouts or makes noise differently.',
  ],
  [
    'keys',
    ({ bindings }) => (bindings.actions.hit.effects = { mood: 0.001 }),
    "At tick 10: Orc's key mood is 0.001, and was 0 before.",
  ],
  [
    'scores',
    ({ decisions }) => (decisions.fight.options[0].weight = 0.75),
    "At tick 1: Orc's score for Hit is 0.75, and was 0.50 before.",
  ],
];

describe.each(EDITS)('an edit that changes only %s', (aspect, change, sentence) => {
  const setup = { project: BRAWL, scene: 'yard' };
  const project = edited(BRAWL, change);

  test('is found by a replay, also in ticks that have left the timeline', () => {
    for (const old of [played(setup, 30), played(setup, 30, SHORT)])
      expect(describeDifferences(replayed(old, project).differences, project)).toBe(
        `The actions are the same. ${sentence}`,
      );
  });

  test('is found on opening a recording', () => {
    const { recording } = readRecording(recordingText(played(setup, 30, SHORT)));
    expect(divergenceFrom(recording, played(setup, 30))).toBeUndefined();
    expect(divergenceFrom(recording, played({ ...setup, project }, 30))).toEqual({
      aspect,
      tick: Number(/\d+/.exec(sentence)[0]),
    });
  });
});

test('a replay finds what an NPC senses, where it acts on none of it', () => {
  const calm = edited(BRAWL, (project) => delete project.bindings);
  const blind = edited(calm, ({ scenes }) => (scenes.yard.npcs[0].sight = { range: 0.2 }));
  expect(replayed(played({ project: calm, scene: 'yard' }, 5), blind).differences).toMatchObject([
    { aspect: 'senses', id: 'orc', tick: 1 },
  ]);
});

test('a key that nothing uses changes nothing', () => {
  const project = edited(BRAWL, ({ blackboard }) => (blackboard.spare = { type: 'number' }));
  expect(replayed(played({ project: BRAWL, scene: 'yard' }, 30), project).differences).toEqual([]);
});

describe('a version 1 recording', () => {
  function saved(change = (_) => {}) {
    const json = { ...JSON.parse(recordingText(played(GUARD, 16))), version: 1 };
    delete json.observed;
    change(json.actions.guard);
    return readRecording(JSON.stringify(json)).recording;
  }

  test('is judged by its actions, also by one that it did not list', () => {
    expect(divergenceFrom(saved(), played(GUARD, 16))).toBeUndefined();
    const drift = divergenceFrom(
      saved((starts) => starts.pop()),
      played(GUARD, 16),
    );
    expect(drift).toEqual({ aspect: 'actions', tick: 13 });
  });

  test('of a long run is judged from the first tick that it lists', () => {
    const late = (action) => saved((starts) => starts.splice(0, 2, [5, action]));
    expect(divergenceFrom(late('chase'), played(GUARD, 16))).toBeUndefined();
    expect(divergenceFrom(late('flee'), played(GUARD, 16))?.tick).toBe(5);
  });
});

test('a run cannot be saved once it is a tick longer than a recording may be', () => {
  const limits = { ...SHORT, ticks: 20 };
  expect([20, 21].map((ticks) => played(GUARD, ticks, limits).isWhole)).toEqual([true, false]);
});

test('a recording that would be too large to open is not written', { tags: 'broad' }, () => {
  const project = edited(BRAWL, ({ trees }) => (trees.main.note = 'x'.repeat(2 ** 25)));
  const script = [{ tick: 2, changes: [{ change: 'revise', project }] }];
  expect(() => recordingText(playedBack({ project, scene: 'yard' }, script, 2))).toThrow(
    'larger than 64 MB',
  );
});

test('coverage counts the ticks that have left the timeline', () => {
  const short = played(GUARD, 60, SHORT);
  expect(short.firstTick).toBeGreaterThan(40);
  expect(wholeCoverage(short).get('attacking').visits).toBe(1);
  expect(wholeCoverage(short)).toEqual(wholeCoverage(played(GUARD, 60)));
});

test(
  'a tick that has left the timeline can be shown, and the run can go on from it',
  { tags: 'broad' },
  () => {
    const setup = { project: example('squad'), scene: 'warehouse' };
    fc.assert(
      fc.property(fc.array(fc.nat(60), { minLength: 1, maxLength: 4 }), (ticks) => {
        const recorder = played(setup, 60, SHORT);
        for (const tick of ticks) {
          recorder.seek(tick);
          expect(recorder.world.report()).toEqual(played(setup, tick).world.report());
        }
        recorder.step();
        const whole = played(setup, ticks.at(-1) + 1);
        expect([recorder.lastTick, wholeCoverage(recorder)]).toEqual([
          whole.lastTick,
          wholeCoverage(whole),
        ]);
        recorder.seek(recorder.lastTick - 1);
        recorder.advance();
        expect(recorder.world.report()).toEqual(whole.world.report());
      }),
      { numRuns: 15 },
    );
  },
);

test.each([
  ['fighter', 'duel'],
  ['guard', 'courtyard'],
  ['squad', 'warehouse'],
  ['patroller', 'ledges'],
])(
  'taking on a new title in every few ticks leaves the %s run as it was',
  { tags: 'broad' },
  (name, scene) => {
    const project = example(name);
    const recorder = new Recorder({ project, scene });
    while (recorder.tick < 300) {
      const retitled = edited(project, ({ trees }) => (Object.values(trees)[0].root.label = 'Top'));
      if (recorder.tick % 7 === 0) recorder.change({ change: 'revise', project: retitled });
      recorder.step();
    }
    expect(replayed(recorder, project).differences).toEqual([]);
  },
);
