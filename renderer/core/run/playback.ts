/** Runs the shown scene, and publishes it. */
import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import type { Intervention } from '../../../runtime/design-time/recording/script.js';
import type { Player } from '../../../runtime/design-time/sandbox/bodies/player.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import type { Vector2 } from '../../../runtime/senses/vector.js';
import { notify } from '../../ui/notices.js';
import type { ProjectDocument } from '../document/document.js';
import type { View } from '../document/view.js';
import { humanize } from '../edits/names.js';
import { Breakpoints } from './breakpoints.js';
import { EarlierRuns, isInputsOnly } from './earlier-runs.js';
import {
  NO_FLAGS,
  NOTHING_LIVE,
  type LiveState,
  type RunFlags,
  type ThrottledRun,
} from './live.js';
import { flagsOf, liveStateOf } from './live-state.js';
import { Run, type EditedProject } from './run.js';
import { Steering } from './steering.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** After a stall, the scene loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

const THROTTLE_MS = 150;

export interface PlaybackState {
  isPlaying: boolean;
  speed: number;
}

export class Playback {
  readonly store = createStore<PlaybackState>(() => ({ isPlaying: false, speed: 1 }));
  readonly live = createStore<LiveState>(() => NOTHING_LIVE);
  readonly flags = createStore<RunFlags>(() => NO_FLAGS);
  readonly throttled = createStore<ThrottledRun>(() => ({ run: undefined, npc: undefined }));
  readonly steering = new Steering();
  readonly breakpoints: Breakpoints;
  private shown: Run | undefined;
  private readonly earlier = new EarlierRuns();
  private frame: number | undefined;
  private lastThrottled = -Infinity;

  constructor(
    private readonly document: ProjectDocument,
    private readonly view: View,
  ) {
    this.breakpoints = new Breakpoints(document);
    this.restartAfresh();
  }

  get state(): PlaybackState {
    return this.store.getState();
  }

  get run(): Run | undefined {
    return this.shown;
  }

  get watchedNpc(): Npc | undefined {
    const npcs = this.run?.world.npcs ?? [];
    return npcs.find(({ id }) => id === this.view.state.watchedNpc) ?? npcs[0];
  }

  get edition(): EditedProject {
    return { project: this.document.project, variant: this.view.variant };
  }

  get isInGame(): boolean {
    return this.run?.isInGame === true;
  }

  /** Until the scene has run, moving someone changes where they start. */
  get isAtStart(): boolean {
    return this.run?.recorder.lastTick === 0 && !this.state.isPlaying;
  }

  publish(): void {
    const { run, watchedNpc: npc } = this;
    this.live.setState(run ? liveStateOf(run, npc) : { ...NOTHING_LIVE });
    const flags = run ? flagsOf(run, this.document.project) : NO_FLAGS;
    if (!shallow(flags, this.flags.getState())) this.flags.setState(flags);
    if (this.state.isPlaying && performance.now() - this.lastThrottled < THROTTLE_MS) return;
    this.lastThrottled = performance.now();
    this.throttled.setState({ run, npc });
  }

  /** Without a point, it lands at the pointer or ahead of the player. */
  throwNoise(point?: Vector2): void {
    const player = this.thrower();
    if (!player) return;
    this.steering.throwFrom(player, point);
    if (!this.state.isPlaying) notify('The noise lands on the next tick.');
  }

  pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    if (this.run) this.run.blend = 1;
    this.store.setState({ isPlaying: false });
    this.publish();
  }

  play(): void {
    if (!this.run || this.state.isPlaying) return;
    this.store.setState({ isPlaying: true });
    this.steering.releaseKeys();
    let last: number | undefined;
    let owed = 0;
    let hasTicked = false;
    const onFrame = (now: number): void => {
      const { run } = this;
      if (!run) return this.pause();
      this.frame = requestAnimationFrame(onFrame);
      owed += Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS) * this.state.speed;
      last = now;
      const { dt } = run.world.stage;
      const due = run.backlog ?? Math.floor(owed / dt);
      const isDue = due > 0;
      owed %= dt;
      for (let count = 0; count < due; count++) if (this.tick(run)) return this.pause();
      hasTicked ||= isDue;
      run.blend = hasTicked ? owed / dt : 1;
      if (isDue) this.publish();
    };
    this.frame = requestAnimationFrame(onFrame);
  }

  /** Pauses, and shows what `move` leaves the run at. */
  move(move: (run: Run) => unknown): void {
    if (this.state.isPlaying) this.pause();
    if (this.run) move(this.run);
    this.publish();
  }

  step(): void {
    this.move((run) => this.tick(run));
  }

  /** With the scene's own seed, and nothing held or forced. */
  restartAfresh(): void {
    const scene = this.view.shownName('scenes');
    this.start(scene === undefined ? undefined : new Recorder({ ...this.edition, scene }));
  }

  /** The same experiment again: the seed stays, and so does what the designer holds or forces. */
  restart(): void {
    const { run } = this;
    if (!run || run.isInGame) return this.restartAfresh();
    const recorder = new Recorder({
      ...this.edition,
      scene: run.world.sceneName,
      seed: run.pickedSeed,
    });
    for (const hold of run.holds) recorder.append(hold);
    this.start(recorder);
  }

  /** Shows a run that was played elsewhere. The project must have its scene. */
  showRun(recorder: Recorder, at: number, npc?: string): void {
    this.pause();
    this.show(undefined);
    this.prepareFor(recorder, npc);
    recorder.seek(at);
    this.start(recorder);
  }

  /** Each press goes one run further back, and round to the first again. */
  showEarlierRun(): void {
    const [last, npc] = [this.earlier.latest(this.document.project), this.watchedNpc?.id];
    if (!last) return;
    this.pause();
    this.earlier.remove(last);
    this.show(undefined, true);
    if (isInputsOnly(last))
      return this.showRun(Recorder.playing(last.setup, last.script, last.ticks), last.ticks, npc);
    if (!last.isInGame) return this.showRun(last.recorder, last.recorder.lastTick, npc);
    this.showGameTree(last);
    this.publish();
  }

  /** Shows a game's agent in place of the scene, until the designer goes back to a scene. */
  showGame(begin: (earlier: EarlierRuns) => Run): void {
    this.showGameTree(begin(this.earlier));
    this.play();
  }

  /** Changes the running scene by hand. The project stays as it is. */
  intervene(change: Intervention): void {
    this.run?.intervene(change);
    this.publish();
  }

  backToSandbox(): void {
    this.restartAfresh();
    this.pause();
  }

  /** The player, or else a notice that says why nothing is thrown. */
  private thrower(): Player | undefined {
    const player = this.run?.world.player;
    if (player && !player.isDown) return player;
    notify(`Nothing was thrown: ${player ? 'the player is down' : 'this scene has no player'}.`);
    return undefined;
  }

  /** Plays one tick, and says whether a breakpoint stops it there. */
  private tick(run: Run): boolean {
    const input = this.steering.takeInput();
    run.tick(input.throwAt && !this.thrower() ? { ...input, throwAt: undefined } : input);
    const hit = this.breakpoints.findHit(run.world.npcs, this.watchedNpc);
    if (!hit) return false;
    if (hit.npc !== this.watchedNpc?.id) this.view.watch(run.world.sceneName, hit.npc);
    [run.hit, run.step] = [hit, hit.step];
    return true;
  }

  /** The run that it replaces can be had back. */
  private show(next: Run | undefined, isMakingWay = false): void {
    if (this.run) this.earlier.keep(this.run, isMakingWay);
    this.shown = next;
    this.steering.reset();
  }

  private start(recorder: Recorder | undefined): void {
    this.show(recorder && new Run(recorder, this.edition, this.earlier));
    this.publish();
  }

  private showGameTree(game: Run): void {
    this.show(game);
    this.view.show({ trees: this.watchedNpc?.tree });
  }

  /** Puts a run's variant, scene and NPC in view. */
  private prepareFor({ setup: { scene, variant } }: Recorder, npc: string | undefined): void {
    const before = this.view.variant;
    this.view.pickVariant(variant);
    if (variant !== undefined && variant !== before)
      notify(
        this.view.variant === variant
          ? `The variant ${humanize(variant)} is now in use, and edited numbers go to it.`
          : `This run was played as ${humanize(variant)}, which the project no longer has.`,
      );
    this.view.watch(scene, npc);
  }
}
