import type { KeyDefinition, ValueType } from '../format/definition.js';
import { KEY_TYPES } from '../format/key-types.js';
import { listOf } from '../format/suggest.js';
import type { Expression } from './expression.js';
import type { Syntax } from './parse.js';
import { ExpressionError } from './tokens.js';

export type OperationSyntax = Extract<Syntax, { operands: Syntax[] }>;

/** By their list, which an edit replaces and never changes. */
const listedTexts = new WeakMap<object, Set<string>>();

/** Says so if an expression is, or may choose, a text that a key with listed `values` can never hold. */
export function unlistedText(
  key: KeyDefinition | undefined,
  { literal, operation, operands }: Expression,
): string | undefined {
  if (key?.type !== 'string' || !key.values) return undefined;
  if (operation === 'if')
    return unlistedText(key, operands![1]!) ?? unlistedText(key, operands![2]!);
  if (typeof literal !== 'string' || literal === '') return undefined;
  if (!listedTexts.has(key.values)) listedTexts.set(key.values, new Set(key.values));
  if (listedTexts.get(key.values)!.has(literal)) return undefined;
  return `"${literal}" is not one of ${listOf(key.values)}.`;
}

export function refuseUse(
  syntax: OperationSyntax,
  what: string,
  { start }: Syntax = syntax,
): never {
  throw new ExpressionError(`"${syntax.name === 'negate' ? '-' : syntax.name}" ${what}.`, start);
}

export function checkCount(syntax: OperationSyntax, least: number, most = least): void {
  const { length } = syntax.operands;
  if (length >= least && length <= most) return;
  const more = most === least ? '' : ` or ${most === Infinity ? 'more' : most}`;
  refuseUse(syntax, `takes ${least}${more}, not ${length} values`);
}

export function checkType(
  syntax: OperationSyntax,
  index: number,
  operand: Expression,
  allowed: readonly ValueType[],
): Expression {
  if (allowed.includes(operand.type)) return operand;
  const expected = allowed.map((each) => KEY_TYPES[each].noun).join(' or ');
  const what = `needs ${expected}, but this is ${KEY_TYPES[operand.type].noun}`;
  refuseUse(syntax, what, syntax.operands[index]);
}

export function checkComparable(
  syntax: OperationSyntax,
  left: Expression,
  right: Expression,
): void {
  const wrongText = unlistedText(left.definition, right) ?? unlistedText(right.definition, left);
  if (wrongText) throw new ExpressionError(wrongText, syntax.start);
  if (left.type !== right.type)
    refuseUse(
      syntax,
      `cannot compare ${KEY_TYPES[left.type].noun} with ${KEY_TYPES[right.type].noun}`,
    );
}
