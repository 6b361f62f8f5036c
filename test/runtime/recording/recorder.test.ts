import fc from 'fast-check';
import { expect, test } from 'vitest';
import { watchBreakpoints } from '../../../runtime/design-time/recording/breakpoints.js';
import { coverageOf } from '../../../runtime/design-time/recording/coverage.js';
import { Recorder, RECORDER_LIMITS } from '../../../runtime/design-time/recording/recorder.js';
import { playScript } from '../../../runtime/design-time/recording/script.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { readRecording } from '../../../schemas/files/recording.js';
import { treeProject } from '../../support/arbitraries.js';
import { edited } from '../../support/edits.js';
import { example } from '../../support/examples.js';
import { divergenceFrom, playedBack, recordingText, replayed } from '../../support/runs.js';
import { point } from '../../support/scenes.js';

const GUARD = example('guard');
const BEHIND_THE_WALL = { project: GUARD, scene: 'behind-the-wall' };
const SLOW_GUARD = edited(GUARD, ({ scenes }) => (scenes['behind-the-wall'].npcs[0].speed = 5));

/** The rest of a snapshot describes the file, into which reading a recording writes ids. */
const memoryOf = ({ time, random, keys, state }) => [time, random, keys, state];

const stateOf = (world) =>
  JSON.stringify([
    world.report(),
    world.stage.bodies.map(({ pose, health }) => [pose, health]),
    world.npcs.map(({ agent, awareness, log }) => [
      memoryOf(agent.save()),
      awareness.events,
      awareness.looks,
      log.steps.map(({ kind, node }) => kind + node.id),
    ]),
  ]);

const setup = fc
  .record({
    seed: fc.nat(99),
    place: fc.oneof(
      fc
        .constantFrom(
          ['fighter', 'duel'],
          ['guard', 'courtyard'],
          ['squad', 'warehouse'],
          ['patroller', 'ledges'],
        )
        .map(([name, scene]) => ({ project: example(name), scene })),
      treeProject.map((project) => ({
        project: {
          ...project,
          scenes: { s: { tickRate: 4, npcs: [{ id: 'npc', position: [0, 0] }] } },
        },
        scene: 's',
      })),
    ),
  })
  .map(({ seed, place }) => ({ seed, ...place }));

/** A few ticks of one input, after one change or none. */
const turn = fc.record({
  ticks: fc.integer({ min: 1, max: 15 }),
  input: fc.record(
    { move: point, gait: fc.constantFrom('sneak', 'run'), strike: fc.boolean(), throwAt: point },
    { requiredKeys: [] },
  ),
  kind: fc.constantFrom('none', 'place', 'setHealth', 'setKey', 'force', 'revise'),
  pick: fc.nat(99),
  position: point,
});

function changeFor({ kind, pick, position }, { npcs, stage, project, sceneName }) {
  const one = (items) => items[pick % items.length];
  const npc = one(npcs);
  const [key, old] = one(Object.entries(npc.blackboard));
  return {
    place: { change: kind, who: one(stage.bodies).id, position },
    setHealth: { change: kind, who: one(stage.bodies).id, health: pick },
    setKey: { change: kind, who: npc.id, key, value: typeof old === 'boolean' ? !old : pick / 100 },
    force: {
      change: kind,
      who: npc.id,
      node: one([...npc.log.statuses.keys()]) ?? '',
      result: one(['success', 'failure', undefined]),
    },
    revise: {
      change: kind,
      project: edited(project, ({ scenes }) => (scenes[sceneName].npcs[0].speed = pick / 10)),
    },
  }[kind];
}

/** Gives the world's state at each tick, after the changes that follow the tick. */
function record(recorder, turns) {
  const states = [];
  for (const each of turns) {
    const change = changeFor(each, recorder.world);
    if (change) recorder.change(change);
    for (let count = 0; count < each.ticks; count++) {
      states.push(stateOf(recorder.world));
      recorder.step(each.input);
    }
  }
  return [...states, stateOf(recorder.world)];
}

const turns = fc.array(turn, { minLength: 4, maxLength: 10 });

test(
  'restoring any tick and running on gives the very run that was recorded',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(
        setup,
        turns,
        fc.array(fc.nat(), { minLength: 2, maxLength: 3 }),
        (given, played, picks) => {
          const recorder = new Recorder(given, { ...RECORDER_LIMITS, keyframeTicks: 7 });
          const states = record(recorder, played);
          for (const pick of picks) {
            recorder.seek(pick % states.length);
            expect(stateOf(recorder.world)).toBe(states[pick % states.length]);
            while (recorder.tick < recorder.lastTick) {
              recorder.advance();
              expect(stateOf(recorder.world)).toBe(states[recorder.tick]);
            }
          }
        },
      ),
      { numRuns: 80 },
    );
  },
);

test(
  'a run that was resumed from any tick is what its script gives in a new world, and in a file',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(setup, turns, fc.nat(), turns, (given, first, pick, second) => {
        const recorder = new Recorder(given, { ...RECORDER_LIMITS, keyframeTicks: 7 });
        recorder.seek(pick % record(recorder, first).length);
        const end = record(recorder, second).at(-1);
        const world = new World(given.project, given.scene, { seed: given.seed, explains: true });
        Array.from(playScript(world, recorder.script, recorder.lastTick));
        expect(stateOf(world)).toBe(end);

        const { recording } = readRecording(recordingText(recorder));
        const opened = playedBack(recording, recording.script, recording.ticks);
        expect([stateOf(opened.world), divergenceFrom(recording, opened)]).toEqual([
          end,
          undefined,
        ]);
      }),
      { numRuns: 40 },
    );
  },
);

