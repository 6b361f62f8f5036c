/** The runs of one editor. It lives in a worker, and the page asks it for one action at a time. */
import { freeze } from 'immer';
import { own } from '../../../runtime/brain/format/own.js';
import type { Moment } from '../../../runtime/design-time/checks/moment.js';
import { watchBreakpoints } from '../../../runtime/design-time/recording/breakpoints.js';
import { lookAlike } from '../../../runtime/design-time/recording/compare.js';
import {
  Digester,
  digestOf,
  divergenceOf,
  type Divergence,
  type RunDigest,
} from '../../../runtime/design-time/recording/digest.js';
import { historyOf } from '../../../runtime/design-time/recording/npc-history.js';
import {
  playBack,
  Recorder,
  projectVersionsOf,
  type RunInputs,
} from '../../../runtime/design-time/recording/recorder.js';
import {
  withoutRevisions,
  type Cue,
  type Intervention,
} from '../../../runtime/design-time/recording/script.js';
import type { Work } from '../../../runtime/design-time/recording/work.js';
import type { PlayerInput } from '../../../runtime/design-time/sandbox/bodies/controls.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import type { AgentInfo } from '../../../runtime/link/protocol.js';
import { writeGameRecording, type GameTicks } from '../../../schemas/files/game-recording.js';
import { writeRecording } from '../../../schemas/files/recording.js';
import type { Rename } from '../../../schemas/names/rename.js';
import { withDelta } from './delta.js';
import { EarlierRuns, isInputsOnly } from './earlier-runs.js';
import { GameRun, playGameTicks } from './game-run.js';
import type {
  ContextChanges,
  Context,
  GameEntry,
  GameSource,
  SentEntry,
  Update,
} from './messages.js';
import { renamedInputs } from './renamed-inputs.js';
import { Run, type EditedProject } from './run.js';
import { UpdateWriter } from './updates.js';

/** Where to open a run that is played back. */
export interface OpenOptions {
  tick: number;
  npc?: string;
  /** Made in the project since the run was played. */
  renames?: Rename[];
  /** How it went when it was saved. */
  digest?: RunDigest;
}

/** What the page must put in view for a run that the session has shown. */
export interface OpenedRun {
  variant: string | undefined;
  divergence?: Divergence;
}

export class Session {
  private run: Run | undefined;
  private game: GameRun | undefined;
  private readonly earlier = new EarlierRuns();
  private readonly updates = new UpdateWriter();
  private findHit: ReturnType<typeof watchBreakpoints>;

  constructor(private context: Context) {
    freeze(context.project, true);
    this.findHit = watchBreakpoints(context.breakpoints.breakpoints);
    this.restartAfresh();
  }

  private get edited(): EditedProject {
    return { project: this.context.project, variant: this.context.variant };
  }

  private get watched(): Npc | undefined {
    const npcs = this.run?.world.agents ?? [];
    return npcs.find(({ id }) => id === this.context.npc) ?? npcs[0];
  }

  update(withDetails: boolean): Update | undefined {
    return (
      this.run && this.updates.write(this.run, this.watched, this.context.project, withDetails)
    );
  }

  /** Takes on what changed in the editor. After a rename, the run is played again under the new name. */
  *follow({ renames, project: delta, ...shown }: ContextChanges): Work<void> {
    const before = this.context;
    const project = freeze(withDelta(before.project, delta), true);
    const now = (this.context = { ...before, ...shown, project });
    if (shown.breakpoints) this.findHit = watchBreakpoints(shown.breakpoints.breakpoints);
    this.earlier.rename(renames);
    if (renames.length > 0) yield* this.rename(renames);

    const { run } = this;
    if (run && renames.length === 0 && now.npc !== before.npc) run.step = undefined;
    if (run?.isInGame) return;
    const scene = run?.world.sceneName ?? '';
    const isLeft = ('scene' in shown && shown.scene !== scene) || !own(project.scenes, scene);
    if (!run || isLeft) this.restartAfresh();
    else if (delta || now.variant !== before.variant) run.follow(this.edited);
  }

