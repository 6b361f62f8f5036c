import type { Outcome, Status } from '../../brain/format/definition.js';
import { maySetKeys } from '../../brain/nodes/node-fields.js';
import type { TickProblem } from '../../brain/state/host.js';
import type { DecisionTrace, TracedNode, Tracer } from '../../brain/state/trace.js';
import { breakDown, type Breakdown } from '../analysis/breakdown.js';
import type { Npc } from './npc.js';
import { valuesTestedBy, type Values } from './tested-values.js';

export interface Verdict extends DecisionTrace {
  inertia: number;
  minScore: number;
  isWeighted: boolean;
  options: (Breakdown & { id: string; rank: number; score: number })[];
}

/** One thing that happened in a tick. `keys` is the blackboard where the step may have changed it. */
export type TraceStep<Node = TracedNode> = { node: Node; keys?: Values } & (
  | { kind: 'enter'; isStart: boolean; values: Values; stay: StateEntry | undefined }
  | { kind: 'exit'; status: Status; isForced: boolean; failure: string | undefined }
  | { kind: 'halt' }
  | { kind: 'transition'; index: number }
  | { kind: 'decide'; verdict: Verdict }
);

/** The state that a machine is in, and since what time. */
export interface StateEntry {
  state: string;
  since: number;
}

/** What one NPC's tree did during the latest tick, gathered from its trace. */
export class TickLog implements Tracer {
  /** By node id. A node that was not ticked, or was halted since, has none. */
  statuses = new Map<string, Status>();
  /** The last action ticked, in this tick and in the one before. */
  action: TracedNode | undefined;
  actionBefore: TracedNode | undefined;
  /** The names of all the actions ticked. */
  actions: string[] = [];
  /** The names of those that answered running. */
  runningActions: string[] = [];
  /** The state of the last state machine ticked. */
  state: string | undefined;
  /** By option, of the decisions that were asked. */
  scores: Record<string, Record<string, number>> = {};
  problems: string[] = [];
  /** These three are kept only in a world that explains itself. */
  steps: TraceStep[] = [];
  keysAtStart: Values = {};
  keysAtLastStart: Values = {};
  /** The results that the designer forces, by node id. */
  readonly forced = new Map<string, Outcome>();
  private readonly running = new Set<string>();
  private readonly stays = new Map<string, StateEntry>();
  private failure: string | undefined;
  private entered: TracedNode | undefined;
  /** An edit between two ticks may halt nodes, and that is no part of either. */
  private isTicking = false;

  constructor(private readonly npc: Npc) {}

  get actionName(): string | undefined {
    const definition = this.action?.definition;
    return definition?.type === 'action' ? definition.action : undefined;
  }

  record(tick: () => void): void {
    [this.statuses, this.runningActions] = [new Map(), []];
    [this.actionBefore, this.action, this.state] = [this.action, undefined, undefined];
    [this.actions, this.problems, this.steps, this.scores] = [[], [], [], {}];
    if (this.npc.stage.explains)
      [this.keysAtLastStart, this.keysAtStart] = [this.keysAtStart, this.npc.blackboard];
    this.isTicking = true;
    tick();
    this.isTicking = false;
    // A keyframe need not copy what is frozen.
    if (this.npc.stage.explains) Object.freeze(this.steps);
  }

  /** Told by a preview behaviour. */
  noteFailure(action: string, why: string): void {
    this.failure = why;
    this.problems.push(`${action} failed: ${why}.`);
  }

  /** A game gives the values that its node tested, where the editor cannot know them. */
  enter(node: TracedNode, values?: Values): void {
    const { definition, parent, instance } = node;
    const isStart = !this.running.has(instance);
    this.entered = node;
    if (definition.type === 'action' && !this.forced.has(node.id)) {
      this.action = node;
      this.actions.push(definition.action ?? '');
    }
    if (isStart) this.stays.delete(instance);
    if (parent?.definition.type === 'stateMachine') {
      this.state = definition.case ?? '';
      if (this.stays.get(parent.instance)?.state !== this.state)
        this.stays.set(parent.instance, { state: this.state, since: this.npc.stage.time });
    }
    this.note(() => ({
      kind: 'enter',
      node,
      isStart,
      values: values ?? valuesTestedBy(node, this.npc),
      stay: this.stays.get(instance),
    }));
  }

  force(node: TracedNode, halt: () => void): Outcome | undefined {
    const outcome = this.forced.get(node.id);
    if (outcome && this.running.has(node.instance)) halt();
    return outcome;
  }

  exit(node: TracedNode, status: Status): void {
    this.statuses.set(node.id, status);
    if (status === 'running') this.running.add(node.instance);
    else this.running.delete(node.instance);
    if (status === 'running' && node.definition.type === 'action')
      this.runningActions.push(node.definition.action ?? '');
    this.note(() => ({
      kind: 'exit',
      node,
      status,
      isForced: this.forced.has(node.id),
      failure: this.failure,
      keys: maySetKeys(node.definition) ? this.npc.blackboard : undefined,
    }));
    this.failure = undefined;
  }

  halt(node: TracedNode): void {
    this.running.delete(node.instance);
    if (this.isTicking) this.statuses.delete(node.id);
    this.note(() => ({
      kind: 'halt',
      node,
      keys: maySetKeys(node.definition) ? this.npc.blackboard : undefined,
    }));
  }

  transition(node: TracedNode, index: number): void {
    this.note(() => ({ kind: 'transition', node, index }));
  }

  decide(trace: DecisionTrace): void {
    this.scores = { ...this.scores, [trace.decision]: trace.scores };
    this.note(() => {
      const { agent, program, blackboard } = this.npc;
      const decision = program.decision(trace.decision);
      const { inertia, minScore, isWeighted } = decision;
      const options = decision.options.map((option) => ({
        ...breakDown(option, agent),
        id: option.id,
        rank: option.rank,
        score: trace.scores[option.id]!,
      }));
      // A utility node decides before it ticks a child.
      return {
        kind: 'decide',
        node: this.entered!,
        verdict: { ...trace, inertia, minScore, isWeighted, options },
        keys: blackboard,
      };
    });
  }

  problem({ message }: TickProblem): void {
    this.problems.push(message);
  }

  private note(step: () => TraceStep): void {
    if (this.isTicking && this.npc.stage.explains) this.steps.push(step());
  }
}
