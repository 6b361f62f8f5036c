import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Reply } from '../../../schemas/host/bridge.js';
import type { Editor } from '../editor/editor.js';
import { useEditor } from '../editor/hooks.js';
import { perWorkbench } from '../editor/state.js';
import { LatestJobWorker } from '../workers/latest-job-worker.js';
import { spawnWorkerFor, type JobArguments, type JobName, type JobResult } from './jobs.js';

/** These results are not watched during a drag, so they are debounced. */
const DEBOUNCED: JobName[] = [
  'crossovers',
  'inspectedCrossovers',
  'findings',
  'fit',
  'fitBreaks',
  'levers',
  'flicker',
  'diff',
  'conflicts',
];
const PAUSE_MS = 120;
const LONGEST_WAIT_MS = 1000;

type AnyJobs = Record<JobName, (...args: unknown[]) => unknown>;

/** They outlast a project, so that the next one's first answers come as fast. */
const workersOf = perWorkbench((workbench) => {
  const workers = new Map<JobName, LatestJobWorker<AnyJobs>>();
  workbench.onDispose(() => workers.forEach((worker) => worker.stop()));
  return workers;
});

/** Each job has a worker of its own, so that a slow one holds up no other. */
export function runJob<Name extends JobName>(
  editor: Editor,
  name: Name,
  args: JobArguments<Name>,
  onReply: (reply: Reply<JobResult<Name>>) => void,
): void {
  const workers = workersOf(editor);
  if (!workers.has(name)) workers.set(name, new LatestJobWorker(() => spawnWorkerFor(name)));
  workers
    .get(name)!
    .run((jobs) => jobs[name as JobName](...args), onReply as (reply: Reply) => void);
}

/** Drops the job that is running, and any that waits. */
export function stopJob(editor: Editor, name: JobName): void {
  workersOf(editor).get(name)?.stop();
}

/** On a worker that ends with it. */
export async function runJobOnce<Name extends JobName>(
  name: Name,
  args: JobArguments<Name>,
): Promise<JobResult<Name>> {
  const worker = spawnWorkerFor(name);
  try {
    return (await wrap<AnyJobs>(worker)[name as JobName](...args)) as JobResult<Name>;
  } finally {
    worker.terminate();
  }
}

export interface Analysis<Name extends JobName> {
  /** The answer to these very arguments. */
  current?: JobResult<Name>;
  /** The newest result for the same `topic`, which may lag a drag. */
  latest?: JobResult<Name>;
  /** What `latest` answers. */
  asked?: JobArguments<Name>;
}

/** `args` must be memoised, and nothing runs without them. A failure is thrown to the panel. */
export function useAnalysis<Name extends JobName>(
  name: Name,
  topic: string,
  args: JobArguments<Name> | undefined,
): Analysis<Name> {
  const editor = useEditor();
  const [answer, setAnswer] = useState<{
    topic: string;
    asked: JobArguments<Name>;
    reply: Reply<JobResult<Name>>;
  }>();
  const lastRun = useRef(-Infinity);
  useEffect(() => {
    if (!args) return undefined;
    const run = (): void =>
      runJob(editor, name, args, (reply) => setAnswer({ topic, asked: args, reply }));
    if (!DEBOUNCED.includes(name)) return run();
    // A playing scene never pauses, so the debounce has a longest wait.
    const isOwed = performance.now() - lastRun.current > LONGEST_WAIT_MS;
    const timer = setTimeout(
      () => {
        lastRun.current = performance.now();
        run();
      },
      isOwed ? 0 : PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [editor, name, topic, args]);
  if (!args || answer?.topic !== topic) return {};
  const { reply, asked } = answer;
  if ('value' in reply)
    return { latest: reply.value, asked, current: asked === args ? reply.value : undefined };
  if (asked === args) throw new Error(reply.error);
  return {};
}
