import type { Status } from '../format/definition.js';
import { NONE } from '../scoring/ranking.js';
import type { AgentState, OutgoingBranch } from '../state/state.js';
import type { Child, NodeContext } from './node-kind.js';

/** A cell for one of the children, from 1, or 0 for none. It follows that child through an edit. */
export function childCell(
  context: NodeContext,
  name: 'child' | 'place',
  children: readonly Child[],
): number {
  return context.choice(name, ['', ...children.map(({ id = '' }) => id)]);
}

/** Remembers which one of a node's children is running, so that it is halted exactly once. */
export class RunningChild implements OutgoingBranch {
  readonly cell: number;

  constructor(
    context: NodeContext,
    readonly children: readonly Child[] = context.children,
  ) {
    this.cell = childCell(context, 'child', children);
  }

  index(state: AgentState): number {
    return state.cells[this.cell]! - 1;
  }

  isIdle(state: AgentState): boolean {
    return state.cells[this.cell] === 0;
  }

  holds(state: AgentState, serial: number): boolean {
    const [first, last] = this.children[this.index(state)]?.serials ?? [0, 0];
    return serial >= first && serial <= last;
  }

  readonly halt = (state: AgentState): void => {
    const index = this.index(state);
    if (index === NONE) return;
    state.cells[this.cell] = 0;
    this.children[index]!.halt(state);
  };

  /** Ticks a child. If it keeps running, it takes over from any other that was. */
  tick(state: AgentState, index: number): Status {
    return this.note(state, index, this.children[index]!.tick(state));
  }

  /** The same, for a child that has just been ticked. */
  note(state: AgentState, index: number, status: Status): Status {
    const wasRunning = this.index(state) === index;
    if (status === 'running') {
      if (!wasRunning) this.halt(state);
      state.cells[this.cell] = index + 1;
    } else if (wasRunning) state.cells[this.cell] = 0;
    return status;
  }
}
