/** The names that could come next in a formula that is being typed. */
import { FUNCTION_NAMES } from '../../../runtime/brain/expressions/compile.js';
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { ARGS } from '../../../runtime/design-time/sandbox/format/formulas.js';
import { KEY_TYPE_TITLES } from '../../../schemas/format/keys.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';
import { bestMatches } from '../../ui/matching.js';
import { fieldsAfter, keyAt, recordAt } from './formula-keys.js';

export interface TypingScope extends Scope {
  /** The names that the project's claim nodes have. */
  claims?: () => string[];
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

const words = (kind: string, ...titles: string[]): Completion[] =>
  titles.map((title) => ({ title, kind }));

function quoted(kind: string, texts: Iterable<string> = []): Completion[] {
  return [...texts].map((text) => ({
    title: text.includes("'") ? `"${text}"` : `'${text}'`,
    kind,
  }));
}

function keysOf({ keys }: Scope, fits = (_: KeyDefinition): boolean => true): Completion[] {
  return [...keys].flatMap(([name, { definition }]) =>
    fits(definition) && definition.of !== ARGS ? describeKey(name, definition) : [],
  );
}

/** In a binding's formula. */
function argumentsOf({ keys }: Scope): Completion[] {
  const { of, fields = {} } = keys.get(ARGS)?.definition ?? {};
  return of === ARGS
    ? words('argument', ...Object.keys(fields).map((name) => `${ARGS}.${name}`))
    : [];
}

/** What a function takes first, where that is not any value. */
const FIRST_OPERANDS: Record<string, (scope: TypingScope) => Completion[]> = {
  since: (scope) => keysOf(scope, ({ type }) => type !== 'list'),
  count: (scope) => keysOf(scope, ({ type }) => type === 'list'),
  sinceAction: ({ actions }) => quoted('action', actions),
  nameOf: (scope) => keysOf(scope),
  claims: ({ claims }) => quoted('claim', claims?.()),
};

function candidatesAfter(before: string, scope: TypingScope): Completion[] {
  const tokens = tokenizeLoosely(before);
  const end = tokens.length - 1;
  const last = tokens[end - 1];
  if (last?.text === '.')
    return Object.entries(fieldsAfter(tokens, end - 2, scope) ?? {}).map(([name, field]) =>
      describeKey(name, field),
    );
  const first = last?.text === '(' && own(FIRST_OPERANDS, tokens[end - 2]?.text ?? '');
  if (first) return first(scope);
  const values = ['==', '!='].includes(last?.text ?? '') && keyAt(tokens, end - 2, scope)?.values;
  if (values) return quoted('text', values);
  const followsValue =
    last && (last.kind !== 'symbol' || [')', 'true', 'false'].includes(last.text));
  if (followsValue) return words('joins tests', 'and', 'or');
  const functions = FUNCTION_NAMES.filter((name) => name !== 'random' || scope.mayDraw);
  return [
    ...argumentsOf(scope),
    ...keysOf(scope),
    ...(recordAt(tokens, end, scope) ? words('the record', 'it.') : []),
    ...words('function', ...functions.map((name) => `${name}(`)),
    ...words('seconds', 'time', 'dt'),
    ...words('unset', 'none'),
    ...words('yes or no', 'not', 'true', 'false'),
  ];
}

/** Whether what was just typed calls for a list, before any letter of the next word. */
export function awaitsName(typed: string): boolean {
  return /(\.|\b(since|count|sinceAction|nameOf|claims)\()$/.test(typed);
}

export function completionsAt(text: string, caret: number, scope: TypingScope): Completions {
  const upToCaret = text.slice(0, caret);
  const openQuote = /['"][^'"]*$/.exec(
    upToCaret.replace(/"[^"]*"|'[^']*'/g, (text) => ' '.repeat(text.length)),
  );
  const start = openQuote?.index ?? /[\p{L}\p{M}\p{N}_]*$/u.exec(upToCaret)!.index;
  const word = upToCaret.slice(start);
  const candidates = /^\d/.test(word) ? [] : candidatesAfter(text.slice(0, start), scope);
  const inTypedQuotes = (item: Completion): Completion =>
    word.startsWith('"') && /^'[^"]*'$/.test(item.title)
      ? { ...item, title: `"${item.title.slice(1, -1)}"` }
      : item;
  const items = bestMatches(candidates.map(inTypedQuotes), word);
  return { start, word, items };
}
