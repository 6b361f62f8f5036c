import type { NodeDefinition, Outcome, Status } from '../format/definition.js';
import type { TickProblem } from './host.js';
import type { Keys } from './keys.js';

/** A node as the trace names it. */
export interface TracedNode {
  id: string;
  /** Tells the uses of a subtree apart: the ids of the subtree nodes above it, then its own. */
  instance: string;
  definition: NodeDefinition;
  parent: TracedNode | undefined;
  /** What its formulas can read: the blackboard and its tree's parameters. */
  keys: Keys;
}

export interface DecisionTrace {
  decision: string;
  /** Before inertia. */
  scores: Record<string, number>;
  previous: string | null;
  choice: string | null;
  /** What kept the previous option, whatever the scores. */
  keptBy: 'commit' | 'minDuration' | undefined;
  /** The options that sit out, with the seconds since each failed. Missing if none does. */
  failed?: Record<string, number>;
  /** Missing for a decision that has none. */
  params?: Record<string, unknown>;
}

/** A claim node tried to take a place. */
export interface ClaimTrace {
  name: string;
  /** The id of the record that `per` holds, or else the ref itself. */
  record: unknown;
  max: number;
  isTaken: boolean;
  /** The other agents that hold one. */
  holders: { readonly self: unknown }[];
}

/** Listeners are called at the moment of the event, so `agent.get` gives what the node saw. */
export interface Tracer {
  enter?: (node: TracedNode) => void;
  /** An outcome takes the place of the node's own tick. If the node is running, call `halt` first. */
  force?: (node: TracedNode, halt: () => void) => Outcome | undefined;
  exit?: (node: TracedNode, status: Status) => void;
  halt?: (node: TracedNode) => void;
  /** The first of a state machine's `transitions` to apply. It may lead to the current state. */
  transition?: (node: TracedNode, index: number) => void;
  decide?: (trace: DecisionTrace) => void;
  claim?: (node: TracedNode, trace: ClaimTrace) => void;
  problem?: (problem: TickProblem) => void;
}
