import type { AgentGroup } from './group.js';
import type { Layout } from './layout.js';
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
  readonly tree: { layout: Layout; readers: readonly (readonly Answers[] | undefined)[] };
  /** The game's, or one of its own if its tree needs one. */
  group: AgentGroup | undefined;
  self: unknown;
  tracer: Tracer | undefined;
  /** The record that expressions read as `it` while an option is scored per candidate. */
  record: Readonly<Record<string, unknown>> | undefined;
  /** The branch that a selector or a decision is about to leave. The next action to start halts it. */
  preempt: OutgoingBranch | undefined;
  /** The first error from a callback that no `onProblem` took, thrown as the tick ends. */
  fault: Error | undefined;
}

export interface OutgoingBranch {
  halt(state: AgentState): void;
  /** Whether the node with this serial stands in it. */
  holds(state: AgentState, serial: number): boolean;
}

export const TIME = 0;
export const DT = 1;
export const RANDOM = 2;

/** The value of a time cell whose node is not running. The clock is never negative. */
export const IDLE = -1;

/** The seconds since what has never happened. */
export const NEVER = 1e9;

/** Sums of `dt` drift, so a duration counts as over this many seconds early. */
const TIME_TOLERANCE = 1e-6;

export function now(state: AgentState): number {
  return state.cells[TIME]!;
}

export function secondsSince(state: AgentState, time: number): number {
  return time === IDLE ? NEVER : now(state) - time;
}

export function hasPassed(state: AgentState, time: number): boolean {
  return now(state) >= time - TIME_TOLERANCE;
}

/** Whether no more than this many seconds have passed since a time that is not IDLE. */
export function isWithin(state: AgentState, time: number, seconds: number): boolean {
  return time !== IDLE && now(state) <= time + seconds + TIME_TOLERANCE;
}

export type Evaluate<T = unknown> = (state: AgentState) => T;
