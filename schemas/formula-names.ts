import { ExpressionError, tokenize, type Token } from '../runtime/brain/expressions/tokens.js';

/** A key, or a field of `it`, where a formula names it. */
export interface FormulaName {
  name: string;
  start: number;
  isField: boolean;
}

/** Skips the characters that make no token, so that a formula with a slip still shows its names. */
export function tokenizeLoosely(source: string): Token[] {
  for (let text = source; ;) {
    try {
      return tokenize(text);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      text = `${text.slice(0, error.offset)} ${text.slice(error.offset + 1)}`;
    }
  }
}

export function namesInFormula(source: string): FormulaName[] {
  return tokenizeLoosely(source).flatMap(({ kind, text: name, start }, index, tokens) =>
    kind === 'name' && !['(', '.'].includes(tokens[index + 1]!.text)
      ? { name, start, isField: tokens[index - 1]?.text === '.' }
      : [],
  );
}
