import { MAX_DEPTH, MAX_NODES } from '../../../runtime/brain/compile/tree-compiler.js';
import type { NodeDefinition, NodeOf } from '../../../runtime/brain/format/definition.js';

export const TOO_MANY_NODES = `An import may have ${MAX_NODES} nodes.`;
const TOO_BIG = `With its subtrees, a tree may have ${MAX_NODES} nodes on ${MAX_DEPTH} levels.`;

/** Each tree is compiled on its own, so many trees that share a large one multiply the work. */
const MAX_EXPANDED = 10 * MAX_NODES;

interface Extent {
  nodes: number;
  levels: number;
}

/**
 * Measures the trees as if their subtrees were expanded, without expanding them. `cutLoop` must
 * turn the subtree node that closes a loop into a leaf.
 */
export function checkExpansion(
  roots: ReadonlyMap<string, NodeDefinition | undefined>,
  refuseAt: (node: NodeDefinition, message: string) => never,
  cutLoop: (node: NodeOf<'subtree'>, loop: string[]) => void,
): void {
  const known = new Map<string, Extent>();
  const open: string[] = [];

  function ofTree(name: string, depth: number): Extent {
    const root = roots.get(name);
    if (!root) return { nodes: 0, levels: 0 };
    if (!known.has(name)) {
      open.push(name);
      known.set(name, ofNode(root, depth));
      open.pop();
    }
    return known.get(name)!;
  }

  function ofNode(node: NodeDefinition, depth: number): Extent {
    if (depth >= MAX_DEPTH) refuseAt(node, TOO_BIG);
    if (node.type === 'subtree' && open.includes(node.tree!))
      cutLoop(node, [...open.slice(open.indexOf(node.tree!)), node.tree!]);
    const tree = node.type === 'subtree' ? node.tree : undefined;
    const parts =
      tree === undefined
        ? (node.children ?? []).map((child) => ofNode(child, depth + 1))
        : [ofTree(tree, depth + 1)];
    const nodes = parts.reduce((sum, part) => sum + part.nodes, 1);
    const levels = parts.reduce((most, part) => Math.max(most, part.levels), 0) + 1;
    if (nodes > MAX_NODES || levels > MAX_DEPTH) refuseAt(node, TOO_BIG);
    return { nodes, levels };
  }

  let total = 0;
  for (const [name, root] of roots) {
    total += ofTree(name, 0).nodes;
    if (total > MAX_EXPANDED)
      refuseAt(
        root!,
        `With their subtrees, all the trees together may have ${MAX_EXPANDED} nodes.`,
      );
  }
}
