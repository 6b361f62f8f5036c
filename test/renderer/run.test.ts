import { expect, test } from 'vitest';
import { Run } from '../../renderer/core/session/run.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { playedBack } from '../support/runs.js';

const project = example('guard');
const slow = edited(project, ({ scenes }) => (scenes['behind-the-wall'].npcs[0].speed = 5));

function runAt(tick) {
  const run = new Run(playedBack({ project, scene: 'behind-the-wall' }, [], 16), { project });
  run.seek(tick);
  return run;
}

test('in the past, a tick plays the recording and keeps it', () => {
  const run = runAt(4);
  run.follow({ project: { ...project, name: 'Renamed' } });
  run.tick({ move: [0, 0], gait: 'walk' });
  expect([run.recorder.tick, run.recorder.lastTick, run.isOutdated]).toEqual([5, 16, false]);
});

test('an edit in the past is shown, and drops nothing until the run goes on from there', () => {
  const run = runAt(4);
  run.follow({ project: slow });
  expect([run.world.project, run.recorder.lastTick, run.isOutdated]).toEqual([slow, 16, true]);
  run.seek(6);
  expect(run.world.npcs[0].position).toEqual([4, 0]);

  run.seek(4);
  run.resume();
  run.tick({});
  expect([run.world.npcs[0].position, run.recorder.lastTick]).toEqual([[2.5, 0], 5]);
});

test('undoing an edit in the past leaves the recording to play on', () => {
  const run = runAt(4);
  run.follow({ project: slow });
  run.follow({ project });
  run.tick({});
  expect([run.recorder.lastTick, run.isOutdated]).toEqual([16, false]);
});

test('steering in the past begins another future', () => {
  const run = runAt(4);
  run.tick({ move: [0, 1] });
  expect([run.recorder.lastTick, run.earlier.latest(project)]).toMatchObject([
    5,
    { ticks: 16, script: [] },
  ]);
});
