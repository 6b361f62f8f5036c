/** `switchpoint/runtime`: all that a game imports. */
export { loadBrain } from './load.js';
export { BrainError } from './format/problems.js';
export type { Agent, AgentOptions, Brain } from './api.js';
export type { BrainDefinition, Status } from './format/definition.js';
export type {
  ActionCallbacks,
  ActionTick,
  BrainOptions,
  CallbackContext,
  CustomCallbacks,
  CustomContext,
  CustomTick,
  TickProblem,
} from './state/host.js';
export type { Loss, Snapshot } from './snapshots/snapshot.js';
export type { DecisionTrace, TracedNode, Tracer } from './state/trace.js';
export type { BrainNames, TypedAgent, TypedBrain, TypedContext, TypedOptions } from './typed.js';
