/** The parts of a formula that have a value worth showing, and that no key holds. */
import { ExpressionError, tokenize, type Token } from '../brain/expressions/tokens.js';

const READING_CALLS = ['since', 'sinceAction', 'claims'];

export function quoted(text: string): string {
  return text.includes('"') ? `'${text}'` : `"${text}"`;
}

/** Written one way, however it was typed. */
function textOf(tokens: Token[]): string {
  return tokens
    .map(({ kind, text }, index) => {
      const before = tokens[index - 1];
      const isTight =
        !before ||
        ['(', '.'].includes(before.text) ||
        [')', ',', '.'].includes(text) ||
        (text === '(' && before.kind === 'name');
      return (isTight ? '' : ' ') + (kind === 'string' ? quoted(text.slice(1, -1)) : text);
    })
    .join('');
}

/** Where the call or the chain of fields that starts with a name ends. */
function endOf(tokens: Token[], start: number): number {
  let end = start + 1;
  while (tokens[end]?.text === '.') end += 2;
  if (end > start + 1 || tokens[end]?.text !== '(') return end;
  for (let depth = 0; end < tokens.length; end++) {
    depth += Number(tokens[end]!.text === '(') - Number(tokens[end]!.text === ')');
    if (depth === 0) break;
  }
  return end + 1;
}

function tokensOf(formula: string): Token[] {
  try {
    return tokenize(formula).slice(0, -1);
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

export function namesIn(formula = ''): string[] {
  return [...new Set(tokensOf(formula).flatMap(({ kind, text }) => (kind === 'name' ? text : [])))];
}

/** Its terms and the names outside them, in order. */
export function partsIn(formula = ''): string[] {
  const tokens = tokensOf(formula);
  const parts = new Set<string>();
  for (let index = 0; index < tokens.length; index++) {
    const { kind, text } = tokens[index]!;
    if (kind !== 'name' || tokens[index - 1]?.text === '.') continue;
    const isCall = tokens[index + 1]?.text === '(';
    if (isCall && !READING_CALLS.includes(text) && text !== 'count') continue;
    const part = tokens.slice(index, endOf(tokens, index));
    // The length of a list shows with the list.
    if (isCall && text === 'count' && part.length <= 4) continue;
    parts.add(textOf(part));
    index += part.length - 1;
  }
  return [...parts];
}

export function isTerm(part: string): boolean {
  return /[.(]/.test(part);
}

/** Such as `target.health`, `since(hit)` or `claims("attack")`. */
export function termsIn(formula?: string): string[] {
  return partsIn(formula).filter(isTerm);
}
