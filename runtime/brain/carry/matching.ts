/** The one rule, for restoring and for swapping, of which node is the same as before. */
import type { NodeFingerprint, Outline, OutlinedNode } from './outline.js';

/** What is known of the tree that an agent was in. */
export interface FormerTree {
  /** By instance: the root, the nodes that hold state, those that they point at, and all between. */
  nodes: ReadonlyMap<string, NodeFingerprint>;
  /** Whether every id surely names the same node in the new tree. */
  isUnedited: boolean;
}

/** A former node, and the one that stands in its place under the same parent. */
export interface Match {
  instance: string;
  id: string;
  node: OutlinedNode;
  /** Whether its state still means the same. */
  isKept: boolean;
}

function canGoById(former: NodeFingerprint, { loose }: OutlinedNode): boolean {
  if (former.loose === 'filled' || loose === 'filled') return false;
  return !former.loose || !loose;
}

function nodesByMark(siblings: OutlinedNode[], outline: Outline): Map<number, OutlinedNode> {
  const byMark = new Map<number, OutlinedNode>();
  for (const [node, marks] of outline.marks(siblings))
    for (const mark of marks) byMark.set(mark, node);
  return byMark;
}

/** Goes by id, but by content where ids are loose. Nothing matches under a node that is not kept. */
export function matchNodes(former: FormerTree, outline: Outline): Match[] {
  const byParent = new Map<string | undefined, [string, NodeFingerprint][]>();
  for (const entry of former.nodes) {
    const { parent } = entry[1];
    if (!byParent.has(parent)) byParent.set(parent, []);
    byParent.get(parent)!.push(entry);
  }
  const matches: Match[] = [];

  function matchUnder(parent: string | undefined, prefix: string, siblings: OutlinedNode[]): void {
    const entries = byParent.get(parent);
    if (!entries) return;
    const byId = new Map(siblings.map((node) => [node.traced.id, node]));
    let byMark: Map<number, OutlinedNode> | undefined;
    const withMark = (mark: number): OutlinedNode | undefined =>
      (byMark ??= nodesByMark(siblings, outline)).get(mark);
    const free = new Set(siblings);
    for (const [instance, print] of entries) {
      const id = instance.slice(prefix.length);
      const namesake = byId.get(id);
      const node =
        namesake && (former.isUnedited || canGoById(print, namesake))
          ? namesake
          : print.marks?.map(withMark).find((each) => each && !canGoById(print, each));
      if (!node || !free.delete(node)) continue;
      const isKept = print.signature === outline.signature(node);
      matches.push({ instance, id, node, isKept });
      const isSubtree = node.traced.definition.type === 'subtree';
      if (isKept) matchUnder(instance, isSubtree ? `${instance}/` : prefix, node.children);
    }
  }

  matchUnder(undefined, '', outline.top);
  return matches;
}
