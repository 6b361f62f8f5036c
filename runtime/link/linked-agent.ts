import type { BrainAgent, LoadedBrain } from '../brain/agent.js';
import type { Agent, Brain } from '../brain/api.js';
import type { Status } from '../brain/format/definition.js';
import type { Loss, Snapshot } from '../brain/snapshots/snapshot.js';
import type { KeyHandle } from '../brain/state/host.js';
import { nameOf } from '../brain/state/key-access.js';
import type { Tracer } from '../brain/state/trace.js';
import { clashIn } from './losses.js';
import { LIMITS, type AgentInfo, type GameMessage } from './protocol.js';
import { Senders } from './senders.js';
import { takeNewStartingValues } from './starting-values.js';
import { agentNames, TickReporter } from './tick-report.js';

/** What a link's agents share. */
export interface SharedLinkState {
  brain: LoadedBrain;
  revision: number;
  watched: number | null;
  noteActive(agent: LinkedAgent): void;
  noteIdle(agent: LinkedAgent): void;
  send(message: GameMessage): void;
}

/** An agent that takes on the editor's brain between its ticks, and reports them while it is watched. */
export class LinkedAgent implements Agent {
  /** The link's brain as of this agent's last tick. */
  private known: LoadedBrain;
  private time = 0;
  private isBusy = false;
  private gameTracer: Tracer | undefined;
  /** Only while it is watched. */
  private reporter: TickReporter | undefined;
  /** The keys that the game sets, which an edited starting value leaves alone. */
  private readonly setKeys = new Set<string>();

  constructor(
    private readonly agent: BrainAgent,
    private brain: LoadedBrain,
    readonly info: AgentInfo,
    private readonly link: SharedLinkState,
  ) {
    this.known = brain;
    agentNames.set(agent, info.name);
  }

  get group(): BrainAgent['group'] {
    return this.agent.group;
  }

  get(key: string | KeyHandle): unknown {
    return this.agent.get(key);
  }

  set(key: string | KeyHandle, value: unknown): void {
    this.agent.set(key, value);
    this.setKeys.add(nameOf(key));
  }

  send(event: string | KeyHandle): void {
    Senders.during(this.agent, null, () => this.agent.send(event));
    this.reporter?.senders.expect(nameOf(event), null);
  }

  tick(dt: number): Status {
    return this.reporting(dt, () => this.agent.tick(dt));
  }

  decide(decision: string): string | null {
    return this.reporting(0, () => this.agent.decide(decision));
  }

  scores(decision: string): Record<string, number> {
    return this.agent.scores(decision);
  }

  /** It leaves the editor's list until it ticks again. */
  halt(): void {
    this.agent.halt();
    this.link.noteIdle(this);
  }

  save(): Snapshot {
    return this.agent.save();
  }

  restore(snapshot: Snapshot): Loss[] {
    const losses = this.agent.restore(snapshot);
    this.time = snapshot.time;
    return losses;
  }

  /** The editor's next edit takes over again. */
  swap(brain: Pick<Brain, 'definition'>): void {
    this.agent.swap(brain);
    [this.brain, this.known] = [brain as LoadedBrain, this.link.brain];
  }

  trace(tracer: Tracer | undefined): void {
    this.gameTracer = tracer;
    this.agent.trace(this.reporter?.tracer(tracer) ?? tracer);
  }

  private reporting<Result>(dt: number, work: () => Result): Result {
    if (this.isBusy) return work();
    this.catchUp();
    this.isBusy = true;
    if (dt > 0) this.time += dt;
    const { agent, info, link, reporter } = this;
    reporter?.begin();
    try {
      return Senders.during(agent, info.name, work);
    } finally {
      const report = reporter?.end();
      const { revision } = link;
      if (report && this.brain === link.brain)
        link.send({ type: 'tick', agent: info.id, revision, time: this.time, dt, ...report });
      this.isBusy = false;
    }
  }

  private catchUp(): void {
    const { agent, info, link } = this;
    link.noteActive(this);
    if (this.known !== link.brain) this.takeEdit();
    if ((this.reporter !== undefined) === (link.watched === info.id)) return;
    const isWatched = (): boolean => link.watched === info.id && this.reporter === reporter;
    const reporter = this.reporter
      ? undefined
      : new TickReporter(agent, () => this.brain, isWatched);
    this.reporter = reporter;
    this.trace(this.gameTracer);
  }

  /** The link refuses a brain that clashes with a group, but it cannot know of one that was idle. */
  private takeEdit(): void {
    const { agent, info, link } = this;
    const clash = clashIn(agent.group, link.brain, this.brain);
    if (clash) {
      const warning = `${info.name} keeps its last brain. ${clash}`.slice(0, 10 * LIMITS.text);
      this.known = link.brain;
      return link.send({ type: 'loaded', revision: link.revision, warning });
    }
    const { keys } = agent.tree;
    this.swap(link.brain);
    takeNewStartingValues(agent, link.brain.program, keys, (name) => this.setKeys.has(name));
  }
}
