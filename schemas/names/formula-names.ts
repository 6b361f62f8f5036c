import { MAX_PARTS, tokenize, type Token } from '../../runtime/brain/expressions/tokens.js';

/** A key, or a field of `it`, where a formula names it. */
export interface FormulaName {
  name: string;
  start: number;
  isField: boolean;
}

/** Far past what compiles, so that a rename still reaches a formula that is too long. */
const MOST_SEARCHED = 100 * MAX_PARTS;

/** Skips the characters that make no token, so that a formula with a slip still shows its names. */
export function tokenizeLoosely(source: string): Token[] {
  return tokenize(source, MOST_SEARCHED, () => undefined);
}

export function namesInFormula(source: string): FormulaName[] {
  return tokenizeLoosely(source).flatMap(({ kind, text: name, start }, index, tokens) =>
    kind === 'name' && !['(', '.'].includes(tokens[index + 1]!.text)
      ? { name, start, isField: tokens[index - 1]?.text === '.' }
      : [],
  );
}
