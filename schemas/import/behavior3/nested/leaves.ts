/** The built-in nodes that test and write variables. */
import type { NodeDefinition, ValueType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { giveUp } from '../../common/giving-up.js';
import { alwaysFail, alwaysSucceed } from '../../common/shapes.js';
import { isBlank } from '../shared/values.js';
import { literal, translate } from './formulas.js';
import { textOf, type BuiltIn, type Use } from './use.js';

/** In the order in which Cmp looks for one. */
const COMPARISONS = { gt: '>', ge: '>=', eq: '==', lt: '<', le: '<=' };
const CLEARED: Record<string, string> = { number: '0', boolean: 'false', string: '""' };

type Operation = (values: string[]) => string | false;
const call =
  (name: string, count: number): Operation =>
  (values) =>
    values.length === count && `${name}(${values.join(', ')})`;
const extreme =
  (name: string): Operation =>
  (values) =>
    values.length > 1 && `${name}(${values.join(', ')})`;

/** Without those that fail for some values, or that formulas lack. */
const OPERATIONS: Record<string, Operation> = {
  abs: call('abs', 1),
  floor: call('floor', 1),
  round: call('round', 1),
  ceil: (values) => values.length === 1 && `-floor(-${values[0]})`,
  min: extreme('min'),
  max: extreme('max'),
  sum: (values) => values.join(' + '),
  product: (values) => values.join(' * '),
  average: (values) => values.length > 0 && `(${values.join(' + ')}) / ${values.length}`,
  random: () => 'random(0, 1)',
  randFloat: call('random', 2),
  randInt: (values) =>
    values.length === 2 && `floor(random(-floor(-${values[0]}), floor(${values[1]}) + 1))`,
};
const MOST_VALUES = 100;

const leaf = (convert: BuiltIn['convert']): BuiltIn => ({ holds: [0, 0], convert });
const test = (when: (use: Use) => string): BuiltIn => ({
  ...leaf((use) => ({ type: 'condition', when: when(use) })),
  isTest: true,
});

function write(use: Use, text: string, type: ValueType): NodeDefinition {
  const key = use.variable('output') ?? giveUp();
  return key.accept(type) ? { type: 'set', values: { [key.name]: text } } : giveUp();
}

/** Only a game object can be unset. */
function isSet(use: Use): string {
  const key = use.variable('input');
  return key?.accept('ref') ? `has(${key.name})` : giveUp();
}

function clear(use: Use): NodeDefinition {
  const key = use.variable('output') ?? giveUp();
  if (key.accept('ref')) return write(use, 'none', 'ref');
  const value = own(CLEARED, key.type!) ?? giveUp();
  return use.differs(
    write(use, value, key.type!),
    `behavior3 unset "${key.name}" here. This key cannot be unset, so it becomes ${value}: check what tests it.`,
  );
}

function assign(use: Use): NodeDefinition {
  const [from, value] = [use.variable('input'), use.arg('value')];
  if (from) {
    const key = use.variable('output');
    return key?.join(from) ? { type: 'set', values: { [key.name]: from.name } } : giveUp();
  }
  if (value === undefined || value === null) return clear(use);
  const { text, type } = literal(value) ?? giveUp();
  return write(use, text, type);
}

function compare(use: Use): string {
  const value = use.amount(0, ['value'], false) ?? giveUp();
  const [name, sign] =
    Object.entries(COMPARISONS).filter(([each]) => !isBlank(use.arg(each)))[0] ?? giveUp();
  return `${textOf(value)} ${sign} ${textOf(use.amount(undefined, [name], false)!)}`;
}

function math(use: Use): NodeDefinition {
  const { input } = use.settings;
  if (input.length > MOST_VALUES) giveUp();
  const values = input.flatMap((name, index) => (name ? textOf(use.amount(index, [])!) : []));
  ['value1', 'value2'].forEach((name, index) => {
    const constant = use.amount(undefined, [name]);
    if (typeof constant === 'object' || (constant !== undefined && index > values.length)) giveUp();
    if (constant !== undefined) values[index] = String(constant);
  });
  return write(use, own(OPERATIONS, String(use.arg('op')))?.(values) || giveUp(), 'number');
}

export const LEAVES: Record<string, BuiltIn> = {
  Check: test((use) => use.formula('value', 'boolean').text),
  Cmp: test(compare),
  IsNull: test((use) => `not ${isSet(use)}`),
  NotNull: test(isSet),
  Includes: test(giveUp),
  Let: leaf(assign),
  Clear: leaf(clear),
  Calculate: leaf((use) => {
    const { text, type } = use.formula('value', undefined, true);
    return write(use, text, type);
  }),
  Math: leaf(math),
  Now: leaf((use) => write(use, 'time', 'number')),
  Random: leaf((use) => {
    const ends = ['min', 'max'].map((name, index) => textOf(use.amount(index, [name]) ?? giveUp()));
    const draw = `random(${ends.join(', ')})`;
    return write(use, use.arg('floor') ? `floor(${draw})` : draw, 'number');
  }),
  JustSuccess: leaf(alwaysSucceed),
  JustFailure: leaf(alwaysFail),
  // A tree here can neither build a list nor reach into a game object.
  ...Object.fromEntries(
    ['Assign', 'Concat', 'GetField', 'Index', 'Push', 'RandomIndex', 'SetField'].map((name) => [
      name,
      leaf(giveUp),
    ]),
  ),
};

/** Settles the types that a node makes certain, before any other node has to guess one. */
export function settleTypes(use: Use): void {
  const { name } = use.settings;
  const value = use.arg('value');
  let type: ValueType | undefined;
  if (name === 'Let' && !use.variable('input')) type = literal(value)?.type;
  if (name === 'Now' || name === 'Random' || name === 'Math') type = 'number';
  if (name === 'Check' || name === 'Calculate' || name === 'Cmp')
    type = translate(value, use.variables, { mayDraw: true, mustBeSure: true })?.type;
  if (name === 'Cmp') use.variable('input')?.accept('number');
  if (type) use.variable('output')?.accept(type);
}
