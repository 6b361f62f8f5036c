import type { GameTick } from '../../link/protocol.js';
import type { PlayerInput } from '../sandbox/bodies/controls.js';
import type { PlayableProject } from '../sandbox/format/scene.js';
import { World } from '../sandbox/world.js';
import type { ProjectVersion } from './compare.js';
import { coverageOf, type Coverage } from './coverage.js';
import { frameOf, type Frame } from './frame.js';
import { Keyframes } from './keyframes.js';
import {
  applyChange,
  targetOf,
  ticksOf,
  tidyInput,
  type ScriptChange,
  type Cue,
} from './script.js';
import type { Work } from './work.js';
import { WorldSnapshot } from './world-snapshot.js';

export interface RunSetup {
  project: PlayableProject;
  scene: string;
  seed?: number;
  variant?: string;
}

/** All that is needed to play a run again. */
export interface RunInputs {
  setup: RunSetup;
  script: Cue[];
  ticks: number;
}

export const RECORDER_LIMITS = {
  /** The world is saved this often, and the ticks between are played again. */
  keyframeTicks: 60,
  /** Frames times the NPCs in each. Past it, the oldest leave the timeline. */
  npcFrames: 36_000,
  /**
   * Past either limit, the start of the script is dropped, and the run can no longer be saved or
   * replayed.
   */
  ticks: 216_000,
  scriptWeight: 100_000,
};
const REVISION_WEIGHT = 100;

function weightOf({ changes = [] }: Cue): number {
  const of = (change: ScriptChange): number =>
    change.change === 'revise' ? REVISION_WEIGHT : change.change === 'mirror' ? change.weight : 1;
  return changes.reduce((sum, change) => sum + of(change), 1);
}

interface Saved {
  tick: number;
  snapshot: WorldSnapshot;
}

/** Plays a world and keeps its past, so that any tick can be shown again or gone on from. */
export class Recorder {
  readonly world: World;
  /** From the tick after `firstTick`. Dropping any makes a new list, which `historyOf` counts on. */
  frames: Frame[] = [];
  firstTick = 0;
  /** Of the ticks up to `firstTick`. */
  droppedCoverage: Coverage | undefined;
  /** The script reaches back to the start. */
  isWhole = true;
  private readonly cues = new Map<number, Cue>();
  private keyframes: Keyframes;
  private readonly start: WorldSnapshot;
  /** The latest that was sought among the ticks before `firstTick`. */
  private lastDropped: Saved | undefined;
  private beforeChanges: Saved | undefined;
  private input: PlayerInput = {};

  constructor(
    readonly setup: RunSetup,
    private readonly limits = RECORDER_LIMITS,
  ) {
    const { project, scene, seed, variant } = setup;
    this.world = new World(project, scene, { seed, variant, explains: true });
    this.keyframes = new Keyframes(this.world, limits.keyframeTicks);
    this.start = new WorldSnapshot(this.world);
  }

  get tick(): number {
    return this.world.stage.tick;
  }

  get lastTick(): number {
    return this.firstTick + this.frames.length;
  }

  get script(): Cue[] {
    return [...this.cues.values()];
  }

  /** The game's own tick, if the shown one mirrors one. */
  get mirrored(): GameTick | undefined {
    return this.cues.get(this.tick)?.changes?.find((each) => each.change === 'mirror')?.tick;
  }

  /** Nothing if no tick was played, or the beginning was let go. */
  inputs(): RunInputs | undefined {
    const script = this.script.map((cue) => ({ ...cue, changes: cue.changes?.slice() }));
    return this.isWhole && this.lastTick > 0
      ? { setup: this.setup, script, ticks: this.lastTick }
      : undefined;
  }

  frameAt(tick: number): Frame | undefined {
    return this.frames[tick - this.firstTick - 1];
  }

  /** Plays a new tick. What was recorded after this one is dropped. */
  step(given: PlayerInput = {}): void {
    this.cutOff();
    const input = tidyInput(given);
    if (JSON.stringify(input) !== JSON.stringify(this.input)) this.nextCue().input = input;
    this.world.step((this.input = input));
    this.keepTick();
  }

  /** Plays the next recorded tick again. */
  advance(): void {
    this.playAgain();
    this.makeChanges();
  }

  /**
   * Also undoes changes to the world that were not recorded. A tick whose frame was dropped is
   * played from the start, if the script still reaches back there.
   */
  seek(wanted: number): void {
    const tick = Math.min(Math.max(wanted, this.isWhole ? 0 : this.firstTick), this.lastTick);
    const isDropped = tick < this.firstTick;
    if (this.beforeChanges?.tick === tick) this.beforeChanges.snapshot.restore();
    else if (!isDropped) this.keyframes.restoreBefore(tick);
    else if (this.lastDropped && this.lastDropped.tick <= tick) this.lastDropped.snapshot.restore();
    else this.start.restore();
    this.playTo(tick, () => {
      // The next seek is likely to be near, as when the timeline is dragged.
      if (!isDropped) this.keyframes.saveIfDue();
      else if (this.tick === tick)
        this.lastDropped = { tick, snapshot: new WorldSnapshot(this.world) };
    });
  }

