import { own } from '../../runtime/brain/json.js';
import type { Hit } from '../../runtime/recording/breakpoints.js';
import { playAlike, replay, type Replay } from '../../runtime/recording/compare.js';
import type { Frame } from '../../runtime/recording/frame.js';
import { Recorder, type Take } from '../../runtime/recording/recorder.js';
import { tidyInput, type Intervention } from '../../runtime/recording/script.js';
import type { PlayerInput } from '../../runtime/sandbox/player.js';
import type { World } from '../../runtime/sandbox/world.js';
import type { Project } from '../../schemas/format/project.js';

/** What is being edited, which a run may lag behind. */
export interface Edition {
  project: Project;
  variant?: string;
}

/**
 * One run of a scene. At its latest tick, edits join the recording. In its past they are only
 * shown, and what was recorded stays until the designer goes on from there.
 */
export class Run {
  /** How far the picture is from the tick before to the shown one, from 0 to 1. */
  blend = 1;
  /** The place in the watched NPC's trace, while the tick is shown node by node. */
  step: number | undefined;
  hit: Hit | undefined;
  /** The run that this one replays. */
  ghost: (Omit<Replay, 'recorder'> & { frames: Frame[] }) | undefined;
  /** The run that this one replaced, or that it was before its later ticks were dropped. */
  earlier: Take | undefined;
  /** It began with another project than the one being edited. */
  isOutdated = false;
  /** The world shows an edit that the recording lacks. */
  private isTentative = false;
  private isUpToDate = false;

  constructor(
    public recorder: Recorder,
    private edition: Edition,
  ) {
    this.begin(recorder);
  }

  get world(): World {
    return this.recorder.world;
  }

  get isInPast(): boolean {
    return this.recorder.tick < this.recorder.lastTick;
  }

  /** How many ticks are ready, for a run that keeps another clock than the editor's. */
  get backlog(): number | undefined {
    return undefined;
  }

  get isInGame(): boolean {
    return this.backlog !== undefined;
  }

  /** Whether an NPC's tick was played with a project that has been edited since. */
  isBehind(project: Project): boolean {
    return !playAlike(project, this.edition.project, this.world.sceneName);
  }

  seek(tick: number): void {
    this.recorder.seek(tick);
    [this.step, this.hit] = [undefined, undefined];
    this.isTentative = this.isUpToDate = false;
  }

  /** In the past it plays the recording, unless the designer steers or has just edited. */
  tick(input: PlayerInput): void {
    [this.step, this.hit] = [undefined, undefined];
    const isSteered = Object.keys(tidyInput(input)).length > 0;
    if (this.isInPast && !this.isTentative && !isSteered) return this.recorder.advance();
    this.resume();
    this.recorder.step(input);
  }

  follow(edition: Edition): void {
    const isNews = !this.matches(edition);
    this.edition = edition;
    if (!isNews) return;
    this.ghost = undefined;
    this.isUpToDate = false;
    this.isOutdated = !this.matches(this.recorder.setup);
    if (!this.isInPast) return this.resume();
    this.seek(this.recorder.tick);
    this.isTentative = !this.matches(this.world);
    if (this.isTentative) this.world.revise(edition.project, edition.variant);
  }

  intervene(change: Intervention): void {
    this.resume();
    this.step = undefined;
    this.recorder.change(change);
  }

  /** Makes the shown tick the latest, with the project as it is now. */
  resume(): void {
    if (this.isTentative) this.seek(this.recorder.tick);
    if (this.isInPast) [this.earlier, this.ghost] = [this.recorder.take(), undefined];
    this.recorder.cutOff();
    if (!this.isUpToDate && !this.matches(this.world)) this.takeEdits();
    this.isUpToDate = true;
  }

  /** Plays it again with the project as it is now, and shows the first tick that differs. */
  replay(): void {
    const { frames, tick } = this.recorder;
    this.earlier = this.recorder.take();
    const { recorder, action, any } = replay(
      this.recorder,
      this.edition.project,
      this.edition.variant,
    );
    this.begin(recorder);
    this.ghost = { frames, action, any };
    this.seek((action ?? any)?.tick ?? tick);
  }

  private begin(recorder: Recorder): void {
    this.recorder = recorder;
    this.isOutdated = !this.matches(recorder.setup);
  }

  /** Before the first tick it starts afresh, unless that would only lose what was set by hand. */
  private takeEdits(): void {
    const { tick, script, setup } = this.recorder;
    const isTouched = script.some(({ changes }) => changes?.length);
    const isSameScene =
      own(this.edition.project.scenes, setup.scene) === own(this.world.project.scenes, setup.scene);
    if (tick === 0 && !(isTouched && isSameScene))
      this.begin(new Recorder({ ...setup, ...this.edition }));
    else this.recorder.change({ change: 'revise', ...this.edition });
  }

  private matches({ project, variant }: Edition): boolean {
    return (
      variant === this.edition.variant &&
      playAlike(project, this.edition.project, this.world.sceneName)
    );
  }
}
