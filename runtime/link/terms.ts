/** The parts of a formula that have a value worth showing, and that no key holds. */
import { parseExpression, type Syntax } from '../brain/expressions/parse.js';
import { ExpressionError, namesInFormula } from '../brain/expressions/tokens.js';

const LEVELS = [
  ['or'],
  ['and'],
  ['not'],
  ['==', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['negate'],
];

export function quoted(text: string): string {
  return text.includes('"') ? `'${text}'` : `"${text}"`;
}

function levelOf(syntax: Syntax): number {
  return syntax.kind === 'operator'
    ? LEVELS.findIndex((names) => names.includes(syntax.name))
    : LEVELS.length;
}

/** One spelling for all the ways to write a formula. */
export function textOf(syntax: Syntax, least = 0): string {
  const level = levelOf(syntax);
  if (level < least) return `(${textOf(syntax)})`;
  if (syntax.kind === 'literal') {
    const { value } = syntax;
    return typeof value === 'string' ? quoted(value) : String(value);
  }
  if (syntax.kind === 'name') return syntax.name;
  if (syntax.kind === 'field') return `${textOf(syntax.of, level)}.${syntax.name}`;
  const { name, operands } = syntax;
  if (syntax.kind === 'call') return `${name}(${operands.map((each) => textOf(each)).join(', ')})`;
  const first = textOf(operands[0]!, level);
  if (operands.length === 1) return name === 'not' ? `not ${first}` : `-${first}`;
  return `${first} ${name} ${textOf(operands[1]!, level + 1)}`;
}

/** Nothing for a formula with a slip. */
export function syntaxOf(formula: string | undefined): Syntax | undefined {
  try {
    return formula === undefined ? undefined : parseExpression(formula);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

export function isTime(syntax: Syntax): boolean {
  return syntax.kind === 'call' && ['since', 'sinceAction'].includes(syntax.name);
}

export function namesIn(formula?: string): string[] {
  return syntaxOf(formula) ? [...new Set(namesInFormula(formula))] : [];
}

/** Whether it is a name or a term. The length of a list shows with the list, so it is neither. */
function isPart(syntax: Syntax): boolean {
  if (syntax.kind === 'field') return isPart(syntax.of);
  if (syntax.kind !== 'call') return syntax.kind === 'name';
  const { name, operands } = syntax;
  return isTime(syntax) || name === 'claims' || (name === 'count' && operands.length > 1);
}

function partsUnder(syntax: Syntax): string[] {
  if (isPart(syntax)) return [textOf(syntax)];
  if (syntax.kind === 'field') return partsUnder(syntax.of);
  return 'operands' in syntax ? syntax.operands.flatMap(partsUnder) : [];
}

/** Its terms and the names outside them, in order. */
export function partsIn(formula?: string): string[] {
  const syntax = syntaxOf(formula);
  return syntax ? [...new Set(partsUnder(syntax))] : [];
}

export function isTerm(part: string): boolean {
  return /[.(]/.test(part);
}

/** Such as `target.health`, `since(hit)` or `claims("attack")`. */
export function termsIn(formula?: string): string[] {
  return partsIn(formula).filter(isTerm);
}
