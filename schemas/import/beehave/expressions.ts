/** Translates the part of Godot's Expression language that our formulas share. */
import { parseExpression, type Syntax } from '../../../runtime/brain/expressions/parse.js';
import type { ValueType } from '../../../runtime/brain/format/definition.js';
import { giveUp } from '../common/giving-up.js';
import type { ImportedKey, Scalar } from '../common/keys.js';

const MAX_LENGTH = 500;
const ARITHMETIC = ['+', '-', '*', '/'];
const ORDER = ['<', '<=', '>', '>='];
const FUNCTIONS = new Map([
  ['abs', 1],
  ['floor', 1],
  ['sqrt', 1],
  ['min', 2],
  ['max', 2],
  ['pow', 2],
  ['clamp', 3],
]);

export function parse(source: string): Syntax {
  if (source.length > MAX_LENGTH || source.includes('\\')) giveUp();
  const plain = source.replace(/(?:(?<!&)&)?("[^"]*"|'[^']*')/g, '$1');
  // Godot divides whole numbers without a remainder, and a key may hold one.
  if (/\/(?!\s*\d+\.\d)/.test(plain.replace(/"[^"]*"|'[^']*'/g, ''))) giveUp();
  return parseExpression(plain);
}

export function literalIn(syntax: Syntax | undefined): Scalar | undefined {
  if (syntax?.kind === 'name') return syntax.name === 'null' ? null : undefined;
  if (syntax?.kind === 'literal') return syntax.value;
  const negated = syntax?.kind === 'operator' && syntax.name === 'negate';
  const size = negated ? literalIn(syntax.operands[0]) : undefined;
  return typeof size === 'number' ? -size : undefined;
}

export function keyNameIn(syntax: Syntax | undefined): string {
  const name = literalIn(syntax);
  return typeof name === 'string' ? name : giveUp();
}

export interface Keys {
  use: (name: string) => ImportedKey;
  /** A formula for whether the key holds anything. */
  has: (name: string) => string;
  /** Told where it matters that an unset key reads as `standIn`. */
  readsUnset: (name: string, standIn: Scalar) => void;
}

const isRead = (syntax: Syntax): syntax is Syntax & { kind: 'call' } =>
  syntax.kind === 'call' && syntax.name === 'get_value' && syntax.operands.length <= 2;

/** Writes formulas, and settles the types of the keys in them as it goes. */
export class Formulas {
  constructor(private readonly keys: Keys) {}

  /** Nothing if only a key's type could tell, and that is still open. */
  typeOf(syntax: Syntax): ValueType | undefined {
    if (syntax.kind === 'literal') return typeof syntax.value as ValueType;
    if (isRead(syntax)) {
      const fallback = literalIn(syntax.operands[1]) ?? undefined;
      const { type } = this.keys.use(keyNameIn(syntax.operands[0]));
      return type ?? (fallback === undefined ? undefined : (typeof fallback as ValueType));
    }
    if (syntax.kind === 'name' || syntax.kind === 'field') return giveUp();
    const { name } = syntax;
    return [...ARITHMETIC, 'negate'].includes(name) || FUNCTIONS.has(name) ? 'number' : 'boolean';
  }

  write(syntax: Syntax, type: ValueType): string {
    if ((this.typeOf(syntax) ?? type) !== type) giveUp();
    if (syntax.kind === 'literal') {
      const { value } = syntax;
      if (typeof value === 'string') return value.includes('"') ? `'${value}'` : `"${value}"`;
      return Math.abs(Number(value)) === Infinity ? giveUp() : String(value);
    }
    if (syntax.kind === 'name' || syntax.kind === 'field') return giveUp();
    const { name, operands } = syntax;
    const [first, second] = operands as [Syntax, Syntax];
    if (isRead(syntax)) {
      const key = this.keys.use(keyNameIn(first));
      if (!key.accept(type)) giveUp();
      if (operands.length > 1) {
        const fallback = literalIn(second);
        if (fallback === undefined) giveUp();
        if (fallback !== null) this.keys.readsUnset(keyNameIn(first), fallback);
      }
      return key.name;
    }
    if (name === 'has_value' && operands.length === 1) return this.keys.has(keyNameIn(first));
    if (FUNCTIONS.get(name) === operands.length)
      return `${name}(${operands.map((each) => this.write(each, 'number')).join(', ')})`;
    if (syntax.kind === 'call') return giveUp();
    if (name === 'negate') return `-${this.operand(first, 'number')}`;
    if (name === 'not') return `not ${this.operand(first, 'boolean')}`;
    if (name === 'and' || name === 'or')
      return operands.map((each) => this.operand(each, 'boolean')).join(` ${name} `);
    return this.binary(first, name, second);
  }

  binary(left: Syntax, operator: string, right: Syntax): string {
    if ([...ARITHMETIC, ...ORDER].includes(operator)) {
      const write = (side: Syntax): string =>
        ORDER.includes(operator) ? this.write(side, 'number') : this.operand(side, 'number');
      return `${write(left)} ${operator} ${write(right)}`;
    }
    if (operator !== '==' && operator !== '!=') giveUp();
    const sides = [
      [left, right],
      [right, left],
    ] as const;
    for (const [side, other] of sides) {
      if (!isRead(side) || side.operands.length > 1) continue;
      const [name, value] = [keyNameIn(side.operands[0]), literalIn(other)];
      if (value === null) return `${operator === '==' ? 'not ' : ''}${this.keys.has(name)}`;
      // There, an unset key equals neither 0, false nor empty text.
      if (!value) this.keys.readsUnset(name, null);
    }
    const type = this.typeOf(left) ?? this.typeOf(right);
    if (type === undefined || type === 'vector' || type === 'list') giveUp();
    return `${this.operand(left, type)} ${operator} ${this.operand(right, type)}`;
  }

  private operand(syntax: Syntax, type: ValueType): string {
    const text = this.write(syntax, type);
    return /^(-?[^\s(]*|"[^"]*"|\w+\([^()]*\))$/.test(text) ? text : `(${text})`;
  }
}