test('a long run keeps only its latest ticks, and those still restore', () => {
  const recorder = new Recorder(
    { project: GUARD, scene: 'courtyard' },
    { keyframeTicks: 10, npcFrames: 50, ticks: 100, scriptWeight: 1000 },
  );
  const states = record(
    recorder,
    Array.from({ length: 100 }, (_, index) => ({
      kind: 'none',
      pick: 0,
      ticks: 3,
      input: { move: [index % 2 ? 1 : -1, -1] },
    })),
  );
  expect([recorder.firstTick, recorder.frames.length, recorder.isWhole]).toEqual([250, 50, false]);
  expect(recorder.script.length).toBeLessThan(20);
  recorder.seek(0);
  recorder.advance();
  expect(stateOf(recorder.world)).toBe(states[251]);
});

test('every tick of a long run restores, though its older keyframes are thinned out', () => {
  const recorder = new Recorder(
    { project: GUARD, scene: 'courtyard' },
    { ...RECORDER_LIMITS, keyframeTicks: 2, npcFrames: 150 },
  );
  const states = record(
    recorder,
    Array.from({ length: 80 }, (_, index) => ({
      kind: 'none',
      pick: 0,
      ticks: 3,
      input: { move: [index % 2 ? 1 : -1, -1] },
    })),
  );
  expect([recorder.firstTick, recorder.lastTick]).toEqual([100, 240]);
  for (const tick of [139, 100, 137, 240, 119, 161, 201]) {
    recorder.seek(tick);
    expect(stateOf(recorder.world)).toBe(states[tick]);
  }
});

test('ticks in which nothing changes share one record', () => {
  const { frames } = playedBack(BEHIND_THE_WALL, [], 40);
  expect(frames[39].tick).toBe(40);
  expect(frames[39].npcs).toBe(frames[38].npcs);
  expect(frames[4].npcs[0].position).not.toEqual(frames[3].npcs[0].position);
});

test('a replay names the first tick at which an NPC moves differently, and the first at which it acts differently', () => {
  const old = playedBack(BEHIND_THE_WALL, [], 16);
  expect(replayed(old, GUARD).differences).toEqual([]);
  const { differences } = replayed(old, SLOW_GUARD);
  expect(differences.find(({ aspect }) => aspect === 'movement').tick).toBe(3);
  expect(differences[0]).toMatchObject({
    aspect: 'actions',
    tick: 7,
    id: 'guard',
    before: { npc: { actionName: 'attack' } },
    after: { npc: { actionName: 'chase' } },
  });
});

test('coverage counts starts and running time, and leaves out what never ran', () => {
  const coverage = coverageOf(playedBack(BEHIND_THE_WALL, [], 12).frames);
  expect(coverage.get('machine')).toEqual({ visits: 1, seconds: expect.closeTo(1.2) });
  expect(coverage.get('attacking')).toEqual({ visits: 1, seconds: expect.closeTo(0.1) });
  expect(coverage.has('fleeing')).toBe(false);
});

test.each([
  [{ on: 'start', node: 'attacking' }, [7]],
  [{ on: 'halt', node: 'attacking' }, [8]],
  [{ on: 'success', node: 'fleeing' }, [15, 16]],
  [{ on: 'failure', node: 'fleeing' }, [14]],
  [{ on: 'choice' }, [3, 7, 8, 13, 14]],
  [{ on: 'formula', formula: 'ticksSeen > 1' }, [2]],
  [{ on: 'formula', formula: 'nonsense >' }, []],
])('the breakpoint %j is hit on ticks %j', (breakpoint, expected) => {
  const force = (result) => ({ change: 'force', who: 'guard', node: 'fleeing', result });
  const script = [
    { tick: 14, changes: [{ change: 'setHealth', who: 'guard', health: 10 }, force('failure')] },
    { tick: 15, changes: [force('success')] },
  ];
  const world = new World(GUARD, 'behind-the-wall', { explains: true });
  const find = watchBreakpoints([breakpoint]);
  const ticks = [];
  for (const tick of playScript(world, script, 16)) if (find(world.npcs)) ticks.push(tick);
  expect(ticks).toEqual(expected);
});

test.each([
  ['"version": 2', '"version": 3', 'from a newer Switchpoint', 3],
  [
    '"scene": "behind-the-wall"',
    '"scene": "behind-the-well"',
    'Did you mean "behind-the-wall"?',
    expect.any(Number),
  ],
  ['"ticks": 16', '"ticks": 1e9', 'whole number from 1 to', 5],
])('a recording with %s changed to %s is refused', (good, bad, message, line) => {
  const text = recordingText(playedBack(BEHIND_THE_WALL, [], 16));
  expect(readRecording(text.replace(good, bad)).problems).toMatchObject([
    { message: expect.stringContaining(message), line },
  ]);
});

test('a recording that no longer plays as it did says from which tick', () => {
  const { recording } = readRecording(recordingText(playedBack(BEHIND_THE_WALL, [], 16)));
  expect(
    divergenceFrom(recording, playedBack({ ...BEHIND_THE_WALL, project: SLOW_GUARD }, [], 16)),
  ).toEqual({ tick: 3, aspect: 'movement' });
});
