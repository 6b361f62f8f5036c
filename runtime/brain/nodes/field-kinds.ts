/**
 * What the runtime must know of a node's field before it is compiled, or apart from that: for size
 * limits, snapshots and traces. All of it is safe on JSON that nothing has checked.
 */
import { isList, isObject, objectsIn, type JsonObject } from '../format/json.js';
import type { Declarations } from './node-kind.js';

/** What a field adds to the size of its tree, beside its characters and formulas. */
export type Counts = Partial<Record<'parameters' | 'settings' | 'arguments' | 'copies', number>>;

export interface FieldKind {
  /**
   * What an edit to it means for a saved or running node. After an edit to its `identity`, the node
   * starts afresh. One without an id is recognised by all but its `tuning`.
   */
  role: 'identity' | 'setting' | 'tuning';
  /** The formulas in it. */
  formulas?: (json: unknown) => unknown[];
  /** Its formulas decide whether something runs, so a trace keeps the values that they read. */
  isTest?: true;
  /** The keys that it names outside formulas. */
  keys?: (json: unknown) => string[];
  /** Its node runs on when a restore loses a ref that it names. Otherwise the node starts afresh. */
  survivesLostRef?: true;
  /** Keys may have changed once a node with this field has run or been halted. */
  setsKeys?: true;
  /** It names a callback of the game's, in this section of `BrainOptions`. */
  calls?: 'actions' | 'conditions' | 'nodes';
  counts?: (json: unknown, declared: Declarations, node: JsonObject) => Counts;
}

export function itemsIn(json: unknown): unknown[] {
  return isObject(json) || isList(json) ? Object.values(json) : [];
}

export const SETTING: FieldKind = { role: 'setting' };

/** A number that a designer tunes. */
export const TUNABLE: FieldKind = { role: 'tuning' };

/** The same, or a formula for it. */
export const NUMBER: FieldKind = {
  role: 'tuning',
  formulas: (json) => (isObject(json) ? [json.expr] : []),
};

/** The name of one key. */
export const KEY_NAME: FieldKind = {
  role: 'identity',
  keys: (json) => (typeof json === 'string' ? [json] : []),
};

/** A formula that gives true or false. */
export const TEST: FieldKind = { role: 'setting', isTest: true, formulas: (json) => [json] };

/** A value or a formula for each of some keys. */
export const ASSIGNMENTS: FieldKind = {
  role: 'setting',
  setsKeys: true,
  formulas: itemsIn,
  keys: (json) => (isObject(json) ? Object.keys(json) : []),
  counts: (json) => ({ settings: itemsIn(json).length }),
};

/** A literal or `{ "expr": "…" }` for each parameter. One that is left out still costs its default. */
export const ARGUMENTS: FieldKind = {
  role: 'setting',
  formulas: (json) => objectsIn(json).map(({ expr }) => expr),
  counts(json, { actions, conditions }, { action, call }) {
    const params = actions.get(action as string) ?? conditions.get(call as string);
    return { arguments: Math.max(params?.size ?? 0, itemsIn(json).length) };
  },
};
