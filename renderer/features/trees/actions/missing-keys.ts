/** Guesses the keys that a typed formula needs and the project lacks. */
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { KEY_TYPES } from '../../../../runtime/brain/format/key-types.js';
import { tokenizeLoosely } from '../../../../schemas/names/formula-names.js';
import { nameRefusal } from '../../../core/edits/names.js';
import { ANSWERS } from '../../../core/units/formula-text.js';

type Keys = Record<string, KeyDefinition>;

/** Every mix of types is tried. */
const MOST_KEYS = 3;

/** Its range has room on both sides of what it is compared with, so that the test can go either way. */
function numberKey(name: string, formula: string, known: Keys): KeyDefinition {
  const tokens = formula
    .split(/\b(?:and|or)\b|&&|\|\|/)
    .map((clause) => tokenizeLoosely(clause))
    .filter((clause) => clause.some(({ text }) => text === name))
    .flat();
  const bounds = tokens.map(({ kind, text }, index) => {
    if (kind === 'name') return own(known, text)?.max ?? 1;
    const isAmount = kind === 'number' && tokens[index + 1]?.text !== '%';
    return isAmount ? 10 ** (Math.floor(Math.log10(Number(text))) + 1) : 1;
  });
  const max = Math.max(1, ...bounds.filter(Number.isFinite));
  const isSigned = tokens.some(
    ({ text }, index) => text === '-' && /[<>=≤≥≠]/.test(tokens[index - 1]?.text ?? ''),
  );
  return { type: 'number', min: isSigned ? -max : 0, max };
}

/** The ways to declare them, the likeliest first. Only the formula's check tells which is right. */
export function guessMissingKeys(formula: string, known: Keys, taken: string[]): Keys[] {
  const names = new Set(
    tokenizeLoosely(formula).flatMap(({ kind, text }, index, tokens) => {
      const isKey =
        kind === 'name' && tokens[index - 1]?.text !== '.' && tokens[index + 1]?.text !== '(';
      return isKey && !own(ANSWERS, text) && !nameRefusal(text, taken, true) ? text : [];
    }),
  );
  if (names.size === 0 || names.size > MOST_KEYS) return [];
  return [...names].reduce<Keys[]>(
    (guesses, name) => {
      const others = (['boolean', 'string'] as const).map((type) => ({ type }));
      const isEvent = formula.replace(/\s/g, '').includes(`since(${name})`);
      const keys: KeyDefinition[] = isEvent
        ? [{ type: 'event' }]
        : [numberKey(name, formula, known), ...others];
      return guesses.flatMap((guess) => keys.map((key) => ({ ...guess, [name]: key })));
    },
    [{}],
  );
}

export function describeNewKeys(keys: Keys): string {
  const each = Object.entries(keys).map(
    ([name, { type, min, max }]) =>
      `${name} as ${KEY_TYPES[type].noun}${type === 'number' ? ` from ${min} to ${max}` : ''}`,
  );
  return `Declares ${each.join(', and ')}.`;
}
