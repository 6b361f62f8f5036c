import type { KeyDefinition, ValueType } from '../format/definition.js';
import type { Key, Keys } from '../state/keys.js';
import type { Layout } from '../state/layout.js';
import type { Evaluate } from '../state/state.js';
import type { OperationName } from './operations.js';
import type { Syntax } from './parse.js';

/** The names that an expression may use. */
export interface Scope {
  keys: Keys;
  /** Where `since` and `sinceAction` keep their times. */
  layout: Layout;
  /** The names of the brain's actions. Without them, any name passes. */
  actions?: ReadonlySet<string>;
  /** The fields of `it`, inside an option that is scored per record, or in the test of `count`. */
  record?: Record<string, KeyDefinition>;
  isCounting?: boolean;
  /** Whether it is worked out once, so that it may use `random`. */
  mayDraw?: boolean;
  /** Names the key that takes the place of a field or a call, so that a chart can sweep it. */
  standIn?: (syntax: Syntax) => string;
}

/** A checked expression. It keeps its structure, from which follow the keys that it reads. */
export interface Expression<T = unknown> {
  /** An event reads as a boolean. */
  type: ValueType;
  evaluate: Evaluate<T>;
  /** Without these two, a key or a literal, it reads the clock, the group or `it`. */
  operation?: OperationName | 'field';
  operands?: Expression[];
  /** The name of a target's field, or of a vector's part. */
  field?: string;
  /** Set when the expression is a key alone. */
  key?: Key;
  /** Set when the expression is a key or a record's field alone. */
  definition?: KeyDefinition;
  /** Set when the expression is a literal alone. */
  literal?: T;
}

export function constant<T>(type: ValueType, value: T): Expression<T> {
  return { type, literal: value, evaluate: () => value };
}
