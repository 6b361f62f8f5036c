import type { Outcome } from '../format/definition.js';
import { nextRandom } from '../state/random.js';
import type { AgentState } from '../state/state.js';
import type { CompiledNode, NodeContext } from './node-kind.js';
import { readWeights } from './node-numbers.js';
import { RunningChild } from './running-child.js';

export function isShuffled({ fields }: NodeContext): boolean {
  return fields.choice('order', ['listed', 'shuffled']) === 'shuffled';
}

/** Indexes by their values, the least first. Equal ones stay in order. */
function ordered(values: number[]): number[] {
  return [...values.keys()].sort((a, b) => values[a]! - values[b]! || a - b);
}

/** The order that a node drew for its children, which it keeps while it runs. */
class DrawnOrder {
  private readonly weights: (state: AgentState) => number[];
  /** Each child's place, from 1. These are saved, and follow the children through an edit. */
  private readonly placeCells: number[];
  private readonly orderSlot: number;

  constructor(context: NodeContext) {
    this.weights = readWeights(context);
    this.placeCells = context.children.map(({ id }) =>
      context.counter(`child:${id}`, Number.MAX_SAFE_INTEGER),
    );
    this.orderSlot = context.layout.scratchObject();
  }

  /** Each child waits a random time that a weight shortens, which is the same as drawing by weight again and again. */
  draw(state: AgentState): number[] {
    const order = ordered(
      this.weights(state).map((weight) => {
        const wait = -Math.log(1 - nextRandom(state));
        return weight > 0 ? wait / weight : Infinity;
      }),
    );
    order.forEach((child, place) => (state.cells[this.placeCells[child]!] = place + 1));
    return (state.objects[this.orderSlot] = order);
  }

  /** A child that an edit has added since comes last. */
  recall(state: AgentState): number[] {
    state.objects[this.orderSlot] ??= ordered(
      this.placeCells.map((cell) => state.cells[cell] || Infinity),
    );
    return state.objects[this.orderSlot] as number[];
  }

  forget(state: AgentState): void {
    for (const cell of this.placeCells) state.cells[cell] = 0;
    state.objects[this.orderSlot] = undefined;
  }
}

/**
 * A selector or a sequence in a drawn order. It goes on to the next child on `goesOnAfter`. Of the
 * children before the running one, it ticks those that are `redone`.
 */
export function shuffled(
  context: NodeContext,
  goesOnAfter: Outcome,
  isRedone: boolean[],
  haltFirst = false,
): CompiledNode {
  const running = new RunningChild(context);
  const order = new DrawnOrder(context);

  function halt(state: AgentState): void {
    running.halt(state);
    order.forget(state);
  }

  return {
    halt,
    tick(state) {
      const reached = running.index(state);
      let isBefore = !running.isIdle(state);
      for (const index of isBefore ? order.recall(state) : order.draw(state)) {
        isBefore &&= index !== reached;
        if (isBefore && !isRedone[index]) continue;
        if (isBefore && haltFirst) state.preempt = running;
        const status = running.tick(state, index);
        if (isBefore && haltFirst) state.preempt = undefined;
        if (status === goesOnAfter) continue;
        if (status !== 'running') halt(state);
        return status;
      }
      halt(state);
      return goesOnAfter;
    },
  };
}
