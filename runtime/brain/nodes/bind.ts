import { isFormula, readArgument } from '../expressions/read.js';
import type { KeyDefinition } from '../format/definition.js';
import { unknownName } from '../format/suggest.js';
import { makeKeys } from '../state/declare.js';
import type { Key, Keys } from '../state/keys.js';
import { ARGUMENTS, type FieldKind } from './field-kinds.js';
import type { NodeContext, Parameters } from './node-kind.js';

export const BIND: FieldKind = { ...ARGUMENTS, role: 'identity', survivesLostRef: true };

/**
 * Reads a node's `bind`. A parameter bound to a key is that key, and one bound to any other formula is
 * read-only. `makeOwn` makes the key of one that is given a constant, or nothing.
 */
export function bindParameters(
  context: NodeContext,
  params: Parameters,
  makeOwn: (name: string, definition: KeyDefinition, constant: unknown) => Key,
): Keys {
  const bind = context.fields.object('bind');
  for (const name of bind.names())
    if (!params.has(name)) bind.report(unknownName('parameter', name, params.keys()), name);

  function keyFor(name: string, definition: KeyDefinition): Key {
    const bound = bind.has(name) ? readArgument(bind, name, context.scope, definition) : undefined;
    if (bound && isFormula(bind.raw(name)))
      return bound.key ?? context.formulaKey(definition, bound);
    return makeOwn(name, definition, bound && bind.raw(name));
  }

  return makeKeys(context.layout, params, keyFor, context.declared.keys);
}
