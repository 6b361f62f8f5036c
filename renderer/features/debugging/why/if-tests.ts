import { isTestAt } from '../../../../runtime/brain/nodes/if.js';
import { enabledChildren } from '../../../../runtime/design-time/analysis/outcomes/possible-outcomes.js';
import type { Visit } from './visits.js';

/** The tests that an If ticked. None for any other node. */
export function testsTicked({ node: { definition }, children }: Visit): Visit[] {
  if (definition.type !== 'if') return [];
  const enabled = enabledChildren(definition);
  const tests = new Set(
    enabled.flatMap(({ id }, index) => (isTestAt(index, enabled.length) ? id : [])),
  );
  return children.filter(({ node }) => tests.has(node.id));
}

/** The branch that an If ticked, if it came to one. */
export function branchTicked(visit: Visit): Visit | undefined {
  const last = visit.node.definition.type === 'if' ? visit.children.at(-1) : undefined;
  return last === testsTicked(visit).at(-1) ? undefined : last;
}
