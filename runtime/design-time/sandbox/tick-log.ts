import { findLastIndex } from 'remeda';
import type { Outcome, Status } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { maySetKeys } from '../../brain/nodes/node-fields.js';
import type { TickProblem } from '../../brain/state/host.js';
import { DT, TIME } from '../../brain/state/state.js';
import type { ClaimTrace, DecisionTrace, TracedNode, Tracer } from '../../brain/state/trace.js';
import { breakDown, type Breakdown } from '../../link/breakdown.js';
import { noteOf } from '../../link/node-notes.js';
import { attemptOf } from '../../link/places.js';
import type { ClaimAttempt, NodeNote } from '../../link/protocol.js';
import { decisionAt, termsOfDecision, timesOf } from '../../link/readings.js';
import { EventLog, type Arrival } from './event-log.js';
import type { Npc } from './npc.js';
import { valuesAndTermsOf, type Values } from './tested-values.js';
import { TickResults } from './tick-results.js';
import type { Note, StateEntry, TickStart, TraceStep } from './trace-step.js';

/** What only a game knows of the start of its tick. */
interface GivenStart {
  times: Values;
  arrivals: Arrival[];
}

const NO_START: TickStart = Object.freeze({
  keys: {},
  times: {},
  claims: { changes: [], length: 0 },
  time: 0,
  dt: 0,
});

const NO_SCORES = Object.freeze({});

const isTimer = ({ definition: { type } }: TracedNode): boolean =>
  type === 'wait' || type === 'delay';

export const holderName = ({ self }: { self: unknown }): string => (self as { id: string }).id;

/** What one NPC's tree did during the latest tick, gathered from its trace. */
export class TickLog implements Tracer {
  /** The last action ticked, in this tick and in the one before. */
  action: TracedNode | undefined = undefined;
  actionBefore: TracedNode | undefined = undefined;
  /** The last Wait ticked, or a Delay that has not got to its child. */
  private timer: TracedNode | undefined = undefined;
  /** The state of the last state machine ticked. */
  state: string | undefined = undefined;
  /** By option, of the decisions that were asked. */
  scores: Record<string, Record<string, number>> = NO_SCORES;
  problems: string[] = [];
  /** These three are kept only in a world that explains itself. */
  steps: TraceStep[] = [];
  start = NO_START;
  lastStart = NO_START;
  readonly events: EventLog;
  /** By decision: the node that last made it, and what it read. */
  readonly decided = new Map<string, { node: TracedNode; readings: Values }>();
  /** By decision and then option: the steps of its child on the tick that it last failed. */
  readonly failures = new Map<string, Map<string, readonly TraceStep[]>>();
  /** Made when first asked for, since every node of every NPC looks into it. */
  private outcomes: Map<string, Outcome> | undefined = undefined;
  private readonly results = new TickResults();
  private readonly running = new Set<string>();
  private readonly stays = new Map<string, StateEntry>();
  private failure: string | undefined = undefined;
  /** The nodes that have been entered and have not answered yet. */
  private open: TracedNode[] = [];
  /** Of the running nodes, by instance. A node forgets its number and its order as it ends. */
  private readonly notes = new Map<string, Note>();
  /** Events are raised inside the agent's tick, before its first node. */
  private hasBegun = false;
  /** An edit between two ticks may halt nodes, and that is no part of either. */
  private isTicking = false;

  private readonly explains: boolean;

  constructor(private readonly npc: Npc) {
    this.explains = npc.stage.explains;
    this.events = new EventLog(npc);
  }

  /** By node id. A node that was not ticked, or was halted since, has none. */
  get statuses(): Map<string, Status> {
    return this.results.statuses;
  }

  set statuses(statuses: Map<string, Status>) {
    this.results.statuses = statuses;
  }

  /** The names of all the actions ticked. */
  get actions(): string[] {
    return this.results.namesOf('action');
  }

  /** The names of those that answered running. */
  get runningActions(): string[] {
    return this.results.namesOf('runningAction');
  }

  /** The results that the designer forces, by node id. */
  get forced(): Map<string, Outcome> {
    return (this.outcomes ??= new Map());
  }

