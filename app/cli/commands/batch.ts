import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap, type Endpoint } from 'comlink';
import { InvalidArgumentError, type Command } from 'commander';
import { rounded } from '../../../runtime/design-time/analysis/rounding.js';
import {
  measureRun,
  type RunRequest,
  type RunResult,
} from '../../../runtime/design-time/batch/measure.js';
import {
  requestsOf,
  runAll,
  type Batch,
  type Runner,
} from '../../../runtime/design-time/batch/pool.js';
import {
  summarize,
  type Quartiles,
  type Summary,
} from '../../../runtime/design-time/batch/summary.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { checkJoined } from '../../../schemas/check/joined.js';
import type { Project } from '../../../schemas/format/project.js';
import { checkVariant, collect, wholeNumber } from '../common/arguments.js';
import { loadProject } from '../common/project-file.js';
import { blamingArguments, table, type Terminal } from '../common/terminal.js';
import type { BatchWorkerData } from './batch-worker.js';

interface BatchOptions extends Omit<Batch, 'variants'> {
  variant?: string[];
  base?: boolean;
  workers?: number;
  json?: boolean;
}

function countFromOne(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(text);
}

function seedRange(text: string): Batch['seeds'] {
  const [, first, last = first] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(text) ?? [];
  if (first === undefined || Number(last) < Number(first))
    throw new InvalidArgumentError('It must be a range, such as 1-100.');
  return [wholeNumber(first), wholeNumber(last!)];
}

function startThread(project: Project): { worker: Worker; run: Runner } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL('./batch-worker.js', import.meta.url), {
    workerData: { project, port: port2 } satisfies BatchWorkerData,
    transferList: [port2],
  });
  return { worker, run: wrap<Runner>(port1 as unknown as Endpoint) };
}

async function playAll(
  project: Project,
  requests: RunRequest[],
  count: number,
): Promise<RunResult[]> {
  if (count === 1) return requests.map((request) => measureRun(project, request));
  const threads = Array.from({ length: count }, () => startThread(project));
  try {
    return await Promise.race([
      runAll(
        requests,
        threads.map(({ run }) => run),
      ),
      // comlink reports what a call throws, but not a thread that dies.
      ...threads.map(({ worker }) =>
        once(worker, 'error').then(([error]) => Promise.reject(error as Error)),
      ),
    ]);
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}

function describeSummary({
  variant,
  npc,
  runs,
  shares,
  noticed,
  survived,
  ...spreads
}: Summary): string {
  const row = (title: string, spread: Quartiles | null, times = 1): string[] => [
    '',
    title,
    ...(spread
      ? [spread.min, spread.median, spread.max].map((value) => String(rounded(value * times, 2)))
      : ['never']),
  ];
  const rows = [
    ['', '', 'least', 'median', 'most'],
    ...Object.entries(shares).map(([action, spread]) =>
      row(`${action}, % of the time`, spread, 100),
    ),
    row('switches a second', spreads.switchesPerSecond),
    row('seconds to notice', spreads.secondsToNotice),
    row('seconds alive', spreads.secondsAlive),
  ];
  return `${npc}${variant === null ? '' : ` as ${variant}`}: ${runs} runs, noticed in ${noticed}, survived ${survived}\n${table(rows)}`;
}

export function addBatch(cli: Command, terminal: Terminal): void {
  cli
    .command('batch')
    .description('play a scene over many seeds, and sum up what the NPCs did')
    .usage('<file> --scene <name> --ticks <count> --seeds <first-last> [options]')
    .argument('<file>', 'a project')
    .requiredOption('--scene <name>', 'the scene')
    .requiredOption('--ticks <count>', 'how many ticks each run has', countFromOne)
    .requiredOption('--seeds <first-last>', 'the seeds, both ends included', seedRange)
    .option('--variant <name>', 'play with every NPC as this variant; may be repeated', collect)
    .option('--base', 'with --variant, also play the NPCs as the scene has them')
    .option('--workers <count>', 'how many threads; one for each core by default', countFromOne)
    .option('--json', 'print JSON')
    .action(
      async (
        file: string,
        { variant = [], base, workers = availableParallelism(), json, ...batch }: BatchOptions,
      ) => {
        const project = await loadProject(file, checkJoined);
        for (const name of variant) checkVariant(project, name);
        blamingArguments(() => new World(project, batch.scene));
        const variants = [...(base || variant.length === 0 ? [null] : []), ...new Set(variant)];
        const requests = blamingArguments(() => requestsOf({ ...batch, variants }));
        const runs = await playAll(project, requests, Math.min(workers, requests.length));
        const summary = summarize(runs);
        await terminal.out(
          json ? JSON.stringify({ runs, summary }) : summary.map(describeSummary).join('\n\n'),
        );
      },
    );
}
