import { own } from '../../../runtime/brain/format/own.js';
import type { RunInputs } from '../../../runtime/design-time/recording/recorder.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Run } from './run.js';

/** A run that cannot be played again from its input, such as a game's, is kept as it is. */
export type EarlierRun = RunInputs | Run;

const MOST_INPUT_RUNS = 100;
const MOST_WHOLE_RUNS = 5;

export function isInputsOnly(run: EarlierRun): run is RunInputs {
  return 'setup' in run;
}

function canShow(run: EarlierRun, { scenes }: Project): boolean {
  if (!isInputsOnly(run) && run.isInGame) return true;
  return own(scenes, (isInputsOnly(run) ? run : run.recorder).setup.scene) !== undefined;
}

/** The runs that were cut short, restarted or replaced. */
export class EarlierRuns {
  /** The latest last. */
  private runs: EarlierRun[] = [];

  /** Before its later ticks are dropped. */
  keepInputs({ recorder }: Run): void {
    const take = recorder.inputs();
    if (take) this.add(take, 'push');
  }

  /** As it is replaced. One that makes way for an earlier run waits until all the others were shown. */
  keep(run: Run, isMakingWay = false): void {
    if (run.recorder.lastTick > 0)
      this.add(run.recorder.inputs() ?? run, isMakingWay ? 'unshift' : 'push');
  }

  latest(project: Project): EarlierRun | undefined {
    return this.runs.findLast((run) => canShow(run, project));
  }

  remove(run: EarlierRun): void {
    this.runs = this.runs.filter((each) => each !== run);
  }

  /** The oldest of its sort makes room. */
  private add(run: EarlierRun, end: 'push' | 'unshift'): void {
    const alike = this.runs.filter((each) => isInputsOnly(each) === isInputsOnly(run));
    if (alike.length >= (isInputsOnly(run) ? MOST_INPUT_RUNS : MOST_WHOLE_RUNS))
      this.remove(alike[0]!);
    this.runs[end](run);
  }
}