  /** Plays a tick for each input. Returns whether a breakpoint stopped it. */
  tick(inputs: PlayerInput[]): boolean {
    const { run } = this;
    if (!run) return false;
    return inputs.some((input) => {
      run.tick(input);
      const { watched } = this;
      const others = this.context.breakpoints.isForWatchedOnly
        ? []
        : run.world.agents.filter((npc) => npc !== watched);
      const hit = watched && this.findHit([watched, ...others]);
      if (hit)
        [run.hit, run.step, this.context] = [hit, hit.step, { ...this.context, npc: hit.npc }];
      return hit;
    });
  }

  /** Plays the game's ticks that are ready. */
  tickGame(): boolean {
    return this.tick(Array.from({ length: this.run?.game?.backlog ?? 0 }, () => ({})));
  }

  intervene(change: Intervention): void {
    this.run?.intervene(change);
  }

  /** Within the ticks that the timeline shows. */
  seek(tick: number): void {
    this.run?.seek(Math.max(tick, this.run.recorder.firstTick));
  }

  seekBy(ticks: number): void {
    const { tick = 0, firstTick = 0 } = this.run?.recorder ?? {};
    this.run?.seek(tick < firstTick ? tick + ticks : Math.max(tick + ticks, firstTick));
  }

  /** To a tick on which the watched NPC begins something else. Returns whether there is one. */
  seekChange(direction: 1 | -1): boolean {
    const { frames = [], tick = 0 } = this.run?.recorder ?? {};
    const starts = historyOf(frames, this.watched?.id ?? '').stretches.map(({ from }) => from);
    const found =
      direction > 0
        ? starts.find((start) => start > tick)
        : starts.findLast((start) => start < tick);
    if (found !== undefined) this.seek(found);
    return found !== undefined;
  }

  /** Without a place, it shows the whole tick again. */
  showStep(place: number | undefined): void {
    const isThere = this.watched?.log.steps[place ?? -1] !== undefined;
    if (this.run) [this.run.step, this.run.hit] = [isThere ? place : undefined, undefined];
  }

  /** From a whole tick, it begins that tick again. Past its last step, it goes on to the next tick. */
  nextNode(input: PlayerInput): void {
    const place = (this.run?.step ?? -1) + 1;
    const isOver = place >= (this.watched?.log.steps.length ?? 0);
    if (isOver) this.tick([input]);
    this.showStep(isOver ? 0 : place);
  }

  previousNode(): void {
    const place = this.run?.step;
    if (place === 0) this.seekBy(-1);
    this.showStep((place || (this.watched?.log.steps.length ?? 0)) - 1);
  }

  resume(): void {
    this.run?.resume();
  }

  hideGhost(): void {
    if (this.run) this.run.ghost = undefined;
  }

  /** With the scene's own seed, and nothing held or forced. */
  restartAfresh(): void {
    const { scene } = this.context;
    this.start(scene === undefined ? undefined : new Recorder({ ...this.edited, scene }));
  }

  /** The same experiment again: the seed stays, and so does what the designer holds or forces. */
  restart(): void {
    const { run } = this;
    if (!run || run.isInGame) return this.restartAfresh();
    const recorder = new Recorder({
      ...this.edited,
      scene: run.world.sceneName,
      seed: run.pickedSeed,
    });
    for (const hold of run.holds) recorder.append(hold);
    this.start(recorder);
  }

  /** Plays the run again with the edits, and watches whoever first differs. */
  *replay(): Work<void> {
    const { run } = this;
    if (!run?.recorder.isWhole) return;
    yield* run.replay();
    this.context = {
      ...this.context,
      npc: run.ghost!.differences[0]?.after.npc?.id ?? this.context.npc,
    };
  }

  /** Shows a run that was played elsewhere. The project must have its scene. */
  *open(given: RunInputs, { tick, npc, renames = [], digest }: OpenOptions): Work<OpenedRun> {
    freeze(given, true);
    const inputs = renamedInputs(given, renames);
    const digester = new Digester();
    // A digest holds names, so it is compared under those that it was made with.
    const isCompared = digest !== undefined && renames.length === 0;
    const recorder = yield* playBack(
      inputs,
      isCompared ? (world) => digester.note(world) : undefined,
    );
    const played = digest && (isCompared ? digester.digest : yield* digestOf(given));
    const divergence = played && divergenceOf(digest, played, given.ticks);
    return { ...this.showRecorder(recorder, tick, npc), divergence };
  }

