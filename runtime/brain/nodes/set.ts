import { unlistedText } from '../expressions/checks.js';
import type { Expression } from '../expressions/expression.js';
import { readExpression, readLiteral } from '../expressions/read.js';
import { frozen } from '../format/json.js';
import { unknownName } from '../format/suggest.js';
import { readOnlyMessage, type Key } from '../state/keys.js';
import type { AgentState, Evaluate } from '../state/state.js';
import { ASSIGNMENTS } from './field-kinds.js';
import { nothingToHalt, type Cleanup, type NodeContext, type NodeKind } from './node-kind.js';

function assignment({ write, stored }: Key, { evaluate, literal }: Expression): Evaluate<void> {
  if (!stored || literal === undefined) return (state) => write!(state, evaluate(state));
  const number = Number(literal);
  return (state) => stored.put(state, number);
}

/** Reads `values`. They are written in order, each seeing the writes before it. */
export function readAssignments(context: Pick<NodeContext, 'fields' | 'scope'>): {
  keys: Key[];
  write: Evaluate<void>;
} {
  const values = context.fields.object('values');
  const scope = { ...context.scope, mayDraw: true };
  const keys: Key[] = [];
  const writes = values.names().flatMap((name) => {
    values.allow(name);
    const key = scope.keys.get(name);
    if (!key?.write) {
      values.report(
        key ? readOnlyMessage(name, key.definition) : unknownName('key', name, scope.keys.keys()),
        name,
      );
      return [];
    }
    const value =
      typeof values.raw(name) === 'string'
        ? readExpression(values, name, scope, key.definition.type)
        : readLiteral(values, name, key.definition);
    frozen(value?.literal);
    const wrongText = value && unlistedText(key.definition, value);
    if (wrongText) values.report(wrongText, name);
    keys.push(key);
    return value ? assignment(key, value) : [];
  });
  const writeAll = (state: AgentState): void => {
    for (let index = 0; index < writes.length; index++) writes[index]!(state);
  };
  return { keys, write: writes.length === 1 ? writes[0]! : writeAll };
}

/** A branch that is about to be left must clean up first, or it would undo what is written now. */
function haltWhatWouldUndo(state: AgentState, cleanups: Cleanup[][]): void {
  const outgoing = state.preempt!;
  for (const ofKey of cleanups)
    for (const { slot, serial } of ofKey)
      if (state.objects[slot] && outgoing.holds(state, serial)) outgoing.halt(state);
}

/** Writes keys and succeeds. */
export const set: NodeKind<'set'> = {
  holds: 'none',
  isCondition: 'never',
  fields: { values: ASSIGNMENTS },
  compile(context) {
    const { keys, write } = readAssignments(context);
    const cleanups = keys.map(context.cleanupsOf);
    return {
      halt: nothingToHalt,
      tick(state) {
        if (state.preempt) haltWhatWouldUndo(state, cleanups);
        write(state);
        return 'success';
      },
    };
  },
};
