/** Drives the shown run, which a worker plays, and publishes a plain view of it. */
import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Divergence } from '../../../runtime/design-time/recording/digest.js';
import type { RunInputs } from '../../../runtime/design-time/recording/recorder.js';
import type { Intervention } from '../../../runtime/design-time/recording/script.js';
import type { BodyView } from '../../../runtime/design-time/recording/world-view.js';
import type { PlayerInput } from '../../../runtime/design-time/sandbox/bodies/controls.js';
import type { AgentInfo } from '../../../runtime/link/protocol.js';
import type { Vector2 } from '../../../runtime/senses/vector.js';
import type { GameTicks } from '../../../schemas/files/game-recording.js';
import type { Project } from '../../../schemas/format/project.js';
import { notify } from '../../ui/notices.js';
import { awaitsProblems, throttledProject, type ProjectDocument } from '../document/document.js';
import type { View } from '../document/view.js';
import { humanize } from '../edits/names.js';
import {
  NO_FLAGS,
  type Context,
  type GameEntry,
  type GameSource,
  type RunFlags,
  type Update,
} from '../session/messages.js';
import type { ActionArguments, ActionName, ActionResult, Request } from '../session/service.js';
import { Session, type OpenOptions, type OpenedRun } from '../session/session.js';
import { Breakpoints } from './breakpoints.js';
import { startClock } from './clock.js';
import { GameControls } from './game-controls.js';
import { GameFeed } from './game-feed.js';
import { liveStateOf, NOTHING_LIVE, withIntervention, type LiveState } from './live.js';
import { NO_RUN, UpdateReader, type RunView, type ThrottledRun } from './run-view.js';
import { SessionLink } from './session-link.js';
import type { SessionWorker } from './session-worker.js';
import { Steering } from './steering.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
const THROTTLE_MS = 150;
/** A long trace takes a while to cross from the worker, so it is asked for less often. */
const MS_FOR_A_STEP = 0.1;

/** These turn to the NPC that hit a breakpoint, or that first differs. */
const WATCH_CHANGERS: ActionName[] = ['tick', 'nextNode', 'replay'];

export interface PlaybackState {
  isPlaying: boolean;
  speed: number;
}

