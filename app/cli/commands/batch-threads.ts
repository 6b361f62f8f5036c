/** What `batch` and `sweep` share. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap, type Endpoint, type Remote } from 'comlink';
import { InvalidArgumentError, type Command } from 'commander';
import { Pool, Runner, type Batch } from '../../../runtime/design-time/batch/pool.js';
import { toCsv, type Cell } from '../../../schemas/files/spreadsheet.js';
import { writeOutputs } from '../../files/outputs.js';
import { wholeNumber } from '../common/arguments.js';
import { forced, FORCE_HELP } from '../common/output.js';

export interface RunOptions extends Omit<Batch, 'variants'> {
  workers?: number;
  csv?: string;
  force?: boolean;
  json?: boolean;
}

export function countFromOne(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(text);
}

function seedRange(text: string): Batch['seeds'] {
  const [, first, last = first] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(text) ?? [];
  if (first === undefined || Number(last) < Number(first))
    throw new InvalidArgumentError('It must be a range, such as 1-100.');
  return [wholeNumber(first), wholeNumber(last!)];
}

export function withRunOptions(command: Command): Command {
  return command
    .argument('<file>', 'a project')
    .requiredOption('--scene <name>', 'the scene')
    .requiredOption('--ticks <count>', 'how many ticks each run has', countFromOne)
    .requiredOption('--seeds <first-last>', 'the seeds, both ends included', seedRange)
    .option('--workers <count>', 'how many threads; one for each core by default', countFromOne)
    .option('--csv <file>', 'also write a sheet with a row for each run')
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON');
}

export async function writeSheet({ csv, force }: RunOptions, rows: () => Cell[][]): Promise<void> {
  if (csv !== undefined)
    await writeOutputs([{ kind: 'csv', path: csv, content: toCsv(rows()), ...forced(force) }]);
}

function startThread(): { worker: Worker; runner: Remote<Runner> } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL('./batch-worker.js', import.meta.url), {
    workerData: port2,
    transferList: [port2],
  });
  return { worker, runner: wrap<Runner>(port1 as unknown as Endpoint) };
}

/** `runs` is how many could be played at once. */
export async function withPool<Result>(
  { workers = availableParallelism() }: RunOptions,
  runs: number,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(workers, runs);
  if (count === 1) return work(new Pool([new Runner()]));
  const threads = Array.from({ length: count }, startThread);
  try {
    return await Promise.race([
      work(new Pool(threads.map(({ runner }) => runner))),
      // comlink reports what a call throws, but not a thread that dies.
      ...threads.map(({ worker }) =>
        once(worker, 'error').then(([error]) => Promise.reject(error as Error)),
      ),
    ]);
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
