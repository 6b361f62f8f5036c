import type { BrainAgent, LoadedBrain } from '../brain/agent.js';
import type { Agent, AgentOptions } from '../brain/api.js';
import { FORMAT_VERSION } from '../brain/format/definition.js';
import { messageOf } from '../brain/format/problems.js';
import { loadBrain } from '../brain/load.js';
import { Connection, type LinkStatus, type SocketClass } from './connection.js';
import { LinkedAgent, type SharedLinkState } from './linked-agent.js';
import { clashIn, lossIn } from './losses.js';
import {
  LIMITS,
  LINK_PORT,
  PROTOCOL,
  type AgentInfo,
  type Command,
  type EditorMessage,
  type GameMessage,
} from './protocol.js';

export interface LinkOptions<Self = unknown> {
  /** The pairing code that the editor shows. Without one, the link stays off. */
  code: string | null | undefined;
  port?: number;
  /** An agent's name in the editor. */
  nameOf?: (self: Self) => string;
  onStatus?: (status: LinkStatus) => void;
  /** The editor holds an NPC still or lets it go. For a body that moves without its brain. */
  onHold?: (self: Self, isHeld: boolean) => void;
  /** Needed where there is no global one, as in Node 20. */
  WebSocket?: SocketClass;
}

/** The runtime is compiled without any platform's types. */
interface Platform {
  WebSocket?: SocketClass;
  setInterval(run: () => void, milliseconds: number): { unref?: () => void };
  clearInterval(timer: unknown): void;
}
const platform = globalThis as unknown as Platform;

const ROUND_MS = 500;
/** An agent that sits out this many rounds in which others tick is taken to be gone. */
const IDLE_ROUNDS = 10;
const MOST_WAITING = 1000;

export class Link implements SharedLinkState {
  revision = 0;
  watched: number | null = null;
  connections = 0;
  private readonly connection: Connection;
  private readonly timer: unknown;
  private readonly first: LoadedBrain;
  /** With the round in which each last ticked. */
  private readonly active = new Map<AgentInfo, number>();
  private readonly activeGroups = new Map<unknown, number>();
  /** Each waits for its agent's next tick. */
  private commands = new WeakMap<AgentInfo, Command[]>();
  private round = 0;
  private hasTicked = false;
  private listed: string | undefined;
  private agentCount = 0;

  constructor(
    public brain: LoadedBrain,
    private readonly options: LinkOptions & { code: string },
  ) {
    const { code, port = LINK_PORT, WebSocket = platform.WebSocket } = options;
    if (!WebSocket)
      throw new Error(
        'There is no WebSocket here. Give linkBrain one, such as that of the ws package.',
      );
    const {
      name,
      definition: { trees = {}, decisions = {}, writtenVariant },
      options: { variant },
    } = brain;
    this.first = brain;
    this.connection = new Connection(WebSocket, port, {
      hello: () => ({
        type: 'hello',
        protocol: PROTOCOL,
        formatVersion: FORMAT_VERSION,
        code,
        brain: name,
        variant,
        writtenVariant,
        trees: Object.keys(trees),
        decisions: Object.keys(decisions),
        takesCommands: true,
      }),
      onMessage: (message) => this.receive(message),
      onStatus: (status) => {
        [this.watched, this.listed, this.revision] = [null, undefined, 0];
        this.commands = new WeakMap();
        this.connections++;
        options.onStatus?.(status);
      },
    });
    const timer = platform.setInterval(() => this.endRound(), ROUND_MS);
    timer.unref?.();
    this.timer = timer;
    this.connection.open();
  }

  createAgent(options: AgentOptions = {}): Agent {
    // An edit must not make the game's own call throw.
    const brain = clashIn(options.group, this.brain) ? this.first : this.brain;
    const { definition } = brain;
    const id = ++this.agentCount;
    const name = (this.options.nameOf?.(options.self) ?? `NPC ${id}`).slice(0, LIMITS.text);
    const tree = options.tree ?? definition.main ?? Object.keys(definition.trees ?? {})[0] ?? null;
    // Seeds are counted here, since each brain from the editor would count from 1 again.
    const { seed = this.first.nextSeed() } = options;
    const agent = brain.createAgent({ ...options, seed }) as BrainAgent;
    return new LinkedAgent(agent, brain, { id, name, tree }, this);
  }

  noteActive({ info, group }: LinkedAgent): void {
    this.activeGroups.set(group, this.round);
    this.active.set(info, this.round);
    this.hasTicked = true;
  }

  noteIdle({ info }: LinkedAgent): void {
    this.active.delete(info);
  }

  takeCommands(info: AgentInfo): Command[] | undefined {
    const commands = this.commands.get(info);
    if (commands) this.commands.delete(info);
    return commands;
  }

  onHold(self: unknown, isHeld: boolean): void {
    this.options.onHold?.(self, isHeld);
  }

  /** Only if it has changed since it was last sent. */
  sendList(): void {
    const agents = [...this.active.keys()].slice(0, LIMITS.agents);
    const listed = JSON.stringify(agents);
    if (listed !== this.listed && this.connection.send({ type: 'agents', agents }))
      this.listed = listed;
  }

  send(message: GameMessage): void {
    this.connection.send(message);
  }

  close(): void {
    platform.clearInterval(this.timer);
    this.connection.close();
  }

  private endRound(): void {
    this.connection.open();
    if (this.hasTicked) this.round++;
    this.hasTicked = false;
    for (const rounds of [this.active, this.activeGroups] as Map<unknown, number>[])
      for (const [each, round] of rounds) if (this.round - round > IDLE_ROUNDS) rounds.delete(each);
    this.sendList();
  }

  private receive(message: EditorMessage): void {
    if (message.type === 'watch') return void (this.watched = message.agent);
    if (message.type === 'brain') return this.load(message.brain, message.revision);
    const info = [...this.active.keys()].find(({ id }) => id === message.agent);
    if (!info) return;
    const waiting = this.commands.get(info) ?? [];
    this.commands.set(info, waiting);
    if (waiting.length < MOST_WAITING) waiting.push(message);
    else this.send({ type: 'declined', message: `${info.name} has too many commands waiting.` });
  }

  private load(json: object, revision: number): void {
    try {
      const next = loadBrain(json, this.brain.options) as LoadedBrain;
      const loss = lossIn(next.definition, this.first.definition);
      if (loss) throw new Error(`The running game still needs ${loss}.`);
      for (const group of this.activeGroups.keys()) {
        const clash = clashIn(group, next, this.brain);
        if (clash) throw new Error(clash);
      }
      [this.brain, this.revision] = [next, revision];
      this.send({ type: 'loaded', revision });
    } catch (error) {
      this.send({ type: 'loaded', revision, error: messageOf(error).slice(0, 10 * LIMITS.text) });
    }
  }
}
