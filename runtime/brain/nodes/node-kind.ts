import type { Expression, Scope } from '../expressions/expression.js';
import type { KeyDefinition, NodeFields, NodeType, Outcome, Status } from '../format/definition.js';
import type { Reader } from '../format/reader.js';
import type { Decision } from '../scoring/decision.js';
import type { BrainOptions } from '../state/host.js';
import type { Key, Keys } from '../state/keys.js';
import type { Layout } from '../state/layout.js';
import type { Test } from '../state/sleep.js';
import type { AgentState } from '../state/state.js';
import type { TracedNode } from '../state/trace.js';
import type { FieldKind } from './field-kinds.js';
import type { Refusal } from './refusal.js';
import type { RunningChild } from './running-child.js';

/** All that a node does, where it only steers. An agent without a tracer runs this as jumps. */
export type Flow =
  | { is: 'test'; test: Test }
  /** Ends otherwise than its child. */
  | { is: 'result'; child: CompiledNode; onSuccess: Outcome; onFailure: Outcome }
  | {
      is: 'choice';
      running: RunningChild;
      /** While this is false, it fails. */
      test?: Test;
      goesOnAfter: Outcome;
      /** Whether each child is ticked again while a later one runs. */
      isRedone: boolean[];
      haltFirst?: boolean;
    };

export interface CompiledNode {
  tick: (state: AgentState) => Status;
  /** Called only while the node is running. Leaves it ready to start afresh. */
  halt: (state: AgentState) => void;
  /** Set by the compiler, from the node's kind. */
  isCondition?: boolean;
  flow?: Flow;
  /** A utility node's decision, with its parameters bound. */
  decision?: Decision;
}

export type Parameters = ReadonlyMap<string, KeyDefinition>;

/** The parts of a brain that its trees refer to by name. */
export interface Declarations {
  host: BrainOptions;
  keys: Keys;
  decisions: ReadonlyMap<string, Decision>;
  sharedKeys: ReadonlyMap<string, KeyDefinition>;
  /** For a formula that reads only the blackboard. */
  scope: Scope;
  actions: ReadonlyMap<string, Parameters>;
  conditions: ReadonlyMap<string, Parameters>;
  trees: ReadonlyMap<string, { fields: Reader; params: Parameters }>;
  /** Whether a callback that the host does not supply is a problem. */
  needsCallbacks: boolean;
}

export interface Child extends CompiledNode {
  id?: string;
  fields: Reader;
  /** Of its own node, and of the last under it. */
  serials: readonly [first: number, last: number];
}

/** A cleanup node. Its slot is set while it runs. */
export interface Cleanup {
  serial: number;
  slot: number;
}

export interface NodeContext {
  fields: Reader;
  traced: TracedNode;
  /** Counts the tree's nodes from 1, subtrees expanded. */
  serial: number;
  /** The enabled children. A decorator always gets exactly one. */
  children: Child[];
  scope: Scope;
  declared: Declarations;
  layout: Layout;
  /** Allots a cell for a whole number from 0 to `max`. */
  counter: (name: string, max: number) => number;
  /** Allots a cell for the place of one of these names. */
  choice: (name: string, labels: string[]) => number;
  /** Allots a cell for a moment on the clock. */
  time: (name: string) => number;
  /** The cell of a cooldown timer that several nodes name. */
  sharedTimer: (name: string) => number;
  /** Makes a test whose answer each agent keeps until a key that it reads changes. */
  test: (expression: Expression<boolean>) => Test;
  /** Makes a read-only key that gives a formula's value. */
  formulaKey: (definition: KeyDefinition, formula: Expression) => Key;
  /** The tree's cleanup nodes that write a key. The list is whole once the tree is compiled. */
  cleanupsOf: (key: Key) => Cleanup[];
  /** Of the tree's claims that have been compiled so far. */
  refusals: Refusal[];
  /** The quickest way to tick what `expand` gave. */
  tickOf: (node: CompiledNode) => CompiledNode['tick'];
  /** Compiles another tree in this node's place. */
  expand: (tree: string, params: Keys) => CompiledNode;
}

export type Holds = 'none' | 'one' | 'many';

/** All that the runtime knows of a node type. */
export interface NodeKind<T extends NodeType> {
  holds: Holds;
  /** Whether it only tests, so that a sequence may tick it again while a later step runs. */
  isCondition: 'always' | 'ifChildrenAre' | 'never';
  fields: Record<keyof NodeFields[T], FieldKind>;
  compile(context: NodeContext): CompiledNode;
}

export function nothingToHalt(): void {}

/** Stands for an empty tree, or for a node with an error. */
export const FAILING: CompiledNode = { tick: () => 'failure', halt: nothingToHalt };
