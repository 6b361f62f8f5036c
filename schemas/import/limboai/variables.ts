/** The tasks that test and set variables. What no formula can say is left to the game. */
import type { NodeDefinition, NodeOf } from '../../../runtime/brain/format/definition.js';
import { KEY_TYPES } from '../../../runtime/brain/format/key-types.js';
import { ImportedKey, quoted, typeOf, type Scalar, type Value } from '../common/keys.js';
import { inOrder } from '../common/shapes.js';
import { call, CHECKS, OPERATIONS, unset } from './calls.js';
import { parameterNamed, type Parameter } from './parameters.js';
import type { Convert, Task } from './task.js';

type Check = (typeof CHECKS)[number];
type Operand = Scalar | ImportedKey;

/** A formula cannot spell a vector, so a key holds it. */
function operandOf({ context, resource }: Task, { value }: Parameter): Operand {
  if (!Array.isArray(value)) return value;
  const name = `vector_${value.join('_').replaceAll('-', 'minus').replace(/[.+]/g, 'p')}`;
  const key = context.builder.blackboard.use(name, resource);
  if (key.accept('vector')) key.details.default ??= value;
  return key;
}

/** Nothing for a text that has both kinds of quote. */
function spelled(operand: Operand): string | undefined {
  if (operand instanceof ImportedKey) return operand.name;
  return typeof operand === 'string' ? quoted(operand) : String(operand ?? 'none');
}

function makeAlike(key: ImportedKey, other: Value): boolean {
  return other instanceof ImportedKey ? key.join(other) : key.accept(typeOf(other)!);
}

function makeNumber(value: Value): boolean {
  return value instanceof ImportedKey ? value.accept('number') : typeof value === 'number';
}

function comparison(key: ImportedKey, check: Check, other: Operand): string {
  return key.type === 'vector'
    ? `distance(${key.name}, ${spelled(other)}) ${check} 0`
    : `${key.name} ${check} ${spelled(other)}`;
}

function holdsAtStart(check: Check, value: Scalar): boolean {
  const isEmpty = value === (KEY_TYPES[typeOf(value)!].empty ?? null);
  if (check === '==' || check === '!=') return isEmpty === (check === '==');
  return isEmpty ? check.endsWith('=') : check.startsWith('<') === (value as number) > 0;
}

function byGame(task: Task, kind: 'action' | 'condition', args: [string, Value][]): NodeDefinition {
  task.problems.push(
    `No formula can do this ${task.kind}, so it is now the game's ${kind}. Write it in the game, or replace this node.`,
  );
  return call(task, kind, task.kind, args);
}

const checkVar: Convert = (task) => {
  const { builder, planned, afterwards } = task.context;
  const [name, check] = [task.text('variable'), task.choice('check_type', CHECKS)];
  const parameter = parameterNamed(task, 'value');
  if (!name || !parameter) return unset(task, name ? 'value' : 'variable');
  const key = task.scope.read(name, task.resource);
  const { value } = parameter;
  const isEquality = check === '==' || check === '!=';
  const fits = isEquality ? makeAlike : () => makeNumber(value) && makeNumber(key);
  const isSpelled = typeof value !== 'string' || spelled(value) !== undefined;
  if (!parameter.isPlain || !isSpelled || !fits(key, value))
    return byGame(task, 'condition', [
      ['variable', key.name],
      ['check', check],
      ['value', value],
    ]);
  const other = operandOf(task, parameter);
  const node: NodeOf<'condition'> = { type: 'condition' };
  afterwards.push(() => {
    key.accept('ref');
    node.when = comparison(key, check, other);
    const mayHold = other instanceof ImportedKey || holdsAtStart(check, other);
    const isPlanned = (task.scope.isInner ? planned : task.scope.plan.variables).has(name);
    if (mayHold && !isPlanned)
      builder.differs(
        node,
        task.resource,
        `No plan has "${name}", so in LimboAI this failed until it was set. Here it can succeed before that. Give the key a starting value that fails this test.`,
      );
  });
  return node;
};

/** Godot drops the fraction when it divides an int by an int. */
function quotient(task: Task, key: ImportedKey, by: Parameter, right: string): string {
  const isWhole = (each: ImportedKey): boolean | undefined =>
    'integer' in each.details ? each.details.integer === true : undefined;
  const both = [isWhole(key), by.value instanceof ImportedKey ? isWhole(by.value) : by.isWhole];
  if (both.every(Boolean)) return `(${key.name} - ${key.name} % ${right}) / ${right}`;
  if (!both.includes(false))
    task.problems.push(
      'LimboAI dropped the fraction if both numbers were whole. This keeps it: use floor() if they are.',
    );
  return `${key.name} / ${right}`;
}

/** Nothing if no formula can do it. */
function result(task: Task, key: ImportedKey, sign: string, by: Parameter): string | undefined {
  const { value } = by;
  if (!by.isPlain || (typeof value === 'string' && spelled(value) === undefined)) return undefined;
  const right = (): string => spelled(operandOf(task, by))!;
  if (sign === '') return makeAlike(key, value) ? right() : undefined;
  const isVector = key.type === 'vector' || typeOf(value) === 'vector';
  if (isVector && (sign === '+' || sign === '-'))
    return makeAlike(key, value) ? `${key.name} ${sign} ${right()}` : undefined;
  const signs = isVector ? ['*', '/'] : ['+', '-', '*', '/', '%', '**'];
  if (!signs.includes(sign) || !makeNumber(value) || !(isVector || makeNumber(key)))
    return undefined;
  if (sign === '**') return `pow(${key.name}, ${right()})`;
  if (sign === '/' && !isVector) return quotient(task, key, by, right());
  return `${key.name} ${sign} ${right()}`;
}

const setVar: Convert = (task) => {
  const [name, sign] = [task.text('variable'), task.choice('operation', OPERATIONS)];
  const parameter = parameterNamed(task, 'value');
  if (!name || !parameter) return unset(task, name ? 'value' : 'variable');
  if (sign) task.scope.read(name, task.resource);
  const key = task.scope.write(name, task.resource, task.problems);
  const formula = result(task, key, sign, parameter);
  const { value } = parameter;
  if (formula === undefined)
    return byGame(task, 'action', [
      ['variable', key.name],
      ['operation', `${sign}=`],
      ['value', value],
    ]);
  const isLiteral = !sign && (typeof value === 'number' || typeof value === 'boolean');
  return { type: 'set', values: { [key.name]: isLiteral ? value : formula } };
};

const checkTrigger: Convert = (task) => {
  const name = task.text('variable');
  if (!name) return unset(task, 'variable');
  task.scope.read(name, task.resource);
  const key = task.scope.write(name, task.resource, task.problems);
  if (!key.accept('boolean')) return byGame(task, 'condition', [['variable', key.name]]);
  const steps = inOrder([
    { type: 'condition', when: key.name },
    { type: 'set', values: { [key.name]: false } },
  ]);
  return { ...steps, label: `Trigger ${key.name}` };
};

export const VARIABLE_TASKS: Record<string, Convert> = {
  BTCheckVar: checkVar,
  BTSetVar: setVar,
  BTCheckTrigger: checkTrigger,
};