  get keysAtStart(): Values {
    return this.start.keys;
  }

  get keysAtLastStart(): Values {
    return this.lastStart.keys;
  }

  get actionName(): string | undefined {
    const definition = this.action?.definition;
    return definition?.type === 'action' ? definition.action : undefined;
  }

  /** The node at which it waits, in a tick with no action. */
  get wait(): TracedNode | undefined {
    return this.action ? undefined : this.timer;
  }

  record(tick: () => void, given?: GivenStart): void {
    this.results.clear();
    this.actionBefore = this.action;
    this.action = this.timer = this.state = undefined;
    this.scores = NO_SCORES;
    this.hasBegun = false;
    if (this.problems.length > 0) this.problems = [];
    if (this.explains) this.forgetSteps();
    if (given || this.npc.isDown) this.begin(given);
    this.isTicking = true;
    tick();
    this.begin();
    this.isTicking = false;
    // A keyframe need not copy what is frozen.
    if (this.explains) Object.freeze(this.steps);
  }

  /** Told by a preview behaviour. */
  noteFailure(action: string, why: string): void {
    this.failure = why;
    this.problems.push(`${action} failed: ${why}.`);
  }

  /** A game gives the values that its node tested, where the editor cannot know them. */
  enter(node: TracedNode, values?: Values): void {
    const { definition, parent } = node;
    if (definition.type === 'action' && !this.isForced(node)) {
      this.action = node;
      this.results.add('action', definition.action ?? '');
    }
    if (parent === this.timer) this.timer = undefined;
    if (isTimer(node) && !this.isForced(node)) this.timer = node;
    if (parent?.definition.type === 'stateMachine') this.state = definition.case ?? '';
    if (this.explains) this.explainEnter(node, values);
  }

  private explainEnter(node: TracedNode, values?: Values): void {
    const { definition, parent, instance } = node;
    const isStart = !this.running.has(instance);
    this.begin();
    this.open.push(node);
    if (isStart) this.stays.delete(instance);
    const state = definition.case ?? '';
    if (
      parent?.definition.type === 'stateMachine' &&
      this.stays.get(parent.instance)?.state !== state
    )
      this.stays.set(parent.instance, { state, since: this.npc.stage.time });
    this.note(() => ({
      kind: 'enter',
      node,
      isStart,
      values: values ?? valuesAndTermsOf(node, this.npc),
      stay: this.stays.get(instance),
    }));
  }

  /** Nothing until a result may have been forced, which spares every node a call. */
  get force(): Tracer['force'] {
    return this.outcomes && this.forceNode;
  }

  private readonly forceNode: Tracer['force'] = (node, halt) => {
    const outcome = this.forced.get(node.id);
    if (outcome && this.running.has(node.instance)) halt();
    return outcome;
  };

  /** A game gives its own note, or null for none. */
  exit(node: TracedNode, status: Status, note?: NodeNote | null): void {
    if (this.explains) this.explainExit(node, status, note);
    this.results.add(status, node.id);
    if (status === 'running') this.running.add(node.instance);
    else this.running.delete(node.instance);
    if (status === 'running' && node.definition.type === 'action')
      this.results.add('runningAction', node.definition.action ?? '');
    this.failure = undefined;
  }

  private explainExit(node: TracedNode, status: Status, note?: NodeNote | null): void {
    const isStart = !this.running.has(node.instance);
    const isForced = this.isForced(node);
    this.open.pop();
    if (status === 'success' && !isForced) this.events.noteSend(node);
    this.note(() => ({
      kind: 'exit',
      node,
      status,
      isForced,
      failure: this.failure,
      note: this.noteAt(node, isStart, note),
      keys: maySetKeys(node.definition) ? this.npc.blackboard : undefined,
    }));
    if (status !== 'running') this.notes.delete(node.instance);
    if (status === 'failure') this.keepFailure(node);
  }

