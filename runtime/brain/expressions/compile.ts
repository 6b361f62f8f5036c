import type { KeyDefinition, ValueType } from '../format/definition.js';
import type { JsonObject } from '../format/json.js';
import { KEY_TYPES } from '../format/key-types.js';
import { fieldOf, own } from '../format/own.js';
import { namesIn, unknownName } from '../format/suggest.js';
import { defaultValue } from '../format/values.js';
import type { Key } from '../state/keys.js';
import type { Reads, Source } from '../state/sleep.js';
import { DT, now, type Evaluate } from '../state/state.js';
import { checkComparable, checkCount, checkType, type OperationSyntax } from './checks.js';
import { constant, type Expression, type Scope } from './expression.js';
import { FUNCTIONS, OPERATORS, type Operation, type OperationName } from './operations.js';
import { parseExpression, type Syntax } from './parse.js';
import { shortcut } from './shortcuts.js';
import { Call, SPECIAL_FORMS } from './special-forms.js';
import { ExpressionError, MAX_PARTS } from './tokens.js';
import { AXES, type Vector } from './vectors.js';

type FieldSyntax = Extract<Syntax, { kind: 'field' }>;

export const FUNCTION_NAMES = Object.keys({ ...FUNCTIONS, ...SPECIAL_FORMS });

const CLOCK: Record<string, Evaluate> = { time: now, dt: (state) => state.cells[DT] };

const NOTHING: Expression = { type: 'ref', evaluate: () => undefined };

function leavesOf(expression: Expression, leaves: Expression[] = []): Expression[] {
  if (!expression.operands) leaves.push(expression);
  else for (const operand of expression.operands) leavesOf(operand, leaves);
  return leaves;
}

export function keysIn(expression: Expression): Set<Key> {
  return new Set(leavesOf(expression).flatMap(({ key }) => key ?? []));
}

/** Missing too for one that reads more keys than a formula can name, through bound parameters. */
export function readsOf(expression: Expression): Reads {
  if (leavesOf(expression).some(({ key, literal }) => !key?.reads && literal === undefined))
    return undefined;
  const reads = new Set<Source>();
  for (const key of keysIn(expression)) {
    for (const source of key.reads!) reads.add(source);
    if (reads.size > MAX_PARTS / 2) return undefined;
  }
  return [...reads];
}

function recordField(
  { name, start }: FieldSyntax,
  fields: Record<string, KeyDefinition> | undefined,
  record: Evaluate,
): Expression {
  const definition = own(fields, name);
  if (!definition) throw new ExpressionError(unknownName('field', name, namesIn(fields)), start);
  const fallback = defaultValue(definition);
  return {
    type: definition.type,
    definition,
    evaluate: (state) => fieldOf(record(state) as JsonObject | undefined, name) ?? fallback,
  };
}

function compileField(syntax: FieldSyntax, scope: Scope): Expression {
  const { name: field, of, start } = syntax;
  if (of.kind === 'name' && of.name === 'it' && scope.record)
    return recordField(syntax, scope.record, (state) => state.record);
  const owner = compileSyntax(of, scope);
  const shape = { operation: 'field' as const, operands: [owner], field };
  if (owner.definition?.of !== undefined)
    return { ...recordField(syntax, owner.definition.fields, owner.evaluate), ...shape };
  if (owner.type !== 'vector')
    throw new ExpressionError(
      'Only "it", a vector, and a ref that holds a record of a list have fields.',
      start,
    );
  const axis = AXES.indexOf(field);
  if (axis < 0) throw new ExpressionError(`A vector has x, y and z, but no "${field}".`, start);
  const evaluate: Evaluate = (state) => (owner.evaluate(state) as Vector)?.[axis] ?? 0;
  return { type: 'number', evaluate, ...shape };
}

function keyAlone(key: Key): Expression {
  const { definition, read } = key;
  const type = definition.type === 'event' ? 'boolean' : definition.type;
  return { type, evaluate: read, key, definition };
}

function compileName(name: string, start: number, { keys, record }: Scope): Expression {
  const key = keys.get(name);
  if (key) return keyAlone(key);
  if (name === 'it' && record) return { type: 'ref', evaluate: (state) => state.record };
  if (name === 'none') return NOTHING;
  const evaluate = own(CLOCK, name);
  if (evaluate) return { type: 'number', evaluate };
  throw new ExpressionError(
    name === 'it'
      ? '"it" is a record only in an option that scores each of a list, or in the test of count.'
      : unknownName('key', name, keys.keys()),
    start,
  );
}

/** With a vector among its operands, the form that takes them, or else the nearest. */
function formFor(operation: Operation, operands: Expression[]): Operation {
  const { onVectors } = operation;
  if (!onVectors || operands.every(({ type }) => type !== 'vector')) return operation;
  return onVectors.find(({ takes }) => takes[0]!.includes(operands[0]!.type)) ?? operation;
}

function compileOperation(syntax: OperationSyntax, scope: Scope): Expression {
  const { kind, name, start } = syntax;
  const special = kind === 'call' && own(SPECIAL_FORMS, name);
  if (special) return special(new Call(syntax, scope, compileSyntax));
  const named = own<Operation>(kind === 'call' ? FUNCTIONS : OPERATORS, name);
  if (!named) throw new ExpressionError(unknownName('function', name, FUNCTION_NAMES), start);
  const all = syntax.operands.map((operand) => compileSyntax(operand, scope));
  const operation = formFor(named, all);
  const { takes, folds, gives } = operation;
  checkCount(syntax, takes.length, folds ? Infinity : takes.length);
  all.forEach((operand, index) => checkType(syntax, index, operand, takes[index] ?? takes[0]!));
  if (name === '==' || name === '!=') checkComparable(syntax, all[0]!, all[1]!);
  const build = (all[0]?.type === 'list' && operation.buildForList) || operation.build;
  const apply = (operands: Expression[]): Expression => {
    const shape = { type: gives, operation: name as OperationName, operands };
    const parts = operands.map(({ evaluate }) => evaluate as Evaluate<never>);
    return { ...shape, evaluate: shortcut(shape) ?? build(...parts) };
  };
  return folds ? all.reduce((left, right) => apply([left, right])) : apply(all);
}

function compileSyntax(syntax: Syntax, scope: Scope): Expression {
  if (syntax.kind === 'literal') return constant(typeof syntax.value as ValueType, syntax.value);
  if (syntax.kind === 'name') return compileName(syntax.name, syntax.start, scope);
  const standIn = scope.standIn && scope.keys.get(scope.standIn(syntax));
  if (standIn) return keyAlone(standIn);
  return syntax.kind === 'field' ? compileField(syntax, scope) : compileOperation(syntax, scope);
}

/** Parses and type-checks an expression, or throws an ExpressionError. */
export function compileExpression(source: string, scope: Scope, expected?: ValueType): Expression {
  const expression = compileSyntax(parseExpression(source), scope);
  if (expression === NOTHING && expected === 'vector') return { ...NOTHING, type: expected };
  const type =
    expected === 'event' ? (expression.definition?.type ?? expression.type) : expression.type;
  if (expected && type !== expected) {
    const message = `This must give ${KEY_TYPES[expected].noun}, but gives ${KEY_TYPES[type].noun}.`;
    throw new ExpressionError(message, 0);
  }
  return expression;
}
