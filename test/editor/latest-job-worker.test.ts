import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { TITLES } from '../../renderer/core/wording/titles.js';
import { LatestJobWorker, PATIENCE_MS } from '../../renderer/core/workers/latest-job-worker.js';
import { batchStore, runBatch } from '../../renderer/features/checks/batch/batch.js';
import { checkResultsStore } from '../../renderer/features/checks/results.js';
import { measureRun } from '../../runtime/design-time/batch/measure.js';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { editorWith } from '../support/editor.js';
import { inThreadWorker } from '../support/workers.js';

afterEach(() => vi.useRealTimers());

function rig() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [log, replies] = [[], []];
  const api = {
    work(name) {
      if (name === 'broken') throw new Error('It broke.');
      return name === 'endless' ? new Promise(() => undefined) : name;
    },
  };
  const jobs = new LatestJobWorker(() => {
    const worker = inThreadWorker(api);
    return Object.assign(worker, { terminate: () => (log.push('stop'), worker.close()) });
  });
  onTestFinished(() => jobs.stop());
  const send = (name) =>
    new Promise((resolve) =>
      jobs.run(
        (remote) => (log.push(`run ${name}`), remote.work(name)),
        (reply) => resolve(replies.push(reply)),
      ),
    );
  return { log, replies, send };
}

test('of the jobs that arrive while one runs, only the last is run', async () => {
  const { log, replies, send } = rig();
  await ['a', 'b', 'c'].map(send).at(-1);
  expect(log).toEqual(['run a', 'run c']);
  expect(replies).toEqual([{ value: 'a' }, { value: 'c' }]);
});

test('a long job is stopped for a newer one, and only then', async () => {
  const { log, replies, send } = rig();
  void send('endless');
  vi.advanceTimersByTime(PATIENCE_MS * 3);
  expect(log).toEqual(['run endless']);
  await send('next');
  expect(log).toEqual(['run endless', 'stop', 'run next']);
  expect(replies).toEqual([{ value: 'next' }]);
});

test('a job that throws answers with its message, and the next one runs', async () => {
  const { replies, send } = rig();
  await Promise.all(['broken', 'next'].map(send));
  expect(replies).toEqual([{ error: 'It broke.' }, { value: 'next' }]);
});

test('an editor runs its checks and its batches through workers', async () => {
  const editor = editorWith('guard');
  const { project } = editor;
  await vi.waitUntil(() => !checkResultsStore(editor).getState().isStale, { timeout: 60_000 });
  expect(checkResultsStore(editor).getState().results).not.toEqual([]);
  expect(checkResultsStore(editor).getState().results).toEqual(
    runChecks(project, undefined, TITLES),
  );

  const run = { scene: Object.keys(project.scenes)[0], ticks: 20 };
  await runBatch(editor, project, { ...run, seeds: [1, 2], variants: [null] });
  expect(batchStore(editor).getState().finished.results).toEqual(
    [1, 2].map((seed) => measureRun(project, { ...run, seed, variant: null })),
  );
});
