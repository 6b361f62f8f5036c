import { unlistedText, type Expression } from '../expressions/compile.js';
import { readExpression, readLiteral } from '../expressions/read.js';
import { frozen } from '../format/json.js';
import { unknownName } from '../format/suggest.js';
import { readOnlyMessage, type Key } from '../state/keys.js';
import type { Evaluate } from '../state/state.js';
import { ASSIGNMENTS } from './field-kinds.js';
import { nothingToHalt, type NodeKind } from './node-kind.js';

function assignment({ write, stored }: Key, { evaluate, literal }: Expression): Evaluate<void> {
  if (!stored || literal === undefined) return (state) => write!(state, evaluate(state));
  const number = Number(literal);
  return (state) => stored.put(state, number);
}

/** Writes keys in order, each seeing the writes before it, and succeeds. */
export const set: NodeKind<'set'> = {
  holds: 'none',
  isCondition: 'never',
  fields: { values: ASSIGNMENTS },
  compile({ fields, scope }) {
    const values = fields.object('values');
    const writes = values.names().flatMap((name) => {
      values.allow(name);
      const key = scope.keys.get(name);
      if (!key?.write) {
        values.report(
          key ? readOnlyMessage(name) : unknownName('key', name, scope.keys.keys()),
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
      return value ? assignment(key, value) : [];
    });
    return {
      halt: nothingToHalt,
      tick(state) {
        for (let index = 0; index < writes.length; index++) writes[index]!(state);
        return 'success';
      },
    };
  },
};
