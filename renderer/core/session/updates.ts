import type { Frame } from '../../../runtime/design-time/recording/frame.js';
import type { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import type { Project } from '../../../schemas/format/project.js';
import { deltaOf } from './delta.js';
import type { Update } from './messages.js';
import type { Run } from './run.js';
import { detailsOf, summaryOf } from './summary.js';

/** Remembers what the page has of the run, so that each update holds only what is new. */
export class UpdateWriter {
  private readonly sent = new Map<string, unknown>();
  private frames: Frame[] = [];
  private frameCount = 0;
  private readonly ids = new WeakMap<Recorder, number>();
  private lastId = 0;

  idOf({ recorder }: Run): number {
    if (!this.ids.has(recorder)) this.ids.set(recorder, ++this.lastId);
    return this.ids.get(recorder)!;
  }

  write(run: Run, npc: Npc | undefined, edited: Project, withDetails: boolean): Update {
    const { world, recorder, ghost } = run;
    const { droppedCoverage } = recorder;
    const playedWith = npc?.playedWith?.project;
    return {
      run: { id: this.idOf(run), ...summaryOf(run, npc, edited) },
      frames: this.newFrames(recorder),
      ...(this.isNew('project', world.project) && { project: deltaOf(edited, world.project) }),
      ...(this.isNew('coverage', droppedCoverage) && { droppedCoverage: droppedCoverage ?? null }),
      ...(this.isNew('ghost', ghost) && { ghost: ghost ?? null }),
      ...(withDetails && {
        details: {
          ...detailsOf(run, npc),
          ...(this.isNew('playedWith', playedWith) && {
            playedWith: playedWith ? deltaOf(edited, playedWith) : 'nothing',
          }),
        },
      }),
    };
  }

  private isNew(part: string, value: unknown): boolean {
    const isNew = this.sent.get(part) !== value;
    this.sent.set(part, value);
    return isNew;
  }

  /** Frames never change, so all those before one that the page has are there too. */
  private newFrames(recorder: Recorder): Update['frames'] {
    const { frames, firstTick } = recorder;
    const isKept = (index: number): boolean =>
      recorder.frameAt(this.frames[index]!.tick) === this.frames[index];
    let last = this.frameCount - 1;
    while (last >= 0 && !isKept(last)) last--;
    const keptUntil = this.frames[last]?.tick ?? firstTick;
    [this.frames, this.frameCount] = [frames, frames.length];
    return { keptUntil, added: frames.slice(keptUntil - firstTick) };
  }
}
