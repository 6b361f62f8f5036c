import type { PlayableProject } from '../sandbox/format/scene.js';
import { measureRun, playToOutcome, type RunRequest, type RunResult } from './measure.js';
import type { Outcome } from './referee.js';

export interface Batch {
  scene: string;
  ticks: number;
  /** Both ends count. */
  seeds: [first: number, last: number];
  variants: (string | null)[];
}

export const MOST_RUNS = 100_000;
/** In the editor, and in a check. */
export const MOST_SEEDS = 1000;

/** What a thread offers. It keeps the project, which is far larger than a request. */
export class Runner {
  private project!: PlayableProject;

  async load(project: PlayableProject): Promise<void> {
    this.project = project;
  }

  async measure(request: RunRequest): Promise<RunResult> {
    return measureRun(this.project, request);
  }

  async decide(request: RunRequest): Promise<Outcome> {
    return playToOutcome(this.project, request);
  }
}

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

/** Shares runs among runners. The results are in the requests' order, whichever played each. */
export class Pool {
  constructor(
    private readonly runners: Pick<Runner, keyof Runner>[],
    private readonly onRunPlayed?: () => void,
  ) {}

  measure(project: PlayableProject, batch: Batch): Promise<RunResult[]> {
    return this.share(project, batch, (runner, request) => runner.measure(request));
  }

  decide(project: PlayableProject, batch: Batch): Promise<Outcome[]> {
    return this.share(project, batch, (runner, request) => runner.decide(request));
  }

  private async share<Result>(
    project: PlayableProject,
    batch: Batch,
    play: (runner: Pick<Runner, keyof Runner>, request: RunRequest) => Promise<Result>,
  ): Promise<Result[]> {
    const results: Result[] = [];
    const queue = requestsOf(batch).entries();
    await Promise.all(
      this.runners.map(async (runner) => {
        await runner.load(project);
        for (const [index, request] of queue) {
          results[index] = await play(runner, request);
          this.onRunPlayed?.();
        }
      }),
    );
    return results;
  }
}
