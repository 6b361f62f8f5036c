import type { NodeDefinition, OptionDefinition } from '../../brain/format/definition.js';

/** What a message calls things. */
export interface Titles {
  /** An action, an NPC, a decision or a variant. */
  name: (name: string) => string;
  option: (option: OptionDefinition, among: OptionDefinition[]) => string;
  /** The options on a crossover's two sides. */
  pair: (ids: (string | null)[], among: OptionDefinition[]) => string;
  node: (node: NodeDefinition, parent?: NodeDefinition) => string;
}

/** For one who reads the file. */
export const AS_WRITTEN: Titles = {
  name: (name) => name,
  option: ({ label, id }) => label ?? id,
  pair: (ids) => ids.map((id) => id ?? 'none').join('/'),
  node: (node) =>
    String(node.label ?? node.case ?? (node.type === 'action' ? node.action : node.type)),
};
