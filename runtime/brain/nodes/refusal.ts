import { now, type AgentState } from '../state/state.js';
import type { NodeContext } from './node-kind.js';

/**
 * The place that a claim under a utility node was last refused. Its option sits out only until that
 * is free, or the holder would take it again before anyone else had asked.
 */
export class Refusal {
  readonly serial: number;
  private readonly timeCell: number;
  private readonly placesCell: number;
  private readonly recordSlot: number;

  constructor(
    context: NodeContext,
    private readonly name: string,
  ) {
    const { instance } = context.traced;
    this.serial = context.serial;
    this.timeCell = context.time('refusedAt');
    this.placesCell = context.counter('refusedOf', Number.MAX_SAFE_INTEGER);
    this.recordSlot = context.layout.object(`${instance}.refusedFor`, 'recordId', instance);
    context.refusals.push(this);
  }

  note(state: AgentState, record: unknown, places: number): void {
    state.cells[this.timeCell] = now(state);
    state.cells[this.placesCell] = Math.min(places, Number.MAX_SAFE_INTEGER);
    state.objects[this.recordSlot] = record;
  }

  /** Whether it was refused at that time, and could be had now. */
  isLifted(state: AgentState, failedAt: number): boolean {
    const { cells, objects, group } = state;
    if (cells[this.timeCell] !== failedAt) return false;
    return (
      group!.claims.countOthers(state, this.name, objects[this.recordSlot]) <
      cells[this.placesCell]!
    );
  }
}

export function isUnderUtility({ traced }: NodeContext): boolean {
  let { parent } = traced;
  while (parent && parent.definition.type !== 'utility') parent = parent.parent;
  return parent !== undefined;
}

/** Those under each of a node's children. They are the last that were compiled. */
export function refusalsByChild({ refusals, children }: NodeContext): Map<unknown, Refusal[]> {
  const byChild = new Map<unknown, Refusal[]>();
  let end = refusals.length;
  for (const child of [...children].reverse()) {
    let start = end;
    while (start > 0 && refusals[start - 1]!.serial >= child.serials[0]) start--;
    byChild.set(child, refusals.slice(start, end));
    end = start;
  }
  return byChild;
}