  halt(node: TracedNode): void {
    this.running.delete(node.instance);
    this.notes.delete(node.instance);
    if (this.isTicking) this.results.add('halt', node.id);
    this.note(() => ({
      kind: 'halt',
      node,
      keys: maySetKeys(node.definition) ? this.npc.blackboard : undefined,
    }));
  }

  transition(node: TracedNode, index: number): void {
    this.note(() => ({ kind: 'transition', node, index }));
  }

  claim(node: TracedNode, trace: ClaimTrace): void {
    if (this.explains) this.noteClaim(node, attemptOf(trace, holderName), false);
  }

  noteClaim(node: TracedNode, attempt: ClaimAttempt, isInGame: boolean): void {
    this.note(() => ({ kind: 'claim', node, claim: { ...attempt, isInGame } }));
  }

  /** A game gives the terms and the breakdowns that the editor cannot work out. */
  decide(
    trace: DecisionTrace,
    given?: { terms: Values; breakdowns?: Record<string, Breakdown> },
  ): void {
    const name = trace.decision;
    this.scores = { ...this.scores, [name]: trace.scores };
    this.note(() => {
      const { agent, program, blackboard, project } = this.npc;
      const node = this.open.at(-1)!;
      const decision = decisionAt(node, name, agent, program);
      const { inertia, minScore, isWeighted } = decision;
      const options = decision.options.map((option) => ({
        ...(own(given?.breakdowns, option.id) ?? breakDown(option, agent)),
        id: option.id,
        rank: option.rank,
        score: trace.scores[option.id]!,
        failedAgo: own(trace.failed, option.id),
      }));
      const terms =
        given?.terms ??
        termsOfDecision(decision, own(project.decisions, name), program.declared.keys, agent);
      const readings = { ...trace.params, ...terms };
      this.decided.set(name, { node, readings });
      return {
        kind: 'decide',
        node,
        verdict: { ...trace, inertia, minScore, isWeighted, options, readings },
        keys: blackboard,
      };
    });
  }

  problem({ message }: TickProblem): void {
    this.problems.push(message);
  }

  private forgetSteps(): void {
    [this.steps, this.open, this.events.arrivals] = [[], [], []];
  }

  private isForced({ id }: TracedNode): boolean {
    return this.outcomes?.has(id) === true;
  }

  private begin(given?: GivenStart): void {
    const { npc } = this;
    if (this.hasBegun || !this.explains) return;
    const { agent, blackboard, program } = npc;
    this.hasBegun = true;
    if (!npc.isDown) this.events.noteArrivals(given?.arrivals);
    this.lastStart = this.start;
    this.start = Object.freeze({
      keys: blackboard,
      times: given?.times ?? timesOf(agent, program),
      claims: npc.ownTeam.claimLog.now(),
      time: agent.cells[TIME]!,
      dt: agent.cells[DT]!,
    });
  }

  /** An option sits out for a while, and on those ticks nothing else says why. */
  private keepFailure(node: TracedNode): void {
    const above = node.parent?.definition;
    if (above?.type !== 'utility') return;
    const { decision = '' } = above;
    const start = findLastIndex(this.steps, (step) => step.kind === 'enter' && step.node === node);
    if (!this.failures.has(decision)) this.failures.set(decision, new Map());
    this.failures
      .get(decision)!
      .set(node.definition.case ?? '', Object.freeze(this.steps.slice(start)));
  }

  private noteAt(node: TracedNode, isStart: boolean, given?: NodeNote | null): Note | undefined {
    const { agent, program } = this.npc;
    const now = given === undefined ? noteOf(node, agent, program.declared.keys) : given;
    const before = this.notes.get(node.instance);
    if (!now) return before;
    // Nobody saw a game's node start if it was running before it was watched.
    const isSeenStart = isStart && (given === undefined || this.npc.stage.tick > 1);
    const note = {
      ...now,
      amount: now.amount ?? (isTimer(node) && isSeenStart ? now.left : before?.amount),
      from: now.event === undefined ? undefined : this.events.sourceOf(now.event),
    };
    this.notes.set(node.instance, note);
    return note;
  }

  private note(step: () => TraceStep): void {
    if (this.isTicking && this.explains) this.steps.push(step());
  }
}
