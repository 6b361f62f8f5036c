import type { BrainDefinition, Status } from './format/definition.js';
import type { GroupSnapshot } from './snapshots/group.js';
import type { Loss, Snapshot } from './snapshots/snapshot.js';
import type { BrainOptions, KeyHandle } from './state/host.js';
import type { Tracer } from './state/trace.js';

export interface AgentOptions<Self = unknown> {
  /** The brain's main tree by default. */
  tree?: string;
  /**
   * A whole number. Agents with the same seed and inputs do the same. A brain's agents that are given
   * none get 1, 2, 3 and so on.
   */
  seed?: number;
  /** The game's own object for this NPC, passed to every callback. */
  self?: Self;
  /** From `createGroup`. Without it, the agent has a group to itself. */
  group?: Group;
}

/** The shared keys, events and claims of some agents. */
export interface Group {
  get(key: string | KeyHandle): unknown;
  /** Throws on an unknown key or a wrong type. Until an agent joins, that is left to its creation. */
  set(key: string | KeyHandle, value: unknown): void;
  /** Sends an event to every member that has it. */
  send(event: string | KeyHandle): void;
  /** Saves the shared keys. Each member's own snapshot holds its claims and events. */
  save(): GroupSnapshot;
  restore(snapshot: GroupSnapshot): Loss[];
}

export interface Brain<Self = unknown> {
  readonly name: string;
  /** The file and the options that it was loaded with. */
  readonly definition: BrainDefinition;
  readonly options: BrainOptions<Self>;
  createAgent(options?: AgentOptions<Self>): Agent;
  /** A handle that `get`, `set` and `send` take in place of a blackboard key's name. It is faster. */
  key(name: string): KeyHandle;
}

/** One NPC's blackboard, clock and place in its tree. */
export interface Agent {
  get(key: string | KeyHandle): unknown;
  /** Throws on an unknown key or a wrong type. */
  set(key: string | KeyHandle, value: unknown): void;
  /** Makes an event key true for the first tick that begins after this. */
  send(event: string | KeyHandle): void;
  /** Adds `dt` seconds to the clock and ticks the tree. With no tree, it answers success. */
  tick(dt: number): Status;
  /** Makes a decision without a tree. Returns the chosen option, or null. */
  decide(decision: string): string | null;
  /** Each option's score before inertia. Changes nothing. */
  scores(decision: string): Record<string, number>;
  /** Halts what is running. From a callback, it takes effect as the tick ends. */
  halt(): void;
  save(): Snapshot;
  /**
   * Halts what is running and takes on all of the snapshot that still matches the brain. Gives what it
   * could not bring back. A damaged one, or another brain's, throws and changes nothing.
   */
  restore(snapshot: Snapshot): Loss[];
  /**
   * Carries on in another brain's tree of the same name, with the keys that still fit, and in the
   * same place where the nodes still exist. Running actions that do not are halted.
   */
  swap(brain: Pick<Brain, 'definition'>): void;
  /** Reports every step of the following ticks, or with no tracer, stops reporting. */
  trace(tracer: Tracer | undefined): void;
}
