/** Names what a check watches. */
import type { NodeDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { Activity, CheckedProject } from './definition.js';

export function nodeTitle(node: NodeDefinition): string {
  return `"${node.label ?? node.case ?? (node.type === 'action' ? node.action : node.type)}"`;
}

/** Throws if the project lacks it. */
export function describeActivity(
  { actions, trees = {} }: CheckedProject,
  activity: Activity,
): string {
  if ('action' in activity) {
    const { action } = activity;
    if (!own(actions, action))
      throw new Error(unknownName('action', action, Object.keys(actions ?? {})));
    return `"${action}"`;
  }
  const nodes = Object.values(trees).flatMap(({ root }) => root ?? []);
  for (const { children = [] } of nodes) nodes.push(...children);
  const node = nodes.find(({ id }) => id === activity.node);
  if (!node) throw new Error('The node that it watches is no longer in a tree.');
  return nodeTitle(node);
}
