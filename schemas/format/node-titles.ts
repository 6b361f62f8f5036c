import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import type { JsonObject } from '../../runtime/design-time/json/values.js';
import { humanize } from './humanize.js';
import type { NamedSection } from './names.js';
import { NODES, type NodeField } from './nodes.js';

/** The action, decision, tree or game condition that a node names. */
export function calleeOf(
  node: NodeDefinition,
): { section: NamedSection; name: string } | undefined {
  for (const [field, described] of Object.entries<NodeField>(NODES[node.type].fields)) {
    const name = (node as unknown as JsonObject)[field];
    if (name && described.kind === 'reference' && described.section !== 'blackboard')
      return { section: described.section, name: name as string };
  }
  return undefined;
}

/** Its label, or else what it runs, or else its type. */
export function nodeTitle(node: NodeDefinition): string {
  const name = node.type === 'custom' ? node.name : calleeOf(node)?.name;
  return node.label ?? (name ? humanize(name) : NODES[node.type].title);
}
