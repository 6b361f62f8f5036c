import type { Status } from '../format/definition.js';
import { NONE } from '../scoring/ranking.js';
import type { AgentState } from '../state/state.js';
import type { CompiledNode, NodeContext } from './node-kind.js';

/** Remembers which one of a node's children is running, so that it is halted exactly once. */
export class RunningChild {
  private readonly cell: number;

  constructor(
    context: NodeContext,
    private readonly children: readonly (CompiledNode & { id?: string })[] = context.children,
  ) {
    this.cell = context.choice('child', ['', ...children.map(({ id = '' }) => id)]);
  }

  index(state: AgentState): number {
    return state.cells[this.cell]! - 1;
  }

  readonly halt = (state: AgentState): void => {
    const index = this.index(state);
    if (index === NONE) return;
    state.cells[this.cell] = 0;
    this.children[index]!.halt(state);
  };

  /** Ticks a child. If it keeps running, it takes over from any other that was. */
  tick(state: AgentState, index: number): Status {
    const status = this.children[index]!.tick(state);
    const wasRunning = this.index(state) === index;
    if (status === 'running') {
      if (!wasRunning) this.halt(state);
      state.cells[this.cell] = index + 1;
    } else if (wasRunning) state.cells[this.cell] = 0;
    return status;
  }
}
