/** Forgiving spellings in a typed formula. */
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';
import { isPercentage, percentageValue } from './percentages.js';

const SIGNS: Record<string, string> = { '≤': '<=', '≥': '>=', '≠': '!=' };
export const ANSWERS: Record<string, string> = { yes: 'true', no: 'false', null: 'none' };

/**
 * Takes what the editor itself shows, such as ≤, yes and 30%, and writes it as the runtime reads it.
 * `target` is the key that takes its value. A percentage that is not clear is left as it was typed.
 */
export function plainFormula(typed: string, scope: Scope, target?: KeyDefinition): string {
  const source = typed.trim().replace(/[≤≥≠]/g, (sign) => SIGNS[sign]!);
  return tokenizeLoosely(source).reduceRight((result, { kind, text, start }, index, tokens) => {
    const replaced = (end: number, by: unknown): string =>
      result.slice(0, start) + String(by) + result.slice(end);
    const isFree = kind === 'name' && !scope.keys.has(text) && tokens[index - 1]?.text !== '.';
    const answer = isFree && own(ANSWERS, text);
    if (answer) return replaced(start + text.length, answer);
    const value = isPercentage(tokens, index)
      ? percentageValue(tokens, index, scope, target)
      : undefined;
    return value === undefined ? result : replaced(tokens[index + 1]!.start + 1, value);
  }, source);
}
