/** What a tick log holds. */
import type { Status } from '../../brain/format/definition.js';
import type { DecisionTrace, TracedNode } from '../../brain/state/trace.js';
import type { Breakdown } from '../../link/breakdown.js';
import type { ClaimAttempt, NodeNote } from '../../link/protocol.js';
import type { Values } from '../../link/readings.js';
import type { ClaimMoment } from './claim-log.js';
import type { EventSource } from './event-log.js';

export interface Verdict extends DecisionTrace {
  inertia: number;
  minScore: number;
  isWeighted: boolean;
  /** `failedAgo` is in seconds, for one that sits out. */
  options: (Breakdown & { id: string; rank: number; score: number; failedAgo?: number })[];
  /** Its parameters, and the terms that its formulas read. */
  readings: Values;
}

export interface Note extends NodeNote {
  /** Of an `on` node's event. */
  from?: EventSource;
}

/** What a formula could read as a tick began. */
export interface TickStart {
  keys: Values;
  /** By term, such as `since(hit)`. */
  times: Values;
  claims: ClaimMoment;
  time: number;
  dt: number;
}

/** One thing that happened in a tick. `keys` is the blackboard where the step may have changed it. */
export type TraceStep<Node = TracedNode> = { node: Node; keys?: Values } & (
  | { kind: 'enter'; isStart: boolean; values: Values; stay: StateEntry | undefined }
  | { kind: 'exit'; status: Status; isForced: boolean; failure: string | undefined; note?: Note }
  | { kind: 'halt' }
  | { kind: 'transition'; index: number }
  | { kind: 'decide'; verdict: Verdict }
  | { kind: 'claim'; claim: ClaimAttempt & { isInGame: boolean } }
);

/** The state that a machine is in, and since what time. */
export interface StateEntry {
  state: string;
  since: number;
}
