import { own } from '../../../runtime/brain/format/own.js';
import type { Take } from '../../../runtime/design-time/recording/recorder.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Run } from './run.js';

/** A run that cannot be played again from its input, such as a game's, is kept as it is. */
export type EarlierRun = Take | Run;

const MOST_TAKES = 100;
const MOST_WHOLE_RUNS = 5;

export function isTake(run: EarlierRun): run is Take {
  return 'setup' in run;
}

function canShow(run: EarlierRun, { scenes }: Project): boolean {
  if (!isTake(run) && run.isInGame) return true;
  return own(scenes, (isTake(run) ? run : run.recorder).setup.scene) !== undefined;
}

/** The runs that were cut short, restarted or replaced. */
export class EarlierRuns {
  /** The latest last. */
  private runs: EarlierRun[] = [];

  /** Before its later ticks are dropped. */
  keepTake({ recorder }: Run): void {
    const take = recorder.take();
    if (take) this.add(take, 'push');
  }

  /** As it is replaced. One that makes way for an earlier run waits until all the others were shown. */
  keep(run: Run, isMakingWay = false): void {
    if (run.recorder.lastTick > 0)
      this.add(run.recorder.take() ?? run, isMakingWay ? 'unshift' : 'push');
  }

  latest(project: Project): EarlierRun | undefined {
    return this.runs.findLast((run) => canShow(run, project));
  }

  remove(run: EarlierRun): void {
    this.runs = this.runs.filter((each) => each !== run);
  }

  /** The oldest of its sort makes room. */
  private add(run: EarlierRun, end: 'push' | 'unshift'): void {
    const alike = this.runs.filter((each) => isTake(each) === isTake(run));
    if (alike.length >= (isTake(run) ? MOST_TAKES : MOST_WHOLE_RUNS)) this.remove(alike[0]!);
    this.runs[end](run);
  }
}
