import { isArray } from 'remeda';
import { clamp } from '../../../runtime/brain/curves/math.js';
import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { momentOfGame } from '../../../runtime/design-time/checks/moment-of-game.js';
import type { Moment } from '../../../runtime/design-time/checks/moment.js';
import { fitsBrain } from '../../../runtime/design-time/recording/mirror.js';
import { Recorder, RECORDER_LIMITS } from '../../../runtime/design-time/recording/recorder.js';
import type { Work } from '../../../runtime/design-time/recording/work.js';
import type { NpcDefinition } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { AgentInfo, GameTick } from '../../../runtime/link/protocol.js';
import type { GameTicks } from '../../../schemas/files/game-recording.js';
import type { Project } from '../../../schemas/format/project.js';
import type { EarlierRuns } from './earlier-runs.js';
import { Run } from './run.js';
import type { GameEntry, GameSource, RunSummary } from './messages.js';

const SCENE = 'game';
/** The most ticks played in one frame, so that the picture keeps moving. */
const MOST_AT_ONCE = 200;
const RECORDS_PER_WEIGHT = 8;
/** The length at which a game built with the first release cuts lists, without saying so. */
const FIRST_RELEASE_RECORDS = 64;
const SAME_TIME = 1e-6;

function weightOf({ keys, events }: GameTick): number {
  const sent = [keys, ...events.flatMap(([kind, value]) => (kind === 'keys' ? [value] : []))];
  const lists = sent.flatMap((values) => Object.values(values)).filter(isArray);
  return 1 + Math.floor(lists.reduce((sum, { length }) => sum + length, 0) / RECORDS_PER_WEIGHT);
}

/** An agent of a running game, recorded as a scene's NPC is. The game alone changes it. */
export class GameRun extends Run {
  /** The game has sent ticks that do not fit its brain. */
  private hasMisfits = false;
  /** That of the latest tick that it received. */
  latestBrain: BrainDefinition;
  /** Ticks received while the editor is paused, up to the timeline's own limit. */
  private waiting: (GameEntry & { weight: number })[] = [];
  private waitingWeight = 0;
  private brain: BrainDefinition;
  private lastTime: number | undefined;
  /** The ticks before which some of the game's are missing. */
  private readonly gaps = new Set<number>();

  /** Those that the timeline holds. */
  private readonly played: GameEntry[] = [];

  constructor(
    private readonly agent: Pick<AgentInfo, 'name' | 'tree'>,
    private readonly variant: string | undefined,
    first: GameEntry,
    earlier?: EarlierRuns,
    private readonly source: GameSource = 'link',
  ) {
    const { name, tree } = agent;
    const tickRate = clamp(Math.round(1 / first.tick.dt), 1, 1000);
    const npc: NpcDefinition = { id: name, tree: tree ?? undefined, variant, position: [0, 0] };
    const project = {
      ...first.brain,
      scenes: { [SCENE]: { tickRate: first.tick.dt > 0 ? tickRate : undefined, npcs: [npc] } },
    };
    super(new Recorder({ project, scene: SCENE }), { project }, earlier);
    this.recorder.isWhole = false;
    this.brain = this.latestBrain = first.brain;
    this.receive(first);
  }

  override get game(): NonNullable<RunSummary['game']> {
    const backlog = this.isInPast ? 1 : Math.min(this.waiting.length, MOST_AT_ONCE);
    return { backlog, hasMisfits: this.hasMisfits, source: this.source };
  }

  /** The timeline's ticks, for a recording. */
  get ticks(): GameTicks {
    const { agent, variant, played, recorder } = this;
    const brains = [...new Set(played.map(({ brain }) => brain))];
    const revisions = new Map(brains.map((brain, index) => [brain, index]));
    return {
      npc: agent.name,
      tree: agent.tree ?? undefined,
      variant,
      shownTick: Math.max(recorder.tick - recorder.firstTick, 1),
      brains,
      gameTicks: played.map(({ tick, brain }) => ({ ...tick, revision: revisions.get(brain)! })),
    };
  }

