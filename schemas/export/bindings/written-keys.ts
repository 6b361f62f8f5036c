import type { BrainDefinition, NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { nodesUnder } from '../../../runtime/brain/format/walk.js';

/** The blackboard keys that a node or an option writes, directly or through a bound parameter. */
export function writtenKeys({ trees = {}, decisions = {} }: BrainDefinition): Set<string> {
  const targetsOf = (decision = ''): string[] =>
    (own(decisions, decision)?.options ?? []).flatMap(({ into }) => into ?? []);
  const byTree = new Map<string, Set<string>>();

  /** By the names that they have where the node stands. */
  const writtenBy = (node: NodeDefinition): string[] => {
    if (node.type === 'set' || node.type === 'cleanup') return Object.keys(node.values ?? {});
    if (node.type !== 'subtree' && node.type !== 'utility') return [];
    const [inner, params] =
      node.type === 'subtree'
        ? [writtenIn(node.tree ?? ''), own(trees, node.tree ?? '')?.params]
        : [targetsOf(node.decision), own(decisions, node.decision ?? '')?.params];
    return [...inner].flatMap((name) => {
      if (!own(params, name)) return [];
      const bound = own(node.bind, name);
      const formula = bound && typeof bound === 'object' && 'expr' in bound && bound.expr;
      return typeof formula === 'string' ? formula.trim() : [];
    });
  };
  const writtenIn = (tree: string): Set<string> => {
    if (!byTree.has(tree)) {
      const nodes = nodesUnder([own(trees, tree)?.root]) as unknown as NodeDefinition[];
      byTree.set(tree, new Set(nodes.flatMap(writtenBy)));
    }
    return byTree.get(tree)!;
  };

  return new Set([
    ...Object.entries(trees).flatMap(([name, { params }]) =>
      [...writtenIn(name)].filter((key) => !own(params, key)),
    ),
    ...Object.entries(decisions).flatMap(([name, { params }]) =>
      targetsOf(name).filter((key) => !own(params, key)),
    ),
  ]);
}
