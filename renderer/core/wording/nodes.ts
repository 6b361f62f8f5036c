import type { NodeDefinition, NodeType } from '../../../runtime/brain/format/definition.js';
import { calleeOf, nodeTitle } from '../../../schemas/format/node-titles.js';
import { humanize } from '../edits/names.js';
import { listValues, NODE_LOOKS, type NodeLook } from './node-looks.js';

export { calleeOf, nodeTitle };

export function nodeSummary(node: NodeDefinition): string {
  return (NODE_LOOKS[node.type].summary as (node: NodeDefinition) => string)(node);
}

/** The two lines of its card. A label moves a heading to the second. */
export function cardText(node: NodeDefinition): { title: string; summary: string } {
  const heading = (NODE_LOOKS[node.type] as NodeLook<NodeType>).heading?.(node);
  const [title, summary] = [nodeTitle(node), nodeSummary(node)];
  if (heading === undefined) return { title, summary };
  return node.label === undefined
    ? { title: heading, summary }
    : { title, summary: `${heading.toLowerCase()}: ${summary}` };
}

/** About as many characters as a card's second line shows. */
const CARD_ROOM = 17;

/** What stands for a summary that is too long, where the arguments' names would hide their values. */
export function briefSummary(node: NodeDefinition): string | undefined {
  if (node.type !== 'action' && node.type !== 'condition') return undefined;
  return node.args && nodeSummary(node).length > CARD_ROOM
    ? listValues(node.args) || undefined
    : undefined;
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
