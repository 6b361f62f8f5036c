import { unlistedText } from '../expressions/compile.js';
import { readExpression, readLiteral } from '../expressions/read.js';
import { readOnlyMessage } from '../keys.js';
import { unknownName } from '../suggest.js';
import { nothingToHalt, type NodeKind } from './node-kind.js';

/** Writes keys in order, each seeing the writes before it, and succeeds. */
export const set: NodeKind = {
  holds: 'none',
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
      const wrongText = value && unlistedText(key.definition, value);
      if (wrongText) values.report(wrongText, name);
      return value ? { write: key.write, evaluate: value.evaluate } : [];
    });
    return {
      halt: nothingToHalt,
      tick(state) {
        for (const { write, evaluate } of writes) write(state, evaluate(state));
        return 'success';
      },
    };
  },
};