export class Playback {
  readonly store = createStore<PlaybackState>(() => ({ isPlaying: false, speed: 1 }));
  readonly live = createStore<LiveState>(() => NOTHING_LIVE);
  readonly flags = createStore<RunFlags>(() => NO_FLAGS);
  readonly throttled = createStore<ThrottledRun>(() => NO_RUN);
  readonly steering = new Steering();
  readonly gameFeed = new GameFeed((entries) => this.ask('receive', entries));
  readonly gameControls = new GameControls(() => this.publishLive());
  readonly breakpoints: Breakpoints;
  readonly session: SessionLink;
  private shown: RunView | undefined;
  private readonly reader = new UpdateReader();
  /** During a drag it lags the document, as a run should not be revised for every step. */
  private followed: Project;
  private stopClock: (() => void) | undefined;
  private lastThrottled = -Infinity;
  private detailsTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly document: ProjectDocument,
    private readonly view: View,
    worker: SessionWorker,
  ) {
    this.breakpoints = new Breakpoints(document);
    this.followed = document.project;
    this.session = new SessionLink(worker, this.context, {
      wants: (action) => this.wants(action),
      onUpdate: (update, { project, npc }, action) => {
        this.publish(update, project);
        if (action && WATCH_CHANGERS.includes(action.name)) this.watchAsSession(npc);
      },
    });
    // The scene before its first tick is worked out here, so that a project opens with its panels filled.
    this.publish(new Session(this.context).update(true), this.followed);
    this.followEditor();
  }

  get state(): PlaybackState {
    return this.store.getState();
  }

  get run(): RunView | undefined {
    return this.shown;
  }

  /** The NPC that the tree and the chart show. */
  get watchedId(): string | undefined {
    return this.run?.watched?.id;
  }

  get isInGame(): boolean {
    return this.run?.flags.isInGame === true;
  }

  /** Until the scene has run, moving someone changes where they start. */
  get isAtStart(): boolean {
    return this.run?.lastTick === 0 && !this.state.isPlaying;
  }

  private get context(): Context {
    return {
      project: this.followed,
      variant: this.view.variant,
      scene: this.view.shownName('scenes'),
      npc: this.view.state.watchedNpc,
      breakpoints: this.breakpoints.store.getState(),
    };
  }

  /** Has the session do something. Returns nothing if the designer cancels it. */
  ask<Name extends ActionName>(
    name: Name,
    ...args: ActionArguments<Name>
  ): Promise<ActionResult<Name> | undefined> {
    return this.session.request(this.context, { name, args });
  }

  /** As `ask`, with the run paused. */
  move<Name extends ActionName>(
    name: Name,
    ...args: ActionArguments<Name>
  ): Promise<ActionResult<Name> | undefined> {
    this.pause();
    return this.ask(name, ...args);
  }

  /** Without a point, it lands at the pointer or ahead of the player. */
  throwNoise(point?: Vector2): void {
    const player = this.thrower();
    if (!player) return;
    this.steering.throwFrom(player, point);
    if (!this.state.isPlaying) notify('The noise lands on the next tick.');
  }

  /** What the designer does with the player in the next tick. */
  takeInput(): PlayerInput {
    const input = this.steering.takeInput();
    return input.throwAt && !this.thrower() ? { ...input, throwAt: undefined } : input;
  }

  pause(): void {
    if (!this.state.isPlaying) return;
    this.stopClock?.();
    if (this.run) this.run.blend = 1;
    this.store.setState({ isPlaying: false });
    this.refresh();
  }

  play(): void {
    if (!this.run || this.state.isPlaying) return;
    this.store.setState({ isPlaying: true });
    this.steering.releaseKeys();
    this.stopClock = startClock({
      run: () => this.run,
      speed: () => this.state.speed,
      hasGameTicks: () => this.gameFeed.takeHasSent(),
      play: async (count) => {
        const inputs = Array.from({ length: count }, () => this.takeInput());
        const isHit = await (this.isInGame ? this.ask('tickGame') : this.ask('tick', inputs));
        if (isHit || !this.run) this.pause();
      },
    });
  }

  step(): void {
    void this.move('tick', [this.takeInput()]);
  }

  /** With the scene's own seed, and nothing held or forced. */
  restartAfresh(): void {
    this.steering.reset();
    void this.ask('restartAfresh');
  }

  restart(): void {
    this.steering.reset();
    void this.ask('restart');
  }

  /**
   * Plays back a run from elsewhere. The project must have its scene. Returns nothing if it is
   * cancelled.
   */
  async showRun(
    inputs: RunInputs,
    opening: OpenOptions,
  ): Promise<{ divergence?: Divergence } | undefined> {
    this.pause();
    const shown = await this.ask('open', inputs, opening);
    if (shown) this.putInView(shown);
    return shown;
  }

  async showEarlierRun(): Promise<void> {
    this.pause();
    const shown = await this.ask('openEarlier');
    if (shown) this.putInView(shown);
    else if (this.isInGame) this.view.show({ trees: this.run!.watched?.tree });
  }

  /**
   * Shows a game's agent in place of the scene, until the designer goes back to one. Returns the
   * run's id.
   */
  async showGame(
    agent: AgentInfo,
    variant: string | undefined,
    first: GameEntry,
  ): Promise<number | undefined> {
    this.gameFeed.restart(first);
    const id = await this.ask('watchGame', agent, variant, first);
    if (id === undefined) return undefined;
    this.view.show({ trees: this.run?.watched?.tree });
    this.play();
    return id;
  }

  /** Shows a game's ticks that were kept, in place of the scene. Says whether it went through. */
  async showGameTicks(ticks: GameTicks, source: GameSource): Promise<boolean> {
    if ((await this.move('openGame', ticks, source)) === undefined) return false;
    this.view.show({ trees: this.run?.watched?.tree });
    this.view.pickVariant(ticks.variant ?? ticks.brains.at(-1)?.writtenVariant);
    return true;
  }

  /** Changes the running scene or game by hand. The project stays as it is. */
  intervene(change: Intervention): void {
    if (this.isInGame) return this.interveneInGame(change);
    void this.ask('intervene', change);
    this.live.setState(withIntervention(this.live.getState(), change));
  }

  backToSandbox(): void {
    this.pause();
    this.restartAfresh();
  }

  close(): void {
    this.pause();
    clearTimeout(this.detailsTimer);
    this.session.close();
  }

  /** The change goes to the game as it is now, so the view follows it there. */
  private interveneInGame(change: Intervention): void {
    const run = this.run!;
    if (!this.gameControls.send(run, change))
      return notify('That cannot be changed in this run of the game.');
    if (run.flags.isInPast) void this.ask('resume');
    this.play();
  }

  private refresh(): void {
    void this.session.request(this.context);
  }

  private followEditor(): void {
    const { document, view } = this;
    document.onRename((rename) => this.session.noteRename(rename));
    document.store.subscribe((state, before) => {
      const { present } = state.history;
      const isEdited =
        throttledProject(state) !== throttledProject(before) ||
        present.scenes !== before.history.present.scenes;
      if (isEdited) this.followed = present;
      // Two workers that compile a large project at once would leave no processor to the page.
      const waitsForCheck =
        !this.state.isPlaying &&
        present.trees !== before.history.present.trees &&
        awaitsProblems(state);
      if ((isEdited && !waitsForCheck) || state.checked !== before.checked) this.refresh();
    });
    view.store.subscribe(({ shown, watchedNpc, renameCount }, before) => {
      if (renameCount !== before.renameCount) return;
      const isOtherScene =
        shown.scenes !== before.shown.scenes && view.shownName('scenes') !== this.run?.sceneName;
      if (isOtherScene && !this.isInGame) {
        this.pause();
        this.steering.reset();
      }
      if (
        isOtherScene ||
        shown.variants !== before.shown.variants ||
        watchedNpc !== before.watchedNpc
      )
        this.refresh();
    });
    view.onSelect(({ selection }) => {
      const isScene =
        'scene' in selection || (selection.kind === 'named' && selection.section === 'scenes');
      if (isScene && this.isInGame) this.backToSandbox();
    });
  }

  private wants(action: ActionName | undefined): Request['wants'] {
    if (action === 'receive') return 'nothing';
    const isPlayed = this.state.isPlaying && (action === 'tick' || action === 'tickGame');
    const steps = this.throttled.getState().npc?.steps.length ?? 0;
    const gap = Math.max(THROTTLE_MS, steps * MS_FOR_A_STEP);
    return isPlayed && performance.now() - this.lastThrottled < gap ? 'summary' : 'details';
  }

  private publish(update: Update | undefined, edited: Project): void {
    const { run, throttled } = update
      ? this.reader.read(update, edited)
      : { run: undefined, throttled: NO_RUN };
    this.shown = run;
    this.publishLive();
    const flags = run?.flags ?? NO_FLAGS;
    if (!shallow(flags, this.flags.getState())) this.flags.setState(flags);
    clearTimeout(this.detailsTimer);
    // A game may send no further tick, as when its NPC is held.
    if (!throttled && run?.game) this.detailsTimer = setTimeout(() => this.refresh(), THROTTLE_MS);
    if (!throttled) return;
    this.lastThrottled = performance.now();
    this.throttled.setState(throttled);
  }

  private publishLive(): void {
    const { run } = this;
    if (!run) return this.live.setState({ ...NOTHING_LIVE });
    const unanswered = this.session.pending('intervene').map(([change]) => change);
    const live = unanswered.reduce(withIntervention, liveStateOf(run));
    this.live.setState(this.gameControls.shownIn(run, live));
  }

  /** The player, or else a notice that says why nothing is thrown. */
  private thrower(): BodyView | undefined {
    const player = this.run?.player;
    // By the health that is shown, which a slider sets before the session has answered.
    if (player && (this.live.getState().player ?? player).health > 0) return player;
    notify(`Nothing was thrown: ${player ? 'the player is down' : 'this scene has no player'}.`);
    return undefined;
  }

  private watchAsSession(asked: string | undefined): void {
    const { run, watchedId } = this;
    const expected = run?.npcs.find(({ id }) => id === asked) ?? run?.npcs[0];
    if (run && watchedId !== expected?.id) this.view.watch(run.sceneName, watchedId);
  }

  private putInView({ variant }: OpenedRun): void {
    const before = this.view.variant;
    this.steering.reset();
    this.view.pickVariant(variant);
    if (variant !== undefined && variant !== before)
      notify(
        this.view.variant === variant
          ? `The variant ${humanize(variant)} is now in use, and edited numbers go to it.`
          : `This run was played as ${humanize(variant)}, which the project no longer has.`,
      );
    this.view.watch(this.run!.sceneName, this.watchedId);
  }
}
