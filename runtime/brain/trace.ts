import type { NodeDefinition, Status } from './definition.js';
import type { TickProblem } from './host.js';
import type { CompiledNode } from './nodes/node-kind.js';

/** A node as the trace names it. */
export interface TracedNode {
  id: string;
  /** Tells the uses of a subtree apart: the ids of the subtree nodes above it, then its own. */
  instance: string;
  definition: NodeDefinition;
  parent: TracedNode | undefined;
}

export interface DecisionTrace {
  decision: string;
  /** Before inertia. */
  scores: Record<string, number>;
  previous: string | null;
  choice: string | null;
}

/** Listeners are called at the moment of the event, so `agent.get` gives what the node saw. */
export interface Tracer {
  enter?: (node: TracedNode) => void;
  exit?: (node: TracedNode, status: Status) => void;
  halt?: (node: TracedNode) => void;
  /** A state machine took the transition at this place in its `transitions`. */
  transition?: (node: TracedNode, index: number) => void;
  decide?: (trace: DecisionTrace) => void;
  problem?: (problem: TickProblem) => void;
}

/** Only traced agents run wrapped nodes; the others run a copy of the tree without them. */
export function withTrace(node: CompiledNode, traced: TracedNode): CompiledNode {
  return {
    isCondition: node.isCondition,
    tick(state) {
      state.tracer?.enter?.(traced);
      const status = node.tick(state);
      state.tracer?.exit?.(traced, status);
      return status;
    },
    halt(state) {
      node.halt(state);
      state.tracer?.halt?.(traced);
    },
  };
}
