import type { Answers } from './sleep.js';
import type { Tracer } from './trace.js';

/**
 * All that differs between two agents of one brain. Compiled nodes and expressions are shared, and
 * hold only indexes into these two arrays; `Layout` hands the indexes out.
 */
export interface AgentState {
  /** Numbers and booleans. A plain array, since a typed one costs an agent far more in headers. */
  cells: number[];
  /** Strings, vectors, refs, lists and running actions' scratch objects. */
  objects: unknown[];
  readonly tree: { readers: readonly (readonly Answers[] | undefined)[] };
  self: unknown;
  tracer: Tracer | undefined;
  /** The record that expressions read as `it` while an option is scored per candidate. */
  record: Readonly<Record<string, unknown>> | undefined;
  /** Halts the branch that a selector is about to leave; the next action to start calls it. */
  preempt: ((state: AgentState) => void) | undefined;
  /** The first error from a callback that no `onProblem` took, thrown as the tick ends. */
  fault: Error | undefined;
}

export const TIME = 0;
export const DT = 1;
export const RANDOM = 2;

/** The value of a time cell whose node is not running. The clock is never negative. */
export const IDLE = -1;

/** Sums of `dt` drift, so a duration counts as over this many seconds early. */
const TIME_TOLERANCE = 1e-6;

export function now(state: AgentState): number {
  return state.cells[TIME]!;
}

export function hasPassed(state: AgentState, time: number): boolean {
  return now(state) >= time - TIME_TOLERANCE;
}

export type Evaluate<T = unknown> = (state: AgentState) => T;
