import { own } from '../../../runtime/brain/format/own.js';
import type { Hit } from '../../../runtime/design-time/recording/breakpoints.js';
import { lookAlike, runAlike } from '../../../runtime/design-time/recording/compare.js';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import { replay } from '../../../runtime/design-time/recording/replay.js';
import {
  holdsIn,
  tidyInput,
  withoutRevisions,
  type Intervention,
} from '../../../runtime/design-time/recording/script.js';
import type { Work } from '../../../runtime/design-time/recording/work.js';
import type { PlayerInput } from '../../../runtime/design-time/sandbox/bodies/controls.js';
import { PLAYER_ID, SCENE_DEFAULTS } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { World } from '../../../runtime/design-time/sandbox/world.js';
import type { Project } from '../../../schemas/format/project.js';
import { EarlierRuns } from './earlier-runs.js';
import type { Ghost, RunSummary } from './messages.js';

/** What is being edited, which a run may lag behind. */
export interface EditedProject {
  project: Project;
  variant?: string;
}

/**
 * One run of a scene. At its latest tick, edits join the recording. In its past they are only
 * shown, and what was recorded stays until the designer goes on from there.
 */
export class Run {
  /** The place in the watched NPC's trace, while the tick is shown node by node. */
  step: number | undefined;
  hit: Hit | undefined;
  /** The run that this one replays. */
  ghost: Ghost | undefined;
  /** Some of it was played with another project than the one being edited. */
  isOutdated = false;
  /** The world shows an edit that the recording lacks. */
  private showsUnrecordedEdit = false;
  private isUpToDate = false;
  /** As it was when the run came to the shown tick. */
  private editedOnArrival: EditedProject;

  constructor(
    public recorder: Recorder,
    private edited: EditedProject,
    readonly earlier = new EarlierRuns(),
  ) {
    this.editedOnArrival = edited;
    this.begin(recorder);
  }

  get world(): World {
    return this.recorder.world;
  }

  get isInPast(): boolean {
    return this.recorder.tick < this.recorder.lastTick;
  }

  get game(): RunSummary['game'] {
    return undefined;
  }

  get isInGame(): boolean {
    return this.game !== undefined;
  }

  /** What the designer must know to read the shown tick rightly. */
  get caveat(): string | undefined {
    return undefined;
  }

  /** The lists of which it has only the first records. */
  get cutLists(): string[] {
    return [];
  }

  /** The seed that it was opened with in place of its scene's, until the scene is given another. */
  get pickedSeed(): number | undefined {
    const { seed, scene, project } = this.recorder.setup;
    const [then, now] = [project, this.edited.project].map(
      ({ scenes }) => own(scenes, scene)?.seed ?? SCENE_DEFAULTS.seed,
    );
    return then === now && seed !== now ? seed : undefined;
  }

  get holds(): Intervention[] {
    return holdsIn(this.recorder.script, this.recorder.tick, this.world);
  }

  /** Whether an NPC's tick was played with a project that has been edited since. */
  isBehind(project: Project): boolean {
    return !this.matches({ project, variant: this.edited.variant });
  }

  seek(tick: number): void {
    this.recorder.seek(tick);
    [this.step, this.hit] = [undefined, undefined];
    this.showsUnrecordedEdit = this.isUpToDate = false;
    this.editedOnArrival = this.edited;
  }

  /** In the past it plays the recording, unless the designer steers or has just edited. */
  tick(given: PlayerInput): void {
    [this.step, this.hit] = [undefined, undefined];
    const isSteered =
      this.world.player?.isDown === false && Object.keys(tidyInput(given)).length > 0;
    if (this.isInPast && !this.showsUnrecordedEdit && !isSteered) this.recorder.advance();
    else {
      this.resume();
      this.recorder.step(given);
      // The new tick was not compared.
      if (this.ghost?.differences.length === 0) this.ghost = undefined;
    }
    this.editedOnArrival = this.edited;
  }

  follow(edited: EditedProject): void {
    const [before, scene] = [this.edited, this.world.sceneName];
    this.edited = edited;
    if (lookAlike(before, edited, scene)) return;
    this.isUpToDate = false;
    const mayChangeRun = !this.matches(before);
    if (mayChangeRun) this.ghost = undefined;
    if (!this.isInPast) this.resume();
    else if (mayChangeRun) this.showEdits();
    this.checkOutdated();
  }

  intervene(change: Intervention): void {
    this.resume();
    this.step = undefined;
    this.recorder.change(change);
  }

  /** Makes the shown tick the latest, with the project as it is now. */
  resume(): void {
    if (this.showsUnrecordedEdit) this.seek(this.recorder.tick);
    if (this.isInPast) {
      this.earlier.keepInputs(this.recorder.inputs());
      this.ghost = undefined;
      this.recorder.cutOff();
      this.isUpToDate = false;
    }
    if (this.isUpToDate) return;
    if (!lookAlike(this.world, this.edited, this.world.sceneName)) this.takeEdits();
    this.isUpToDate = true;
    this.checkOutdated();
  }

  /** Plays it again with the project as it is now, and shows the tick of the chief difference. */
  *replay(): Work<void> {
    const { frames, tick } = this.recorder;
    const { recorder, differences } = yield* replay(
      this.recorder,
      this.edited.project,
      this.edited.variant,
    );
    this.earlier.keepInputs(this.recorder.inputs());
    this.begin(recorder);
    this.ghost = { frames, differences };
    this.seek(differences[0]?.tick ?? tick);
  }

  private begin(recorder: Recorder): void {
    this.recorder = recorder;
    this.checkOutdated();
  }

  private checkOutdated(): void {
    const { setup, script } = this.recorder;
    this.isOutdated =
      !this.matches(setup) ||
      script.some(({ changes }) =>
        changes?.some((change) => change.change === 'revise' && !this.matches(change)),
      );
  }

  private showEdits(): void {
    const arrival = this.editedOnArrival;
    this.seek(this.recorder.tick);
    this.editedOnArrival = arrival;
    this.showsUnrecordedEdit = !this.matches(arrival) && !this.matches(this.world);
    if (this.showsUnrecordedEdit) this.world.revise(this.edited.project, this.edited.variant);
  }

  /** Before the first tick it starts afresh, with what was set by hand. */
  private takeEdits(): void {
    const { tick, script, setup } = this.recorder;
    if (tick > 0) return this.recorder.change({ change: 'revise', ...this.edited });
    const changes = withoutRevisions(script)
      .flatMap((cue) => cue.changes ?? [])
      .filter((change) => !this.isOverruled(change));
    const recorder = new Recorder({ scene: setup.scene, seed: this.pickedSeed, ...this.edited });
    for (const change of changes) recorder.append(change);
    this.begin(recorder);
  }

  /** An edit of someone's starting place or health takes over from what was set by hand. */
  private isOverruled({ change, who }: Intervention): boolean {
    if (change !== 'place' && change !== 'setHealth') return false;
    const [then, now] = [this.world, this.edited].map(({ project }) => {
      const { player, npcs } = own(project.scenes, this.world.sceneName) ?? {};
      const body = who === PLAYER_ID ? player : npcs?.find(({ id }) => id === who);
      return String(change === 'place' ? body?.position : [body?.health, body?.maxHealth]);
    });
    return then !== now;
  }

  private matches(other: EditedProject): boolean {
    return runAlike(other, this.edited, this.world.sceneName);
  }
}
