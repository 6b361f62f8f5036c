import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import type { NamedSection } from '../../../schemas/format/names.js';
import { NODES, type NodeField } from '../../../schemas/format/nodes.js';
import { humanize } from '../edits/names.js';
import { NODE_LOOKS } from './node-looks.js';

export function nodeSummary(node: NodeDefinition): string {
  return (NODE_LOOKS[node.type].summary as (node: NodeDefinition) => string)(node);
}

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

export interface NodeName {
  title: string;
  node?: string;
}

/** A state goes by its own name, and a sequence that has none by the action that it leads to. */
export function nameOf(node: NodeDefinition, parent?: NodeDefinition): NodeName {
  const isState =
    parent?.type === 'stateMachine' && node.label === undefined && node.case !== undefined;
  if (isState) return { title: humanize(node.case!), node: node.id };
  const last = node.type === 'sequence' && node.label === undefined && node.children?.at(-1);
  const aim = last && last.type === 'action' ? ` to ${nodeTitle(last)}` : '';
  return { title: nodeTitle(node) + aim, node: node.id };
}
