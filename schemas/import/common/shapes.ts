/** Nodes that several tools' meanings come down to. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';

type Children = NodeDefinition[];

export const inOrder = (children: Children): NodeDefinition => ({
  type: 'sequence',
  mode: 'memory',
  children,
});

export const firstThatWorks = (children: Children): NodeDefinition => ({
  type: 'selector',
  mode: 'memory',
  children,
});

export const reactiveSequence = (children: Children): NodeDefinition => ({
  type: 'sequence',
  mode: 'restart',
  children,
});

export const reactiveSelector = (children: Children): NodeDefinition => ({
  type: 'selector',
  haltFirst: false,
  children,
});

export const inverted = (child: NodeDefinition): NodeDefinition => ({
  type: 'invert',
  children: [child],
});

export const failing = (child: NodeDefinition): NodeDefinition => ({
  type: 'fail',
  children: [child],
});

export const alwaysSucceed = (): NodeDefinition => ({ type: 'sequence', label: 'Always succeed' });

export const alwaysFail = (): NodeDefinition => ({ type: 'selector', label: 'Always fail' });

export const keepRunning = (): NodeDefinition => ({
  type: 'repeat',
  label: 'Keep running',
  children: [alwaysSucceed()],
});

export function withText(
  node: NodeDefinition,
  field: 'note' | 'script' | 'differs',
  text: string | undefined,
): NodeDefinition {
  if (text) node[field] = node[field] ? `${node[field]}\n${text}` : text;
  return node;
}
