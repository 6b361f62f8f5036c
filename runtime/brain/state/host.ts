import type { Status } from '../format/definition.js';

/** From `brain.key`. It stands for the key's name in any brain, and is fastest in its own. */
export interface KeyHandle<Name = string> {
  readonly name: Name;
}

/** What a callback receives. It is reused, so it is valid only during the call. */
export interface CallbackContext<Self = unknown> {
  readonly self: Self;
  readonly args: Readonly<Record<string, unknown>>;
  readonly dt: number;
  readonly get: (key: string | KeyHandle) => unknown;
  readonly set: (key: string | KeyHandle, value: unknown) => void;
  /** As the agent's `send`. */
  readonly send: (event: string | KeyHandle) => void;
  /** The action's own scratch object, fresh at each start. */
  readonly state: Record<string, unknown>;
}

export type ActionTick<Self = unknown> = (context: CallbackContext<Self>) => Status;

export interface ActionCallbacks<Self = unknown> {
  start?: (context: CallbackContext<Self>) => void;
  /** Called in place of `start` for an action that was running when the agent was saved. */
  resume?: (context: CallbackContext<Self>) => void;
  tick: ActionTick<Self>;
  halt?: (context: CallbackContext<Self>) => void;
}

/** What a custom node's callbacks receive. Only its `tick` may tick or halt a child. */
export interface CustomContext<Self = unknown> extends CallbackContext<Self> {
  /** Disabled children do not count. */
  readonly childCount: number;
  /** Children count from 0. Each may be ticked once a tick. */
  readonly tickChild: (index: number) => Status;
  /** Does nothing to a child that is not running. */
  readonly haltChild: (index: number) => void;
}

export type CustomTick<Self = unknown> = (context: CustomContext<Self>) => Status;

export interface CustomCallbacks<Self = unknown> {
  start?: (context: CustomContext<Self>) => void;
  resume?: (context: CustomContext<Self>) => void;
  tick: CustomTick<Self>;
  halt?: (context: CustomContext<Self>) => void;
}

/** Something that went wrong during a tick. The tick goes on. */
export interface TickProblem<Self = unknown> {
  message: string;
  /** Where the node or consideration stands in the file. */
  path: string;
  self: Self;
  /** What a callback threw. */
  cause?: unknown;
}

/** What the game gives to `loadBrain`. */
export interface BrainOptions<Self = unknown> {
  actions?: Record<string, ActionTick<Self> | ActionCallbacks<Self>>;
  conditions?: Record<string, (context: CallbackContext<Self>) => boolean>;
  nodes?: Record<string, CustomTick<Self> | CustomCallbacks<Self>>;
  variant?: string;
  /** Without it, a callback's error is thrown as the tick ends. */
  onProblem?: (problem: TickProblem<Self>) => void;
  /**
   * Turn refs into plain JSON for `save`, and back for `restore`. Without them only texts, numbers and
   * the records of lists are kept.
   */
  encodeRef?: (ref: unknown) => unknown;
  decodeRef?: (saved: unknown) => unknown;
}
