/** Cuts a blackboard down to what some options name, so that studying them costs no more than they do. */
import { MAX_PARTS, tokenize } from '../../brain/expressions/tokens.js';
import type {
  DecisionDefinition,
  KeyDefinition,
  OptionDefinition,
} from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { standInsIn, type KeyDefinitions } from './stand-ins.js';

/** With its stand-ins. */
export function namesInFormula(formula = ''): string[] {
  const names = tokenize(formula, MAX_PARTS, () => undefined).filter(({ kind }) => kind === 'name');
  return [...names.map(({ text }) => text), ...standInsIn(formula).map(({ name }) => name)];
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

/** The keys that have these names, and the lists of the targets among them and among a decision's parameters. */
export function keysNamed(
  blackboard: KeyDefinitions | undefined,
  names: Iterable<string>,
  { params }: DecisionDefinition = {},
): KeyDefinitions {
  const named = pickNamed(blackboard, names);
  const lists = [named, params ?? {}]
    .flatMap(Object.values<KeyDefinition>)
    .flatMap(({ of }) => of ?? []);
  return { ...named, ...pickNamed(blackboard, lists) };
}
