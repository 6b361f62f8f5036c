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

/** Bounds the depth of the recursion when an expression is parsed, compiled and run. */
export const MAX_PARTS = 1000;

const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const PATTERNS: [Token['kind'], RegExp][] = [
  ['number', /(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy],
  ['string', /"[^"]*"|'[^']*'/y],
  ['name', NAME],
  ['symbol', /[<>=!]=|&&|\|\||[-+*/%<>!(),.]/y],
];
const WORD_SYMBOLS = ['and', 'or', 'not', 'true', 'false'];

function tokenAt(source: string, start: number): Token | undefined {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const text = pattern.exec(source)?.[0];
    if (text) return { kind: WORD_SYMBOLS.includes(text) ? 'symbol' : kind, text, start };
  }
  return undefined;
}

function refuseCharacter(character: string, start: number): never {
  if (character === '=') throw new ExpressionError('Write == to compare two values.', start);
  if (`"'`.includes(character)) throw new ExpressionError('This quote is never closed.', start);
  throw new ExpressionError(`"${character}" has no meaning here.`, start);
}

/** Stops after `most` tokens. `onStray` is told of each character that makes none. */
export function tokenize(
  source: string,
  most = Infinity,
  onStray: (character: string, start: number) => void = refuseCharacter,
): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < source.length && tokens.length < most;) {
    const isSpace = /\s/.test(source[offset]!);
    const token = isSpace ? undefined : tokenAt(source, offset);
    if (token) tokens.push(token);
    else if (!isSpace) onStray(source[offset]!, offset);
    offset += token?.text.length ?? 1;
  }
  tokens.push({ kind: 'end', text: '', start: source.length });
  return tokens;
}

/** How many parts compiling a formula takes on, whether or not it is right. */
export function countParts(source: string): number {
  return tokenize(source, MAX_PARTS, () => undefined).length - 1;
}

/** Whether an expression could refer to a key of this name. */
export function isKeyName(name: string): boolean {
  NAME.lastIndex = 0;
  return NAME.exec(name)?.[0] === name && !WORD_SYMBOLS.includes(name);
}

/** Those of functions and fields too. None for anything but text. */
export function namesInFormula(formula: unknown): string[] {
  if (typeof formula !== 'string') return [];
  return tokenize(formula).flatMap(({ kind, text }) => (kind === 'name' ? text : []));
}
