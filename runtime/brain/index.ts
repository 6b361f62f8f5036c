/** `switchpoint/runtime`: all that a game imports. */
export { createGroup } from './group.js';
export { loadBrain } from './load.js';
export { BrainError } from './format/problems.js';
export type { Agent, AgentOptions, Brain, Group } from './api.js';
export type { BrainDefinition, Status } from './format/definition.js';
export type {
  ActionCallbacks,
  ActionTick,
  BrainOptions,
  CallbackContext,
  CustomCallbacks,
  CustomContext,
  CustomTick,
  KeyHandle,
  TickProblem,
} from './state/host.js';
export type { GroupSnapshot } from './snapshots/group.js';
export type { Loss, Snapshot } from './snapshots/snapshot.js';
export type { ClaimTrace, DecisionTrace, TracedNode, Tracer } from './state/trace.js';
export type { BrainNames, TypedAgent, TypedBrain, TypedContext, TypedOptions } from './typed.js';
