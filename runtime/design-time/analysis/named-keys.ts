/** Cuts a blackboard down to what some options name, so that studying them costs no more than they do. */
import { MAX_PARTS, tokenize } from '../../brain/expressions/tokens.js';
import type { KeyDefinition, OptionDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';

function namesInFormula(formula = ''): string[] {
  return tokenize(formula, MAX_PARTS, () => undefined).flatMap(({ kind, text }, index, all) => {
    if (kind !== 'name') return [];
    // A candidate's field stands in the blackboard under its list's name.
    return all[index + 1]!.text === '.' ? [text, `${text}.${all[index + 2]!.text}`] : text;
  });
}

/** All that could be a key's name, in formulas with mistakes too. */
export function namesInOption({
  when,
  each,
  into,
  considerations = [],
}: OptionDefinition): string[] {
  return [
    ...[each, into].flatMap((name) => name ?? []),
    ...[when, ...considerations.map(({ input }) => input)].flatMap(namesInFormula),
  ];
}

/** The entries that have these names, in the names' order. */
export function pickNamed<T = KeyDefinition>(
  section: Record<string, T> | undefined,
  names: Iterable<string>,
): Record<string, T> {
  return Object.fromEntries(
    [...new Set(names)].flatMap((name) => {
      const entry = own(section, name);
      return entry ? [[name, entry]] : [];
    }),
  );
}
