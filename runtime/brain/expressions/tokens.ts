export interface Token {
  kind: 'number' | 'string' | 'name' | 'symbol' | 'end';
  text: string;
  /** Offset in the expression, from 0. */
  start: number;
}

export class ExpressionError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const PATTERNS: [Token['kind'], RegExp][] = [
  ['number', /(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy],
  ['string', /"[^"]*"|'[^']*'/y],
  ['name', NAME],
  ['symbol', /[<>=!]=|&&|\|\||[-+*/%<>!(),.]/y],
];
const WORD_SYMBOLS = ['and', 'or', 'not', 'true', 'false'];

function tokenAt(source: string, start: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const text = pattern.exec(source)?.[0];
    if (text) return { kind: WORD_SYMBOLS.includes(text) ? 'symbol' : kind, text, start };
  }
  const character = source[start]!;
  if (character === '=') throw new ExpressionError('Write == to compare two values.', start);
  if (`"'`.includes(character)) throw new ExpressionError('This quote is never closed.', start);
  throw new ExpressionError(`"${character}" has no meaning here.`, start);
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < source.length;) {
    if (/\s/.test(source[offset]!)) offset++;
    else {
      const token = tokenAt(source, offset);
      tokens.push(token);
      offset += token.text.length;
    }
  }
  return [...tokens, { kind: 'end', text: '', start: source.length }];
}

/** Whether an expression could refer to a key of this name. */
export function isKeyName(name: string): boolean {
  NAME.lastIndex = 0;
  return NAME.exec(name)?.[0] === name && !WORD_SYMBOLS.includes(name);
}
