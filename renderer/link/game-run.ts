import type { BrainDefinition } from '../../runtime/brain/definition.js';
import { clamp } from '../../runtime/brain/math.js';
import type { AgentInfo, GameTick } from '../../runtime/link/protocol.js';
import { fitsBrain } from '../../runtime/recording/mirror.js';
import { Recorder } from '../../runtime/recording/recorder.js';
import type { NpcDefinition } from '../../runtime/sandbox/scene.js';
import type { Project } from '../../schemas/format/project.js';
import { Run } from '../sandbox/run.js';
import { notify } from '../ui/notices.js';

const SCENE = 'game';
/** Ticks that wait while the editor is paused. Older ones are dropped. */
const MOST_WAITING = 1200;

export interface GameEntry {
  tick: GameTick;
  /** The brain that it ran. */
  brain: BrainDefinition;
}

/** An agent of a running game, recorded as a scene's NPC is. The game alone changes it. */
export class GameRun extends Run {
  /** The game has sent ticks that do not fit its brain. */
  hasMisfits = false;
  private waiting: GameEntry[] = [];
  private brain: BrainDefinition;

  constructor({ name, tree }: AgentInfo, variant: string | undefined, first: GameEntry) {
    const tickRate = clamp(Math.round(1 / first.tick.dt), 1, 1000);
    const npc: NpcDefinition = { id: name, tree: tree ?? undefined, variant, position: [0, 0] };
    const project = {
      ...first.brain,
      scenes: { [SCENE]: { tickRate: first.tick.dt > 0 ? tickRate : undefined, npcs: [npc] } },
    };
    super(new Recorder({ project, scene: SCENE }), { project });
    this.recorder.isWhole = false;
    this.brain = first.brain;
    this.receive(first);
  }

  override get backlog(): number {
    return this.isInPast ? 1 : this.waiting.length;
  }

  receive(entry: GameEntry): void {
    if (this.waiting.push(entry) > MOST_WAITING) this.waiting.shift();
  }

  override tick(): void {
    [this.step, this.hit] = [undefined, undefined];
    if (this.isInPast) return this.recorder.advance();
    const { tick, brain } = this.waiting.shift() ?? {};
    if (!tick || !brain) return;
    if (brain !== this.brain)
      this.recorder.append({
        change: 'revise',
        project: { ...(this.brain = brain), scenes: this.world.project.scenes },
      });
    const fits = fitsBrain(tick, this.world.npcs[0]!);
    this.hasMisfits ||= !fits;
    if (!fits) return;
    this.recorder.append({ change: 'mirror', tick });
    this.recorder.step();
  }

  override resume(): void {
    this.seek(this.recorder.lastTick);
  }

  override isBehind(project: Project): boolean {
    return project.trees !== this.brain.trees;
  }

  override follow(): void {}

  override intervene(): void {
    notify('The game sets its own keys and results.');
  }
}
