/** Sentences in which names stand out, and lead to what they name. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { TracedNode } from '../../../../runtime/brain/state/trace.js';
import { humanize } from '../../../core/edits/names.js';
import { nodeTitle } from '../../../core/wording/nodes.js';

export interface Name {
  title: string;
  node?: string;
}
export type Phrase = (string | Name)[];

export function say(
  texts: TemplateStringsArray,
  ...values: (string | number | Name | Phrase)[]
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

/** A state goes by its own name, and a sequence that has none by the action that it leads to. */
export function nameOf(node: NodeDefinition, parent?: NodeDefinition): Name {
  const isState =
    parent?.type === 'stateMachine' && node.label === undefined && node.case !== undefined;
  if (isState) return { title: humanize(node.case!), node: node.id };
  const last = node.type === 'sequence' && node.label === undefined && node.children?.at(-1);
  const aim = last && last.type === 'action' ? ` to ${nodeTitle(last)}` : '';
  return { title: nodeTitle(node) + aim, node: node.id };
}

export function nameOfTraced({ definition, parent }: TracedNode): Name {
  return nameOf(definition, parent?.definition);
}

export function plainText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.title)).join('');
}

export function describeTicks(from: number, to: number): string {
  return from === to ? `tick ${from}` : `ticks ${from}–${to}`;
}