  /** The shown tick as a check, if the ticks up to it bring a new agent to the same action. */
  moment(): Moment | undefined {
    const { tick, firstTick } = this.recorder;
    const entries = this.played.slice(0, tick - firstTick);
    const [{ log, tree }, brain] = [this.world.npcs[0]!, entries.at(-1)?.brain];
    if (!brain || log.actionName === undefined) return undefined;
    const ticks = entries.map((entry) => entry.tick);
    const found = momentOfGame(brain, { tree, variant: this.variant }, ticks, log.actionName);
    return found && { ...found, variant: this.variant ?? brain.writtenVariant };
  }

  override get caveat(): string | undefined {
    const cut = this.cutLists;
    if (cut.length > 0)
      return `The game sends only the first records of a long list, so the one that it chose may be missing from ${cut.join(' or ')}.`;
    if (this.gaps.has(this.recorder.tick))
      return "Some of the game's ticks just before this one did not arrive, so a change may have happened in those.";
    return this.recorder.tick === 1 && this.source !== 'check'
      ? 'You began to watch with this tick, so what it does may have begun earlier.'
      : undefined;
  }

  override get cutLists(): string[] {
    const { keys = {}, cut } = this.recorder.mirrored ?? {};
    const isFull = (value: unknown): boolean =>
      isArray(value) && value.length === FIRST_RELEASE_RECORDS;
    return cut ?? Object.keys(keys).filter((name) => isFull(keys[name]));
  }

  receive(entry: GameEntry): void {
    const weight = weightOf(entry.tick);
    this.latestBrain = entry.brain;
    this.waiting.push({ ...entry, weight });
    this.waitingWeight += weight;
    const { npcFrames, scriptWeight } = RECORDER_LIMITS;
    while (this.waiting.length > npcFrames || this.waitingWeight > scriptWeight) this.takeWaiting();
  }

  override tick(): void {
    [this.step, this.hit] = [undefined, undefined];
    if (this.isInPast) return this.recorder.advance();
    const entry = this.takeWaiting();
    if (!entry) return;
    const { tick, brain, weight } = entry;
    if (brain !== this.brain)
      this.recorder.append({
        change: 'revise',
        keepsValues: true,
        project: { ...(this.brain = brain), scenes: this.world.project.scenes },
      });
    const fits = fitsBrain(tick, this.world.npcs[0]!);
    this.hasMisfits ||= !fits;
    if (!fits) return;
    this.recorder.append({ change: 'mirror', tick, weight });
    this.recorder.step();
    this.played.push({ tick, brain });
    this.played.splice(0, this.played.length - this.recorder.frames.length);
    // An agent with no tree sends no tick while it only advances its clock, which is no gap.
    if (tick.dt > 0 && tick.time - tick.dt > (this.lastTime ?? Infinity) + SAME_TIME)
      this.gaps.add(this.recorder.tick);
    this.lastTime = tick.time;
  }

  override resume(): void {
    this.seek(this.recorder.lastTick);
  }

  override isBehind(project: Project): boolean {
    return project.trees !== this.brain.trees;
  }

  override follow(): void {}

  override intervene(): void {}

  private takeWaiting(): (GameEntry & { weight: number }) | undefined {
    const entry = this.waiting.shift();
    this.waitingWeight -= entry?.weight ?? 0;
    return entry;
  }
}

/** Plays ticks that were kept, and stops at the one that was shown. */
export function* playGameTicks(
  { npc, tree, variant, shownTick, brains, gameTicks }: GameTicks,
  source: GameSource,
  earlier?: EarlierRuns,
): Work<GameRun> {
  const entries = gameTicks.map((tick) => ({ tick, brain: brains[tick.revision]! }));
  const run = new GameRun({ name: npc, tree: tree ?? null }, variant, entries[0]!, earlier, source);
  for (const [index, entry] of entries.entries()) {
    if (index > 0) run.receive(entry);
    run.tick();
    if (run.game.hasMisfits) throw new Error(`Its tick ${index + 1} does not fit its brain.`);
    yield index / entries.length;
  }
  run.seek(shownTick);
  return run;
}
