/** Sentences in which names stand out, and lead to what they name. */
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { NodeView } from '../../../../runtime/design-time/recording/node-view.js';
import { nameOf, type NodeName } from '../../../core/wording/nodes.js';

export type Phrase = (string | NodeName)[];

export function say(
  texts: TemplateStringsArray,
  ...values: (string | number | NodeName | Phrase)[]
): Phrase {
  return texts
    .flatMap((text, index) => {
      const value = values[index] ?? '';
      return [text, typeof value === 'number' ? String(value) : value].flat();
    })
    .filter((part) => part !== '');
}

export function joined(phrases: Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index > 0 ? [separator, ...phrase] : phrase));
}

/** Such as "A, B and C". */
export function listed(phrases: Phrase[]): Phrase {
  if (phrases.length < 2) return phrases.flat();
  return say`${joined(phrases.slice(0, -1), ', ')} and ${phrases.at(-1)!}`;
}

/** For the start of a sentence, or with `toLowerCase` for its middle. A name stays as it is. */
export function withInitial(
  [first = '', ...rest]: Phrase,
  change: 'toUpperCase' | 'toLowerCase',
): Phrase {
  return [typeof first === 'string' ? first.charAt(0)[change]() + first.slice(1) : first, ...rest];
}

export function describeSeconds(seconds: number): string {
  return `${rounded(seconds, seconds < 1 ? 2 : 1)} s`;
}

export function describeAge(seconds: number): string {
  return seconds < 0.005 ? 'just now' : `${describeSeconds(seconds)} ago`;
}

export function nameOfTraced({ definition, parent }: NodeView): NodeName {
  return nameOf(definition, parent?.definition);
}

export function plainText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.title)).join('');
}

export function describeTicks(from: number, to: number): string {
  return from === to ? `tick ${from}` : `ticks ${from}–${to}`;
}
