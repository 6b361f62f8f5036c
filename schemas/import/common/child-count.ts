import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { alwaysFail, inOrder } from './shapes.js';

const childrenIn = (count: number): string => `${count} ${count === 1 ? 'child' : 'children'}`;

const disabled = (node: NodeDefinition): NodeDefinition => Object.assign(node, { disabled: true });

/** Builds a node that takes only so many children. With too few it fails, and spare ones stay, disabled. */
export function withChildCount(
  name: string,
  [least, most]: readonly [number, number],
  children: NodeDefinition[],
  convert: (children: NodeDefinition[]) => NodeDefinition,
  differs: (node: NodeDefinition, message: string) => NodeDefinition,
): NodeDefinition {
  const enabled = children.filter((child) => !child.disabled);
  if (enabled.length < least)
    return differs(
      { ...alwaysFail(), label: name, children: children.map(disabled) },
      `"${name}" needs ${childrenIn(least)} but had ${enabled.length}, so here it fails. Draw what was meant.`,
    );
  const used = new Set(enabled.slice(0, most));
  const spare = children.filter((child) => !used.has(child));
  const node = convert([...used]);
  if (spare.length === 0) return node;
  const both = inOrder([node, ...spare.map(disabled)]);
  return enabled.length <= most
    ? both
    : differs(
        both,
        `"${name}" takes ${childrenIn(most)} but had ${enabled.length}. The rest are disabled here: move or delete them.`,
      );
}
