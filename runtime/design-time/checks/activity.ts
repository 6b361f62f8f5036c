/** Names what a check watches. */
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { Activity, CheckedProject } from './definition.js';
import type { Titles } from './titles.js';

/** Throws if the project lacks it. */
export function describeActivity(
  { actions, trees = {} }: CheckedProject,
  activity: Activity,
  titles: Titles,
): string {
  if ('action' in activity) {
    const { action } = activity;
    if (!own(actions, action))
      throw new Error(unknownName('action', action, Object.keys(actions ?? {})));
    return `"${titles.name(action)}"`;
  }
  const nodes = Object.values(trees).flatMap(({ root }) => root ?? []);
  for (const { children = [] } of nodes) nodes.push(...children);
  const node = nodes.find(({ id }) => id === activity.node);
  if (!node) throw new Error('The node that it watches is no longer in a tree.');
  const parent = nodes.find(({ children }) => children?.includes(node));
  return `"${titles.node(node, parent)}"`;
}
