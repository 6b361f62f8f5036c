import type { KeyDefinition, ValueType } from '../format/definition.js';
import { KEY_TYPES } from '../format/key-types.js';
import { fieldOf, own } from '../format/own.js';
import { listOf, namesIn, unknownName } from '../format/suggest.js';
import { defaultValue } from '../format/values.js';
import type { Key, Keys } from '../state/keys.js';
import type { Reads } from '../state/sleep.js';
import { DT, now, type Evaluate } from '../state/state.js';
import { FUNCTIONS, OPERATORS, type Operation, type OperationName } from './operations.js';
import { parseExpression, type Syntax } from './parse.js';
import { shortcut } from './shortcuts.js';
import { ExpressionError, MAX_PARTS } from './tokens.js';

/** The names that an expression may use. */
export interface Scope {
  keys: Keys;
  /** The fields of `it`, inside an option that is scored per record. */
  record?: Record<string, KeyDefinition>;
}

/** A checked expression. It keeps its structure, from which follow the keys that it reads. */
export interface Expression<T = unknown> {
  type: ValueType;
  evaluate: Evaluate<T>;
  operation?: OperationName;
  operands?: Expression[];
  /** Set when the expression is a key alone. */
  key?: Key;
  /** Set when the expression is a key or a record's field alone. */
  definition?: KeyDefinition;
  /** Set when the expression is a literal alone. */
  literal?: T;
}

type NameSyntax = Extract<Syntax, { kind: 'name' }>;
type OperationSyntax = Extract<Syntax, { operands: Syntax[] }>;

const CLOCK: Record<string, Evaluate> = { time: now, dt: (state) => state.cells[DT] };

export function constant<T>(type: ValueType, value: T): Expression<T> {
  return { type, literal: value, evaluate: () => value };
}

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
  const reads = new Set<number>();
  for (const key of keysIn(expression)) {
    for (const serial of key.reads!) reads.add(serial);
    if (reads.size > MAX_PARTS / 2) return undefined;
  }
  return [...reads];
}

/** By their list, which an edit replaces and never changes. */
const listedTexts = new WeakMap<object, Set<string>>();

/** Says so if an expression is a text that a key with listed `values` can never hold. */
export function unlistedText(
  key: KeyDefinition | undefined,
  { literal }: Expression,
): string | undefined {
  if (key?.type !== 'string' || !key.values || typeof literal !== 'string' || literal === '')
    return undefined;
  if (!listedTexts.has(key.values)) listedTexts.set(key.values, new Set(key.values));
  if (listedTexts.get(key.values)!.has(literal)) return undefined;
  return `"${literal}" is not one of ${listOf(key.values)}.`;
}

function compileField({ name, start }: NameSyntax, field: string, scope: Scope): Expression {
  // A chart sweeps a record's field as a key named `list.field`.
  if (scope.keys.get(name)?.definition.type === 'list' && scope.keys.has(`${name}.${field}`))
    return compileName({ kind: 'name', name: `${name}.${field}`, start }, scope);
  if (name !== 'it' || !scope.record) {
    throw new ExpressionError(
      'Only "it" has fields, in an option that scores each of a list.',
      start,
    );
  }
  const definition = own(scope.record, field);
  if (!definition) {
    throw new ExpressionError(unknownName('field', field, namesIn(scope.record)), start);
  }
  const fallback = defaultValue(definition);
  return {
    type: definition.type,
    definition,
    evaluate: (state) => fieldOf(state.record, field) ?? fallback,
  };
}

function compileName({ name, start }: NameSyntax, { keys }: Scope): Expression {
  const key = keys.get(name);
  if (key) {
    const { definition, read } = key;
    return { type: definition.type, evaluate: read, key, definition };
  }
  const evaluate = own(CLOCK, name);
  if (!evaluate) throw new ExpressionError(unknownName('key', name, keys.keys()), start);
  return { type: 'number', evaluate };
}

function checkOperands(
  syntax: OperationSyntax,
  operation: Operation,
  operands: Expression[],
): void {
  const { takes, folds } = operation;
  const title = `"${syntax.name === 'negate' ? '-' : syntax.name}"`;
  if (folds ? operands.length < takes.length : operands.length !== takes.length) {
    const count = `${takes.length}${folds ? ' or more' : ''}`;
    throw new ExpressionError(
      `${title} takes ${count}, not ${operands.length} values.`,
      syntax.start,
    );
  }
  operands.forEach(({ type }, index) => {
    const allowed = takes[index] ?? takes[0]!;
    if (allowed.includes(type)) return;
    const expected = allowed.map((each) => KEY_TYPES[each].noun).join(' or ');
    const message = `${title} needs ${expected}, but this is ${KEY_TYPES[type].noun}.`;
    throw new ExpressionError(message, syntax.operands[index]!.start);
  });
  const [left, right] = operands;
  const wrongText =
    right && (unlistedText(left!.definition, right) ?? unlistedText(right.definition, left!));
  if (wrongText) throw new ExpressionError(wrongText, syntax.start);
  if (right && left!.type !== right.type) {
    const message = `${title} cannot compare ${KEY_TYPES[left!.type].noun} with ${KEY_TYPES[right.type].noun}.`;
    throw new ExpressionError(message, syntax.start);
  }
}

function compileOperation(syntax: OperationSyntax, scope: Scope): Expression {
  const operation = own<Operation>(syntax.kind === 'call' ? FUNCTIONS : OPERATORS, syntax.name);
  if (!operation) {
    throw new ExpressionError(
      unknownName('function', syntax.name, Object.keys(FUNCTIONS)),
      syntax.start,
    );
  }
  const all = syntax.operands.map((operand) => compileSyntax(operand, scope));
  checkOperands(syntax, operation, all);
  const build = (all[0]?.type === 'list' && operation.buildForList) || operation.build;
  const apply = (operands: Expression[]): Expression => ({
    type: operation.gives,
    operation: syntax.name as OperationName,
    operands,
    evaluate:
      shortcut(syntax.name, operands) ??
      build(...operands.map(({ evaluate }) => evaluate as Evaluate<never>)),
  });
  return operation.folds ? all.reduce((left, right) => apply([left, right])) : apply(all);
}

function compileSyntax(syntax: Syntax, scope: Scope): Expression {
  if (syntax.kind === 'literal') return constant(typeof syntax.value as ValueType, syntax.value);
  if (syntax.kind !== 'name') return compileOperation(syntax, scope);
  return syntax.field ? compileField(syntax, syntax.field, scope) : compileName(syntax, scope);
}

/** Parses and type-checks an expression, or throws an ExpressionError. */
export function compileExpression(source: string, scope: Scope, expected?: ValueType): Expression {
  const expression = compileSyntax(parseExpression(source), scope);
  if (expected && expression.type !== expected) {
    const message = `This must give ${KEY_TYPES[expected].noun}, but gives ${KEY_TYPES[expression.type].noun}.`;
    throw new ExpressionError(message, 0);
  }
  return expression;
}
