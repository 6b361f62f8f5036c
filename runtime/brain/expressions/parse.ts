import { ExpressionError, MAX_PARTS, tokenize, type Token } from './tokens.js';

export type Syntax = { start: number } & (
  | { kind: 'literal'; value: number | boolean | string }
  | { kind: 'name'; name: string }
  | { kind: 'field'; name: string; of: Syntax }
  | { kind: 'operator' | 'call'; name: string; operands: Syntax[] }
);

const SPELLINGS: Record<string, string> = { '&&': 'and', '||': 'or', '!': 'not' };
const LEVELS = [['or'], ['and'], ['==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const COMPARISON_LEVEL = 2;

class Parser {
  private position = 0;

  constructor(private readonly tokens: Token[]) {}

  whole(): Syntax {
    const syntax = this.binary(0);
    if (this.next.kind !== 'end') this.fail('an operator such as "and" or "+"');
    return syntax;
  }

  private get next(): Token {
    return this.tokens[this.position]!;
  }

  private fail(expected: string): never {
    const { kind, text, start } = this.next;
    const found = kind === 'end' ? 'the expression ends' : `found "${text}"`;
    throw new ExpressionError(`Expected ${expected}, but ${found}.`, start);
  }

  private take(symbol: string): boolean {
    const isNext = this.next.kind === 'symbol' && this.next.text === symbol;
    if (isNext) this.position++;
    return isNext;
  }

  private binary(level: number): Syntax {
    const operators = LEVELS[level];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    for (;;) {
      const { kind, text, start } = this.next;
      const name = kind === 'symbol' ? (SPELLINGS[text] ?? text) : '';
      if (!operators.includes(name)) return left;
      this.position++;
      left = { kind: 'operator', name, start, operands: [left, this.binary(level + 1)] };
    }
  }

  private unary(): Syntax {
    const { start } = this.next;
    if (this.take('-'))
      return { kind: 'operator', name: 'negate', start, operands: [this.unary()] };
    // "not health < 1" negates the comparison, which is how it reads.
    if (this.take('not') || this.take('!')) {
      return { kind: 'operator', name: 'not', start, operands: [this.binary(COMPARISON_LEVEL)] };
    }
    let syntax = this.primary();
    while (this.take('.')) {
      if (this.next.kind !== 'name') this.fail("a field's name");
      syntax = { kind: 'field', name: this.tokens[this.position++]!.text, of: syntax, start };
    }
    return syntax;
  }

  private primary(): Syntax {
    const { kind, text, start } = this.next;
    if (this.take('true') || this.take('false')) {
      return { kind: 'literal', value: text === 'true', start };
    }
    if (this.take('(')) {
      const inner = this.binary(0);
      return this.take(')') ? inner : this.fail('")"');
    }
    if (kind === 'symbol' || kind === 'end') this.fail('a key or a value');
    this.position++;
    if (kind === 'name') return this.afterName(text, start);
    return { kind: 'literal', value: kind === 'number' ? Number(text) : text.slice(1, -1), start };
  }

  private afterName(name: string, start: number): Syntax {
    if (!this.take('(')) return { kind: 'name', name, start };
    const operands: Syntax[] = [];
    while (!this.take(')')) {
      if (operands.length > 0 && !this.take(',')) this.fail('"," or ")"');
      operands.push(this.binary(0));
    }
    return { kind: 'call', name, start, operands };
  }
}

export function parseExpression(source: string): Syntax {
  const tokens = tokenize(source, MAX_PARTS);
  if (tokens.length > MAX_PARTS) {
    throw new ExpressionError(`An expression may have at most ${MAX_PARTS} parts.`, 0);
  }
  return new Parser(tokens).whole();
}
