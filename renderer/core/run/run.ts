import { own } from '../../../runtime/brain/format/own.js';
import type { Hit } from '../../../runtime/design-time/recording/breakpoints.js';
import { lookAlike, runAlike } from '../../../runtime/design-time/recording/compare.js';
import type { Frame } from '../../../runtime/design-time/recording/frame.js';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import { replay, type Difference } from '../../../runtime/design-time/recording/replay.js';
import {
  holdsIn,
  tidyInput,
  withoutRevisions,
  type Intervention,
} from '../../../runtime/design-time/recording/script.js';
import type { PlayerInput } from '../../../runtime/design-time/sandbox/bodies/player.js';
import { PLAYER_ID, SCENE_DEFAULTS } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { World } from '../../../runtime/design-time/sandbox/world.js';
import type { Project } from '../../../schemas/format/project.js';
import { EarlierRuns } from './earlier-runs.js';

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
  /** How far the picture is from the tick before to the shown one, from 0 to 1. */
  blend = 1;
  /** The place in the watched NPC's trace, while the tick is shown node by node. */
  step: number | undefined;
  hit: Hit | undefined;
  /** The run that this one replays. */
  ghost: { frames: Frame[]; differences: Difference[] } | undefined;
  /** Some of it was played with another project than the one being edited. */
  isOutdated = false;
  /** The world shows an edit that the recording lacks. */
  private isTentative = false;
  private isUpToDate = false;
  /** As it was when the run came to the shown tick. */
  private editionOnArrival: EditedProject;

  constructor(
    public recorder: Recorder,
    private edition: EditedProject,
    readonly earlier = new EarlierRuns(),
  ) {
    this.editionOnArrival = edition;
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
    const [then, now] = [project, this.edition.project].map(
      ({ scenes }) => own(scenes, scene)?.seed ?? SCENE_DEFAULTS.seed,
    );
    return then === now && seed !== now ? seed : undefined;
  }

  get holds(): Intervention[] {
    return holdsIn(this.recorder.script, this.recorder.tick, this.world);
  }

  /** Whether an NPC's tick was played with a project that has been edited since. */
  isBehind(project: Project): boolean {
    return !this.matches({ project, variant: this.edition.variant });
  }

  seek(tick: number): void {
    this.recorder.seek(tick);
    [this.step, this.hit] = [undefined, undefined];
    this.isTentative = this.isUpToDate = false;
    this.editionOnArrival = this.edition;
  }

  /** In the past it plays the recording, unless the designer steers or has just edited. */
  tick(given: PlayerInput): void {
    [this.step, this.hit] = [undefined, undefined];
    const isSteered =
      this.world.player?.isDown === false && Object.keys(tidyInput(given)).length > 0;
    if (this.isInPast && !this.isTentative && !isSteered) this.recorder.advance();
    else {
      this.resume();
      this.recorder.step(given);
      // The new tick was not compared.
      if (this.ghost?.differences.length === 0) this.ghost = undefined;
    }
    this.editionOnArrival = this.edition;
  }

  follow(edition: EditedProject): void {
    const [before, scene] = [this.edition, this.world.sceneName];
    this.edition = edition;
    if (lookAlike(before, edition, scene)) return;
    this.isUpToDate = false;
    const mayChangeRun = !this.matches(before);
    if (mayChangeRun) this.ghost = undefined;
    if (!this.isInPast) this.resume();
    else if (mayChangeRun) this.showEdits();
    this.checkEditions();
  }

  intervene(change: Intervention): void {
    this.resume();
    this.step = undefined;
    this.recorder.change(change);
  }

  /** Makes the shown tick the latest, with the project as it is now. */
  resume(): void {
    if (this.isTentative) this.seek(this.recorder.tick);
    if (this.isInPast) {
      this.earlier.keepInputs(this);
      this.ghost = undefined;
      this.recorder.cutOff();
      this.isUpToDate = false;
    }
    if (this.isUpToDate) return;
    if (!lookAlike(this.world, this.edition, this.world.sceneName)) this.takeEdits();
    this.isUpToDate = true;
    this.checkEditions();
  }

  /** Plays it again with the project as it is now, and shows the tick of the chief difference. */
  replay(): void {
    const { frames, tick } = this.recorder;
    this.earlier.keepInputs(this);
    const { recorder, differences } = replay(
      this.recorder,
      this.edition.project,
      this.edition.variant,
    );
    this.begin(recorder);
    this.ghost = { frames, differences };
    this.seek(differences[0]?.tick ?? tick);
  }

  private begin(recorder: Recorder): void {
    this.recorder = recorder;
    this.checkEditions();
  }

  private checkEditions(): void {
    const { setup, script } = this.recorder;
    this.isOutdated =
      !this.matches(setup) ||
      script.some(({ changes }) =>
        changes?.some((change) => change.change === 'revise' && !this.matches(change)),
      );
  }

  private showEdits(): void {
    const arrival = this.editionOnArrival;
    this.seek(this.recorder.tick);
    this.editionOnArrival = arrival;
    this.isTentative = !this.matches(arrival) && !this.matches(this.world);
    if (this.isTentative) this.world.revise(this.edition.project, this.edition.variant);
  }

  /** Before the first tick it starts afresh, with what was set by hand. */
  private takeEdits(): void {
    const { tick, script, setup } = this.recorder;
    if (tick > 0) return this.recorder.change({ change: 'revise', ...this.edition });
    const changes = withoutRevisions(script)
      .flatMap((cue) => cue.changes ?? [])
      .filter((change) => !this.isOverruled(change));
    const recorder = new Recorder({ scene: setup.scene, seed: this.pickedSeed, ...this.edition });
    for (const change of changes) recorder.append(change);
    this.begin(recorder);
  }

  /** An edit of someone's starting place or health takes over from what was set by hand. */
  private isOverruled({ change, who }: Intervention): boolean {
    if (change !== 'place' && change !== 'setHealth') return false;
    const [then, now] = [this.world, this.edition].map(({ project }) => {
      const { player, npcs } = own(project.scenes, this.world.sceneName) ?? {};
      const body = who === PLAYER_ID ? player : npcs?.find(({ id }) => id === who);
      return String(change === 'place' ? body?.position : [body?.health, body?.maxHealth]);
    });
    return then !== now;
  }

  private matches(other: EditedProject): boolean {
    return runAlike(other, this.edition, this.world.sceneName);
  }
}
