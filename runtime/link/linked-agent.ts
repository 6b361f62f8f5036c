import type { Agent, Brain } from '../brain/api.js';
import type { Status } from '../brain/format/definition.js';
import { own } from '../brain/format/own.js';
import { maySetKeys, testFieldsOf } from '../brain/nodes/node-fields.js';
import type { Loss, Snapshot } from '../brain/snapshots/snapshot.js';
import type { KeyHandle } from '../brain/state/host.js';
import type { AgentState } from '../brain/state/state.js';
import type { TracedNode, Tracer } from '../brain/state/trace.js';
import { cutLists, encodeKeys } from './key-values.js';
import {
  LIMITS,
  type AgentInfo,
  type GameTick,
  type KeyValues,
  type TraceEvent,
} from './protocol.js';

/** What a link's agents share. */
export interface SharedLinkState {
  brain: Brain;
  revision: number;
  watched: number | null;
  noteActive(agent: LinkedAgent): void;
  noteIdle(agent: LinkedAgent): void;
  send(tick: GameTick): void;
}

/** An agent that takes on the editor's brain between its ticks, and reports them while it is watched. */
export class LinkedAgent implements Agent {
  private brain: Brain;
  /** The link's brain as of this agent's last tick. */
  private known: Brain;
  private time = 0;
  private isBusy = false;
  private isWatched = false;
  private gameTracer: Tracer | undefined;
  private events: TraceEvent[] = [];
  private halted: string[] = [];
  private params: Record<number, KeyValues> = {};
  private entered = 0;
  /** Each key as it was last noted. */
  private readonly keyTexts = new Map<string, string>();

  constructor(
    private readonly agent: Agent,
    readonly info: AgentInfo,
    private readonly link: SharedLinkState,
  ) {
    this.brain = this.known = link.brain;
  }

  get(key: string | KeyHandle): unknown {
    return this.agent.get(key);
  }

  set(key: string | KeyHandle, value: unknown): void {
    this.agent.set(key, value);
  }

  send(event: string | KeyHandle): void {
    this.agent.send(event);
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
    [this.brain, this.known] = [brain as Brain, this.link.brain];
  }

  trace(tracer: Tracer | undefined): void {
    this.gameTracer = tracer;
    this.agent.trace(this.isWatched ? this.tracer() : tracer);
  }

  private reporting<Result>(dt: number, work: () => Result): Result {
    if (this.isBusy) return work();
    this.catchUp();
    this.isBusy = true;
    if (dt > 0) this.time += dt;
    this.keyTexts.clear();
    const keys = this.isWatched ? (this.changedKeys() ?? {}) : undefined;
    const cut = keys && cutLists(this.brain.definition.blackboard, (name) => this.agent.get(name));
    try {
      return work();
    } finally {
      const { info, time, events, halted, params, brain, link } = this;
      if (keys && events.length > 0 && events.length <= LIMITS.events && brain === link.brain)
        link.send({
          type: 'tick',
          agent: info.id,
          revision: link.revision,
          time,
          dt,
          keys,
          events,
          cut,
          halted,
          params,
        });
      if (keys) this.forgetTick();
      this.isBusy = false;
    }
  }

  private catchUp(): void {
    const { link } = this;
    link.noteActive(this);
    if (this.known !== link.brain) this.swap(link.brain);
    if (this.isWatched === (link.watched === this.info.id)) return;
    this.isWatched = !this.isWatched;
    this.forgetTick();
    this.trace(this.gameTracer);
  }

  private forgetTick(): void {
    [this.events, this.halted, this.params, this.entered] = [[], [], {}, 0];
  }

  private changedKeys(): KeyValues | undefined {
    const keys = encodeKeys(this.brain.definition.blackboard, (name) => this.agent.get(name));
    const changed = Object.entries(keys).filter(([name, value]) => {
      const [before, text] = [this.keyTexts.get(name), JSON.stringify(value)];
      this.keyTexts.set(name, text);
      return text !== before;
    });
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }

  private noteParams(node: TracedNode): void {
    const place = this.entered++;
    if (testFieldsOf(node.definition).length === 0) return;
    let use = node.parent;
    while (use && use.definition.type !== 'subtree') use = use.parent;
    const tree = use?.definition.type === 'subtree' ? use.definition.tree : this.info.tree;
    const params = own(this.brain.definition.trees, tree ?? '')?.params;
    const state = this.agent as Agent & AgentState;
    if (params) this.params[place] = encodeKeys(params, (name) => node.keys.get(name)?.read(state));
  }

  private tracer(): Tracer {
    const game = this.gameTracer ?? {};
    const note = (event: TraceEvent, mayHaveWritten = false): void => {
      if (!this.isBusy) return;
      const keys = mayHaveWritten && this.changedKeys();
      if (keys) this.events.push(['keys', keys]);
      this.events.push(event);
    };
    return {
      force: game.force?.bind(game),
      enter: (node) => {
        if (this.isBusy) this.noteParams(node);
        note(['enter', node.instance]);
        game.enter?.(node);
      },
      exit(node, status) {
        note(['exit', status], maySetKeys(node.definition));
        game.exit?.(node, status);
      },
      halt: (node) => {
        if (!this.isBusy) this.halted.push(node.instance);
        note(['halt', node.instance], maySetKeys(node.definition));
        game.halt?.(node);
      },
      transition(node, index) {
        note(['transition', index]);
        game.transition?.(node, index);
      },
      decide(trace) {
        note(['decide', trace], true);
        game.decide?.(trace);
      },
      problem(problem) {
        note(['problem', problem.message.slice(0, LIMITS.text)]);
        game.problem?.(problem);
      },
    };
  }
}
