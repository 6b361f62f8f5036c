import type { Status } from '../format/definition.js';
import type { CompiledNode } from '../nodes/node-kind.js';
import type { AgentState } from '../state/state.js';
import type { TracedNode } from '../state/trace.js';

/** Only traced agents run wrapped nodes; the others run a copy of the tree without them. */
export function withTrace(node: CompiledNode, traced: TracedNode): CompiledNode {
  function halt(state: AgentState): void {
    node.halt(state);
    state.tracer?.halt?.(traced);
  }
  // Inside `tick`, its closure would cost every tick an allocation, forced or not.
  function force(state: AgentState): Status | undefined {
    return state.tracer?.force?.(traced, () => halt(state));
  }
  return {
    isCondition: node.isCondition,
    decision: node.decision,
    halt,
    tick(state) {
      state.tracer?.enter?.(traced);
      const status = (state.tracer?.force && force(state)) ?? node.tick(state);
      state.tracer?.exit?.(traced, status);
      return status;
    },
  };
}
