import { MAX_PARTS, tokenize, type Token } from '../../runtime/brain/expressions/tokens.js';

/** A key, a field of `it`, or a quoted text, where a formula has it. */
export interface Operand {
  kind: 'key' | 'field' | 'text';
  name: string;
  start: number;
}

export interface FormulaNames {
  operands: Operand[];
  /** The two sides of each `==` and `!=`, where both are operands. */
  comparisons: [Operand, Operand][];
  /** If the formula is nothing else. */
  whole: Operand | undefined;
}

/** Far past what compiles, so that a rename still reaches a formula that is too long. */
const MOST_SEARCHED = 100 * MAX_PARTS;

/** Skips the characters that make no token, so that a formula with a slip still shows its names. */
export function tokenizeLoosely(source: string): Token[] {
  return tokenize(source, MOST_SEARCHED, () => undefined);
}

export function namesInFormula(source: string): FormulaNames {
  // Without brackets and the `it.` before a field, what is compared stands side by side.
  const parts = tokenizeLoosely(source).flatMap(
    ({ kind, text, start }, index, tokens): (Operand | string)[] => {
      const next = tokens[index + 1]?.text;
      if (kind === 'string') return [{ kind: 'text', name: text.slice(1, -1), start: start + 1 }];
      if (kind === 'end' || ['(', ')', '.'].includes(text) || next === '.') return [];
      if (kind !== 'name' || next === '(') return [text];
      return [{ kind: tokens[index - 1]?.text === '.' ? 'field' : 'key', name: text, start }];
    },
  );
  const operands = parts.filter((part) => typeof part === 'object');
  const comparisons = parts.flatMap((part, index): [Operand, Operand][] => {
    const [left, right] = [parts[index - 1], parts[index + 1]];
    const isComparison = part === '==' || part === '!=';
    return isComparison && typeof left === 'object' && typeof right === 'object'
      ? [[left, right]]
      : [];
  });
  return { operands, comparisons, whole: parts.length === 1 ? operands[0] : undefined };
}
