/** Help with typing a formula: forgiving spellings, and the names that could come next. */
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import { FUNCTIONS } from '../../../runtime/brain/expressions/operations.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { KEY_TYPE_TITLES } from '../../../schemas/format/keys.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';
import { bestMatches } from '../../ui/matching.js';
import { isPercentage, percentageValue } from './percentages.js';

const SIGNS: Record<string, string> = { '≤': '<=', '≥': '>=', '≠': '!=' };
const ANSWERS: Record<string, string> = { yes: 'true', no: 'false' };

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

export interface Completion {
  title: string;
  kind: string;
}

export interface Completions {
  /** Where the word that they replace starts. */
  start: number;
  word: string;
  items: Completion[];
}

function describeKey(title: string, { type, min, max }: KeyDefinition): Completion {
  return {
    title,
    kind:
      min === undefined || max === undefined
        ? KEY_TYPE_TITLES[type].toLowerCase()
        : `${min} to ${max}`,
  };
}

function candidatesAfter(before: string, { keys, record }: Scope): Completion[] {
  if (/\bit\.$/.test(before))
    return Object.entries(record ?? {}).map(([name, field]) => describeKey(name, field));
  const [beforeLast, last] = [-3, -2].map((index) => tokenizeLoosely(before).at(index));
  const values = ['==', '!='].includes(last?.text ?? '')
    ? keys.get(beforeLast?.text ?? '')?.definition.values
    : undefined;
  if (values)
    return values.map((value) => ({
      title: value.includes("'") ? `"${value}"` : `'${value}'`,
      kind: 'text',
    }));
  const words = (kind: string, ...titles: string[]): Completion[] =>
    titles.map((title) => ({ title, kind }));
  const followsValue =
    last && (last.kind !== 'symbol' || [')', 'true', 'false'].includes(last.text));
  if (followsValue) return words('joins tests', 'and', 'or');
  return [
    ...[...keys].map(([name, { definition }]) => describeKey(name, definition)),
    ...(record ? words('the record', 'it.') : []),
    ...words('function', ...Object.keys(FUNCTIONS).map((name) => `${name}(`)),
    ...words('seconds', 'time', 'dt'),
    ...words('yes or no', 'not', 'true', 'false'),
  ];
}

export function completionsAt(text: string, caret: number, scope: Scope): Completions {
  const upToCaret = text.slice(0, caret);
  const openQuote = /['"][^'"]*$/.exec(
    upToCaret.replace(/"[^"]*"|'[^']*'/g, (quoted) => ' '.repeat(quoted.length)),
  );
  const start = openQuote?.index ?? /[\p{L}\p{M}\p{N}_]*$/u.exec(upToCaret)!.index;
  const word = upToCaret.slice(start);
  const items = /^\d/.test(word)
    ? []
    : bestMatches(candidatesAfter(text.slice(0, start), scope), word);
  return { start, word, items };
}