  /** Changes the world before the next tick. What was recorded after this one is dropped. */
  change(change: ScriptChange): void {
    this.cutOff();
    const changes = this.cues.get(this.tick + 1)?.changes ?? [];
    if (changes.length === 0)
      this.beforeChanges = { tick: this.tick, snapshot: new WorldSnapshot(this.world) };
    const last = changes.at(-1);
    if (last && targetOf(last) === targetOf(change)) {
      changes.pop();
      this.seek(this.tick);
    }
    this.append(change);
  }

  cutOff(): void {
    const { tick } = this;
    if (tick === this.lastTick) return;
    for (const later of this.cues.keys()) if (later > tick + 1) this.cues.delete(later);
    delete this.cues.get(tick + 1)?.input;
    this.beforeChanges = this.lastDropped = undefined;
    if (tick < this.firstTick) return this.recordAgain(tick);
    this.frames = this.frames.slice(0, tick - this.firstTick);
    this.keyframes.dropAfter(tick);
  }

  /** As `change`, at the latest tick and with no way to take it back. */
  append(change: ScriptChange): void {
    (this.nextCue().changes ??= []).push(change);
    applyChange(this.world, change);
  }

  private keepTick(): void {
    this.frames.push(frameOf(this.world, this.frames.at(-1)));
    this.isWhole &&= this.tick <= this.limits.ticks;
    if (!this.keyframes.isDue) return;
    this.keyframes.saveIfDue();
    this.keyframes.thin();
    this.forgetOldest();
  }

  private recordAgain(lastTick: number): void {
    this.start.restore();
    [this.frames, this.firstTick, this.droppedCoverage] = [[], 0, undefined];
    this.keyframes = new Keyframes(this.world, this.limits.keyframeTicks);
    this.playTo(lastTick, () => this.keepTick());
  }

  /** From a state that was just restored. `onTick` comes before the changes that follow a tick. */
  private playTo(tick: number, onTick: () => void): void {
    this.input =
      this.script.filter((cue) => cue.input && cue.tick <= this.tick).at(-1)?.input ?? {};
    this.makeChanges();
    while (this.tick < tick) {
      this.playAgain();
      onTick();
      this.makeChanges();
    }
  }

  private nextCue(): Cue {
    const tick = this.tick + 1;
    if (!this.cues.has(tick)) this.cues.set(tick, { tick });
    return this.cues.get(tick)!;
  }

  private playAgain(): void {
    this.input = this.cues.get(this.tick + 1)?.input ?? this.input;
    this.world.step(this.input);
  }

  private makeChanges(): void {
    for (const change of this.cues.get(this.tick + 1)?.changes ?? [])
      applyChange(this.world, change);
  }

  private forgetOldest(): void {
    const { keyframeTicks, npcFrames, scriptWeight } = this.limits;
    const weight = (): number => this.script.reduce((sum, cue) => sum + weightOf(cue), 0);
    const mostFrames = npcFrames / Math.max(this.world.agents.length, 1);
    this.isWhole &&= weight() <= scriptWeight;
    this.forgetOldCues();
    while (
      this.frames.length > keyframeTicks &&
      (this.frames.length > mostFrames || weight() > scriptWeight)
    ) {
      const next = this.keyframes.dropFirst();
      const count = next - this.firstTick;
      this.droppedCoverage = coverageOf(this.frames.slice(0, count), this.droppedCoverage);
      this.frames = this.frames.slice(count);
      this.firstTick = next;
      this.forgetOldCues();
    }
  }

  private forgetOldCues(): void {
    const old = this.isWhole ? [] : this.script.filter(({ tick }) => tick <= this.firstTick);
    const stillHeld = old.filter(({ input }) => input).at(-1);
    for (const cue of old) if (cue !== stillHeld) this.cues.delete(cue.tick);
  }
}

export function* playBack(
  { setup, script, ticks }: RunInputs,
  onTick?: (world: World) => void,
): Work<Recorder> {
  const recorder = new Recorder(setup);
  for (const { tick, changes, input } of ticksOf(script, ticks)) {
    for (const change of changes) recorder.append(change);
    recorder.step(input);
    onTick?.(recorder.world);
    yield tick / ticks;
  }
  return recorder;
}

/** The project as the run began, and after each edit. */
export function projectVersionsOf({ setup, script }: Omit<RunInputs, 'ticks'>): ProjectVersion[] {
  const changes = script.flatMap(({ changes = [] }) => changes);
  return [setup, ...changes.filter((change) => change.change === 'revise')];
}
