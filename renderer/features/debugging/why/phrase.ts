/** Sentences in which names stand out, and lead to what they name. */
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

export function nameOfTraced({ definition, parent }: NodeView): NodeName {
  return nameOf(definition, parent?.definition);
}

export function plainText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.title)).join('');
}

export function describeTicks(from: number, to: number): string {
  return from === to ? `tick ${from}` : `ticks ${from}–${to}`;
}
