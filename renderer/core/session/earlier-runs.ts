import { own } from '../../../runtime/brain/format/own.js';
import type { RunInputs } from '../../../runtime/design-time/recording/recorder.js';
import type { Project } from '../../../schemas/format/project.js';
import { nameAfter, type Rename } from '../../../schemas/names/rename.js';
import type { Run } from './run.js';

/** The renames made since are applied only if it is shown again. */
type KeptInputs = RunInputs & { renames: Rename[] };

/** A run that cannot be played again from its input, such as a game's, is kept as it is. */
export type EarlierRun = KeptInputs | Run;

const MOST_INPUT_RUNS = 100;
const MOST_WHOLE_RUNS = 5;

export function isInputsOnly(run: EarlierRun): run is KeptInputs {
  return 'setup' in run;
}

function canShow(run: EarlierRun, { scenes }: Project): boolean {
  if (isInputsOnly(run))
    return own(scenes, nameAfter(run.renames, ['scenes'], run.setup.scene)) !== undefined;
  return run.isInGame || own(scenes, run.world.sceneName) !== undefined;
}

/** The runs that were cut short, restarted or replaced. */
export class EarlierRuns {
  /** The latest last. */
  private runs: EarlierRun[] = [];

  /** Before its later ticks are dropped. */
  keepInputs(inputs: RunInputs | undefined): void {
    if (inputs) this.add({ ...inputs, renames: [] }, 'push');
  }

  /**
   * Keeps a run that is being replaced. One replaced by an earlier run goes to the back of the
   * queue.
   */
  keep(run: Run, isMakingWay = false): void {
    const inputs = run.recorder.inputs();
    if (run.recorder.lastTick > 0)
      this.add(inputs ? { ...inputs, renames: [] } : run, isMakingWay ? 'unshift' : 'push');
  }

  rename(renames: Rename[]): void {
    for (const run of this.runs) if (isInputsOnly(run)) run.renames.push(...renames);
  }

  latest(project: Project): EarlierRun | undefined {
    return this.runs.findLast((run) => canShow(run, project));
  }

  remove(run: EarlierRun): void {
    this.runs = this.runs.filter((each) => each !== run);
  }

  /** At the limit, drops the oldest run of the same kind. */
  private add(run: EarlierRun, end: 'push' | 'unshift'): void {
    const alike = this.runs.filter((each) => isInputsOnly(each) === isInputsOnly(run));
    if (alike.length >= (isInputsOnly(run) ? MOST_INPUT_RUNS : MOST_WHOLE_RUNS))
      this.remove(alike[0]!);
    this.runs[end](run);
  }
}