  /** Each call goes one run further back, and round to the first again. */
  *openEarlier(): Work<OpenedRun | undefined> {
    const [last, npc] = [this.earlier.latest(this.context.project), this.watched?.id];
    if (!last) return undefined;
    const next = isInputsOnly(last) ? yield* playBack(renamedInputs(last, last.renames)) : last;
    this.earlier.remove(last);
    this.show(undefined, true);
    if (next instanceof GameRun) {
      this.show(next);
      return undefined;
    }
    const recorder = next instanceof Run ? next.recorder : next;
    return this.showRecorder(recorder, recorder.lastTick, npc);
  }

  /** Shows a game's agent in place of the scene. Returns its run's id. */
  watchGame(agent: AgentInfo, variant: string | undefined, first: GameEntry): number {
    this.show((this.game = new GameRun(agent, variant, first, this.earlier)));
    return this.updates.idOf(this.game);
  }

  receive(entries: SentEntry[]): void {
    for (const { tick, brain } of entries)
      this.game?.receive({ tick, brain: brain ?? this.game.latestBrain });
  }

  /** Shows ticks that were kept. Returns their run's id. */
  *openGame(ticks: GameTicks, source: GameSource): Work<number> {
    const run = yield* playGameTicks(freeze(ticks, true), source, this.earlier);
    this.show(run);
    return this.updates.idOf(run);
  }

  /** The shown tick of a game's run, as a check. */
  moment(): Moment | undefined {
    return this.run instanceof GameRun ? this.run.moment() : undefined;
  }

  /** What the designer did in the scene, as far as a tick. */
  script(lastTick?: number): Cue<Intervention>[] {
    const recorder = this.run?.recorder;
    return recorder?.isWhole ? withoutRevisions(recorder.script, lastTick) : [];
  }

  /** `left` counts the ticks of a game that the file has no room for. */
  *recording(): Work<{ text: string; left: number }> {
    const run = this.run!;
    if (run instanceof GameRun) return writeGameRecording(run.ticks, this.context.project);
    const inputs = run.recorder.inputs()!;
    return { text: writeRecording(inputs, yield* digestOf(inputs)), left: 0 };
  }

  private *rename(renames: Rename[]): Work<void> {
    const { run } = this;
    if (!run?.recorder.isWhole) return;
    const { setup, script, tick, lastTick } = run.recorder;
    const old = { setup, script, ticks: lastTick };
    const inputs = renamedInputs(old, renames);
    const versions = projectVersionsOf(inputs);
    const isUntouched =
      inputs.setup.scene === setup.scene &&
      projectVersionsOf(old).every((version, index) =>
        lookAlike(version, versions[index]!, setup.scene),
      );
    if (isUntouched) return;
    this.run = undefined;
    try {
      const recorder = yield* playBack(inputs);
      for (const change of inputs.script.find((cue) => cue.tick === lastTick + 1)?.changes ?? [])
        recorder.append(change);
      if (tick < lastTick) recorder.seek(tick);
      this.start(recorder);
      if (tick === lastTick) this.resume();
      this.showStep(run.step);
      if (run.hit) this.run!.hit = this.findHit([this.watched!]);
    } finally {
      // If it was cancelled, the run is kept for Run before.
      if (!this.run) {
        this.earlier.keepInputs(inputs);
        this.restartAfresh();
      }
    }
  }

  private showRecorder(recorder: Recorder, tick: number, npc: string | undefined): OpenedRun {
    const { scene, variant } = recorder.setup;
    const isKnown = own(this.context.project.variants, variant ?? '') !== undefined;
    this.context = { ...this.context, scene, npc, variant: isKnown ? variant : undefined };
    recorder.seek(tick);
    this.start(recorder);
    return { variant };
  }

  /** Keeps the run that it replaces, for Run before. */
  private show(next: Run | undefined, isMakingWay = false): void {
    if (this.run) this.earlier.keep(this.run, isMakingWay);
    this.run = next;
  }

  private start(recorder: Recorder | undefined): void {
    this.show(recorder && new Run(recorder, this.edited, this.earlier));
  }
}
