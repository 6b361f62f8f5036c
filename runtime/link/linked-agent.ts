import type { BrainAgent, LoadedBrain } from '../brain/agent.js';
import type { Agent, Brain } from '../brain/api.js';
import type { Status } from '../brain/format/definition.js';
import type { Loss, Snapshot } from '../brain/snapshots/snapshot.js';
import type { KeyHandle } from '../brain/state/host.js';
import { nameOf } from '../brain/state/key-access.js';
import type { Tracer } from '../brain/state/trace.js';
import { Commands } from './commands.js';
import { clashIn } from './losses.js';
import { LIMITS, type AgentInfo, type Command, type GameMessage } from './protocol.js';
import { Senders } from './senders.js';
import { takeNewStartingValues } from './starting-values.js';
import { agentNames, TickReporter } from './tick-report.js';

/** What a link's agents share. */
export interface SharedLinkState {
  brain: LoadedBrain;
  revision: number;
  watched: number | null;
  /** Goes up whenever the editor comes or goes. */
  connections: number;
  takeCommands(info: AgentInfo): Command[] | undefined;
  onHold(self: unknown, isHeld: boolean): void;
  sendList(): void;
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
  private readonly commands: Commands;
  private connections: number;
  /** By decision. It gives these while it is held. */
  private readonly choices = new Map<string, string | null>();

  constructor(
    private readonly agent: BrainAgent,
    private brain: LoadedBrain,
    readonly info: AgentInfo,
    private readonly link: SharedLinkState,
  ) {
    [this.known, this.connections] = [brain, link.connections];
    agentNames.set(agent, info.name);
    this.commands = new Commands(agent, info, {
      send: (event) => this.send(event),
      onHold: (isHeld) => link.onHold(agent.self, isHeld),
      onDeclined: (message) =>
        link.send({ type: 'declined', message: message.slice(0, 10 * LIMITS.text) }),
      onListed: () => link.sendList(),
    });
  }

  get group(): BrainAgent['group'] {
    return this.agent.group;
  }

  get(key: string | KeyHandle): unknown {
    return this.agent.get(key);
  }

  set(key: string | KeyHandle, value: unknown): void {
    const name = nameOf(key);
    if (!this.commands.keepsAside(name, value)) this.agent.set(key, value);
    this.commands.gameKeys.add(name);
  }

  send(event: string | KeyHandle): void {
    Senders.during(this.agent, null, () => this.agent.send(event));
    this.reporter?.senders.expect(nameOf(event), null);
  }

  tick(dt: number): Status {
    return this.mayRun() ? this.reporting(dt, () => this.agent.tick(dt)) : 'running';
  }

  decide(decision: string): string | null {
    if (this.mayRun())
      this.choices.set(
        decision,
        this.reporting(0, () => this.agent.decide(decision)),
      );
    return this.choices.get(decision) ?? null;
  }

  scores(decision: string): Record<string, number> {
    return this.agent.scores(decision);
  }

  /** It leaves the editor's list until it ticks again. */
  halt(): void {
    this.agent.halt();
    this.link.noteIdle(this);
    this.commands.hold(false);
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

  /** Catches up with the editor, and says whether that lets it go on. */
  private mayRun(): boolean {
    if (this.isBusy) return true;
    const { commands, info, link } = this;
    link.noteActive(this);
    if (this.known !== link.brain) this.takeEdit();
    this.followWatch();
    if (this.connections !== link.connections) {
      this.connections = link.connections;
      commands.endAll();
    }
    for (const command of link.takeCommands(info) ?? []) commands.follow(command);
    commands.writePins();
    return !info.isHeld;
  }

  private followWatch(): void {
    const { agent, info, link } = this;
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
    const [{ keys }, { gameKeys }] = [agent.tree, this.commands];
    this.swap(link.brain);
    takeNewStartingValues(agent, link.brain.program, keys, (name) => gameKeys.has(name));
  }
}
