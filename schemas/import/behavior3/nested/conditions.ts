/** Newer files hang conditions on any node, each with the moments at which it may abort. */
import { partition } from 'remeda';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { firstThatWorks, inOrder } from '../../common/shapes.js';
import { answersOf } from '../shared/answers.js';
import type { Use } from './use.js';

export interface Condition {
  test: NodeDefinition;
  abort: string;
}

/** Branches that may cut a later sibling short, and whether they can fail once they have. */
const preempting = new WeakMap<NodeDefinition, { mayFail: boolean }>();

export function withConditions(node: NodeDefinition, all: Condition[]): NodeDefinition {
  const [idle, conditions] = partition(all, ({ test }) => test.disabled === true);
  const guarded = conditions.reduceRight<NodeDefinition>(
    (inner, { test, abort }) => ({
      type: 'if',
      mode: abort === 'self' || abort === 'both' ? undefined : 'memory',
      children: [test, inner],
    }),
    idle.length > 0 ? inOrder([...idle.map(({ test }) => test), node]) : node,
  );
  if (conditions.some(({ abort }) => abort === 'lower' || abort === 'both'))
    preempting.set(guarded, answersOf(node));
  return guarded;
}

export function selector(use: Use, children: NodeDefinition[]): NodeDefinition {
  const earlier = children.filter((child) => !child.disabled).slice(0, -1);
  const first = earlier.filter((child) => preempting.has(child));
  if (first.length === 0) return firstThatWorks(children);
  const node: NodeDefinition = { type: 'selector', children };
  if (first.length < earlier.length)
    use.differs(
      node,
      'In behavior3, only the branches whose conditions abort "lower" or "both" could cut a later one short. Here every earlier branch can, so check the others.',
    );
  if (first.some((child) => preempting.get(child)!.mayFail))
    use.differs(
      node,
      'In behavior3, a branch whose conditions held cut a later one short even if it then failed at once. Here the later one goes on unless an action starts, so check that it may.',
    );
  return node;
}
