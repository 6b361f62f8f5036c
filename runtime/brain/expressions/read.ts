import type { Formula, KeyDefinition, ValueType } from '../format/definition.js';
import { isObject } from '../format/json.js';
import { KEY_TYPES } from '../format/key-types.js';
import type { Reader } from '../format/reader.js';
import { unknownName } from '../format/suggest.js';
import { mismatch } from '../format/values.js';
import type { Key } from '../state/keys.js';
import { compileExpression } from './compile.js';
import { constant, type Expression, type Scope } from './expression.js';
import { ExpressionError } from './tokens.js';

/**
 * Compiles the expression in a field. Returns nothing if it is missing or, having said why, wrong.
 */
export function readExpression<T>(
  fields: Reader,
  name: string,
  scope: Scope,
  type?: ValueType,
): Expression<T> | undefined {
  const source = fields.text(name);
  if (source === undefined) return undefined;
  try {
    return compileExpression(source, scope, type) as Expression<T>;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const place = error.offset > 0 ? ` (character ${error.offset + 1} of "${source}")` : '';
    fields.report(error.message + place, name);
    return undefined;
  }
}

/** The `when` field. A missing one holds; a wrong one never does. */
export function readWhen(fields: Reader, scope: Scope): Expression<boolean> {
  return (
    readExpression(fields, 'when', scope, 'boolean') ?? constant('boolean', !fields.has('when'))
  );
}

/** Reads a field that names a key of one type. */
export function readKeyName(
  fields: Reader,
  field: string,
  { keys }: Scope,
  type: 'list' | 'ref' | 'event',
): Key | undefined {
  const name = fields.text(field);
  if (name === undefined) return undefined;
  const key = keys.get(name);
  if (key?.definition.type === type) return key;
  const noun = `${type === 'event' ? 'an' : 'a'} ${type} key`;
  fields.report(key ? `"${name}" must be ${noun}.` : unknownName('key', name, keys.keys()), field);
  return undefined;
}

export function isFormula(argument: unknown): argument is Formula {
  return isObject(argument) && 'expr' in argument;
}

export function readLiteral(
  fields: Reader,
  name: string,
  expected: KeyDefinition | undefined,
): Expression | undefined {
  const value = fields.raw(name);
  const needsKey = expected?.type === 'event' || (expected?.type === 'ref' && value !== null);
  const wrong = needsKey
    ? `is ${KEY_TYPES[expected.type].noun}, so it must come from a key`
    : expected && mismatch(expected, value);
  if (!wrong) return constant(expected?.type ?? 'ref', value);
  fields.report(`"${name}" ${wrong}.`, name);
  return undefined;
}

/** An argument: a literal, or `{ "expr": "…" }`. */
export function readArgument(
  fields: Reader,
  name: string,
  scope: Scope,
  expected: KeyDefinition | undefined,
): Expression | undefined {
  return isFormula(fields.raw(name))
    ? readExpression(fields.object(name), 'expr', scope, expected?.type)
    : readLiteral(fields, name, expected);
}
