import type { NodeFingerprint } from '../carry/outline.js';
import type { ValueType } from '../format/definition.js';

export const SNAPSHOT_FORMAT = 'switchpoint-snapshot';
export const SNAPSHOT_VERSION = 2;
export const NON_FINITE = ['NaN', 'Infinity', '-Infinity'];

export interface SavedKey {
  type: ValueType;
  value: unknown;
  /** Whether its refs are as `encodeRef` gave them. */
  encodedRefs: boolean;
  /** Whether it held a ref which could not be saved. */
  lostRef: boolean;
}

/** One of the `values` of a running cleanup. */
export interface PendingWrite {
  /** The cleanup's name in `state`. */
  state: string;
  key: string;
  value: unknown;
  /** By the names in those two, each key's value and its name in `keys`, which a formula lacks. */
  uses: Record<string, SavedKey & { slot?: string }>;
}

/** An agent's whole state as plain JSON. */
export interface Snapshot {
  format: typeof SNAPSHOT_FORMAT;
  version: typeof SNAPSHOT_VERSION;
  brain: string;
  tree: string | null;
  time: number;
  random: number;
  keys: Record<string, unknown>;
  /** What nodes, timers and decisions remember, where it differs from a new agent's. */
  state: Record<string, unknown>;
  /** Whether refs are as `encodeRef` gave them. */
  encodedRefs: boolean;
  /** The keys that held a ref which could not be saved. */
  lostRefs: string[];
  /** The rest says what the brain was like, for a later one to tell what still matches. */
  revision: number;
  types: Record<string, ValueType>;
  nodes: Record<string, NodeFingerprint>;
  /** Each of the tree's callbacks, with the ref and list keys that it is known to use. */
  callbacks: Record<string, string[]>;
  /** Missing while no cleanup has anything to write. */
  cleanups?: PendingWrite[];
}

/** Something in a snapshot that `restore` could not bring back. */
export interface Loss {
  /**
   * A `key` that is gone or no longer takes the value, a key whose `ref` is now unset, or the `state`
   * of a node, timer or decision.
   */
  kind: 'key' | 'ref' | 'state';
  /** As in the snapshot's `keys` or `state`, such as `target` or `fire.running`. */
  name: string;
}
