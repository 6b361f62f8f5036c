/** A traced node as plain data. It leaves out the branch under it, which may be most of a project. */
import { omit } from 'remeda';
import type { NodeDefinition } from '../../brain/format/definition.js';
import type { TracedNode } from '../../brain/state/trace.js';

export interface ActionView {
  id: string;
  definition: NodeDefinition;
  /** The nearest option that it runs under. */
  option: { decision: string | undefined; id: string | undefined } | undefined;
}

export interface NodeView extends ActionView {
  instance: string;
  parent: NodeView | undefined;
}

function once<T>(make: (node: TracedNode) => T): (node: TracedNode) => T {
  const known = new WeakMap<TracedNode, T>();
  return (node) => known.get(node) ?? known.set(node, make(node)).get(node)!;
}

const bare = (node: NodeDefinition): NodeDefinition => omit(node, ['children']) as NodeDefinition;

/** With its children, and the last child of each, after which a sequence is named. */
function pruned(node: NodeDefinition): NodeDefinition {
  const children = node.children?.map((child) => ({
    ...child,
    children: child.children?.slice(-1).map(bare),
  }));
  return { ...node, children };
}

export const nodeView: (node: TracedNode) => NodeView = once(
  ({ id, instance, definition, parent }) => {
    const above = parent && nodeView(parent);
    const option =
      parent?.definition.type === 'utility'
        ? { decision: parent.definition.decision, id: definition.case }
        : above?.option;
    return { id, instance, definition: pruned(definition), parent: above, option };
  },
);

export const actionView: (node: TracedNode) => ActionView = once((node) => {
  const { id, definition, option } = nodeView(node);
  return { id, definition, option };
});
