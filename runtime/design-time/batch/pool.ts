import type { RunRequest, RunResult } from './measure.js';

export interface Batch {
  scene: string;
  ticks: number;
  /** Both ends count. */
  seeds: [first: number, last: number];
  variants: (string | null)[];
}

/** Plays one run at a time, usually on a thread of its own. */
export type Runner = (request: RunRequest) => Promise<RunResult>;

const MOST_RUNS = 100_000;

export function requestsOf({ scene, ticks, seeds: [first, last], variants }: Batch): RunRequest[] {
  const count = (last - first + 1) * variants.length;
  if (count > MOST_RUNS)
    throw new RangeError(`That is ${count} runs. A batch may have ${MOST_RUNS}; split the seeds.`);
  return variants.flatMap((variant) =>
    Array.from({ length: last - first + 1 }, (_, index) => ({
      scene,
      ticks,
      variant,
      seed: first + index,
    })),
  );
}

/** The results are in the requests' order, whichever runner played each. */
export async function runAll(
  requests: RunRequest[],
  runners: Runner[],
  onProgress: (done: number) => void = () => undefined,
): Promise<RunResult[]> {
  const results: RunResult[] = [];
  const queue = requests.entries();
  let done = 0;
  await Promise.all(
    runners.map(async (run) => {
      for (const [index, request] of queue) {
        results[index] = await run(request);
        onProgress(++done);
      }
    }),
  );
  return results;
}
