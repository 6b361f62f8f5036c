import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { UpdateReader } from '../../renderer/core/run/run-view.js';
import { deltaOf, withDelta } from '../../renderer/core/session/delta.js';
import { Run } from '../../renderer/core/session/run.js';
import { summaryOf } from '../../renderer/core/session/summary.js';
import { UpdateWriter } from '../../renderer/core/session/updates.js';
import { Recorder } from '../../runtime/design-time/recording/recorder.js';
import { editorWith, runAll, steps } from '../support/editor.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

test('a delta gives the new value, and shares with the old one what did not change', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (before, after) => {
      const sent = structuredClone(deltaOf(before, after));
      expect(JSON.stringify(withDelta(before, sent))).toBe(JSON.stringify(after));
    }),
  );
  const project = example('fighter');
  const copy = structuredClone(project);
  const next = edited(project, ({ decisions }) => (decisions.combat.inertia = 0.3));
  const arrived = withDelta(copy, deltaOf(project, next));
  expect([arrived, arrived.trees === copy.trees]).toEqual([next, true]);
});

test('whatever is done to a run, the page ends up with its frames and its project', () => {
  const project = example('guard');
  const slow = edited(project, ({ scenes }) => (scenes['behind-the-wall'].npcs[0].speed = 5));
  const limits = { keyframeTicks: 4, npcFrames: 12, ticks: 1000, scriptWeight: 100_000 };
  const moves = fc.oneof(
    fc
      .nat(9)
      .map((count) => (run) => Array.from({ length: count }, () => run.tick({ move: [0, 1] }))),
    fc.nat(40).map((tick) => (run) => run.seek(tick)),
    fc.constantFrom(project, slow).map((next) => (run) => run.follow({ project: next })),
  );
  fc.assert(
    fc.property(fc.array(moves, { maxLength: 12, size: 'max' }), (all) => {
      const run = new Run(new Recorder({ project, scene: 'behind-the-wall' }, limits), { project });
      const [writer, reader] = [new UpdateWriter(), new UpdateReader()];
      for (const move of all) {
        move(run);
        const npc = run.world.npcs[0];
        const page = reader.read(structuredClone(writer.write(run, npc, project, true)), project);
        expect(page.run.frames).toEqual(run.recorder.frames);
        expect(page.run.droppedCoverage).toEqual(run.recorder.droppedCoverage);
        expect([page.run.project, page.throttled.playedWith]).toEqual([
          run.world.project,
          npc.playedWith?.project,
        ]);
      }
    }),
    { numRuns: 40 },
  );
});

test.each(['fighter', 'guard', 'squad', 'patroller'])(
  "the view of the %s's run is plain data",
  async (name) => {
    const editor = editorWith(name);
    await runAll(editor, ...steps(40));
    const view = editor.playback.throttled.getState();
    expect(view.run.tick).toBe(40);
    expect(structuredClone(view)).toStrictEqual(view);
  },
);

const longRun = ({ project }) => ({
  setup: { project, scene: 'warehouse' },
  script: [],
  ticks: 200_000,
});

test('playing a long run back shows its progress, and cancelling it leaves the run before', async () => {
  const editor = editorWith('squad');
  const { playback } = editor;
  await runAll(editor, ...steps(3));
  const opening = playback.showRun(longRun(editor), { tick: 1 });
  const progress = await vi.waitUntil(() => playback.session.progress.getState(), {
    timeout: 60_000,
  });
  expect([progress.title, progress.share > 0 && progress.share < 1]).toEqual([
    'Playing the run back',
    true,
  ]);

  editor.document.write(['name'], 'Edited meanwhile');
  playback.session.cancel();
  expect(await opening).toBeUndefined();
  await runAll(editor, 'play.step');
  expect([playback.run.lastTick, playback.session.progress.getState()]).toEqual([4, undefined]);
});

test('an edit made while a run is played back does not bring the old scene back', async () => {
  const editor = editorWith('guard');
  const setup = { project: editor.project, scene: 'behind-the-wall' };
  expect(editor.playback.run.sceneName).not.toBe(setup.scene);
  const opening = editor.playback.showRun({ setup, script: [], ticks: 12 }, { tick: 8 });
  editor.document.write(['name'], 'Edited meanwhile');
  await opening;
  await runAll(editor);
  const { sceneName, tick, lastTick } = editor.playback.run;
  expect([sceneName, editor.view.shownName('scenes'), tick, lastTick]).toEqual([
    setup.scene,
    setup.scene,
    8,
    12,
  ]);
});

test('opening another project ends long work, and the new one plays at once', async () => {
  const old = editorWith('squad');
  const opening = old.playback.showRun(longRun(old), { tick: 1 });
  await vi.waitUntil(() => old.playback.session.progress.getState(), { timeout: 60_000 });
  for (const name of ['guard', 'fighter']) {
    const next = old.workbench.open({ project: example(name) });
    await runAll(next, 'play.step');
    expect([next.playback.run.project.name, next.playback.run.tick]).toEqual([
      next.project.name,
      1,
    ]);
  }
  expect(await opening).toBeUndefined();
});

test.each([
  [{}, 'There is no tree for it to run.'],
  [{ main: {} }, 'Its tree is empty. Add a node to see it act.'],
])('an NPC with the trees %j says why it stands', (trees, problem) => {
  const project = { ...example('fighter'), trees, main: undefined };
  const run = new Run(new Recorder({ project, scene: 'duel' }), { project });
  expect(summaryOf(run, run.world.npcs[0], project).watched.problem).toBe(problem);
});
